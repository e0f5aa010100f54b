// Shortcuts for the text that the game draws itself. Anything else, such as an emoji in a city's name, takes the full path.

/** Matches text in which each character is one grapheme and one column wide. A test checks every such character. */
const NARROW =
  /^[ -~\xa0-\xa8\xaa-\xac\xaf-\u02ff\u2010-\u2027\u2039\u203a\u2190-\u2193\u2200-\u22ff\u2500-\u25a9\u25ac-\u25b5\u25b7-\u25bf\u25c1-\u25fa\u2605\u2606\u2713\u2717\u2726]*$/;

// biome-ignore lint/suspicious/noControlCharactersInRegex: a color code begins with the escape character
const COLOR_CODE = /\x1b\[[\d;]*m/g;

/**
 * The width of the text in columns, or undefined if it has a character that may not be narrow.
 * @param {string} text
 * @returns {number | undefined}
 */
export function narrowWidth(text) {
  const plain = text.replace(COLOR_CODE, "");
  return NARROW.test(plain) ? plain.length : undefined;
}

/** Takes the place of `Intl.Segmenter`, whose first construction loads a list of every locale. */
export class LazySegmenter {
  /** @param {ConstructorParameters<typeof Intl.Segmenter>} args */
  constructor(...args) {
    this.args = args;
  }

  /**
   * @param {string} input
   * @returns {Intl.Segments}
   */
  segment(input) {
    const full = () => {
      this.real ??= new globalThis.Intl.Segmenter(...this.args);
      return this.real.segment(input);
    };
    const byGrapheme = (this.args[1]?.granularity ?? "grapheme") === "grapheme";
    if (!byGrapheme || narrowWidth(input) === undefined) return full();
    const segments = Array.from(input, (segment, index) => ({ segment, index, input }));
    return Object.assign(segments, { containing: (index = 0) => full().containing(index) });
  }
}
