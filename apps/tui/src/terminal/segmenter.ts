// Ink splits every row into graphemes twice a frame, which for a map takes a quarter of the frame. Importing this before
// Ink spares it that for rows that can have none longer than a character. Any other text goes the usual way.

/** Escapes, Latin letters, arrows, lines and blocks. None of them joins its neighbor. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: rows hold their colors as escapes
const SINGLE = /^[\x1b -~\u00b7\u00c0-\u024f\u2026\u203a\u2190-\u2193\u2500-\u25cf]*$/;

export class RowSegmenter extends Intl.Segmenter {
  private readonly isByGrapheme = this.resolvedOptions().granularity === "grapheme";

  override segment(input: string): Intl.Segments {
    if (!this.isByGrapheme || !SINGLE.test(input)) return super.segment(input);
    const segments: Intl.SegmentData[] = [];
    for (let index = 0; index < input.length; index++)
      segments.push({ segment: input.charAt(index), index, input });
    return Object.assign(segments, { containing: (index = 0) => segments[index] });
  }
}

Object.assign(Intl, { Segmenter: RowSegmenter });
