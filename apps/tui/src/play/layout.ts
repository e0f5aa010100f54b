import type { Rect, Size } from "@simplecity/engine";

export interface Layout {
  title: Rect;
  palette: Rect;
  map: Rect;
  side: Rect;
  /** The line under the map, which is the scrubber in a replay. */
  rule: Rect;
  notes: Rect;
  keys: Rect;
}

/** The panels keep close to a small map, and the whole sits in the middle of a large window. */
export function layoutOf(window: Size, map: Size): Layout {
  const roomy = window.width >= 110;
  // The palette gives up three columns if that lets the whole width of the map show.
  const spare = window.width - 48 - 2 * map.width;
  const [paletteWidth, sideWidth, gap] = roomy ? [24, 38, 2] : [spare >= 0 && spare < 3 ? 18 : 21, 28, 1];
  const margin = window.height >= 28 ? 1 : 0;
  const notesHeight = window.height >= 24 ? 5 : 4;
  const chrome = { width: paletteWidth + sideWidth + 2 * gap, height: 3 + notesHeight + 2 * margin };
  const width = Math.min(window.width, chrome.width + Math.max(2 * map.width + 4, 44));
  const height = Math.min(window.height, chrome.height + Math.max(map.height, 19));
  const x = (window.width - width) >> 1;
  const y = (window.height - height) >> 1;
  const body = { y: y + 1 + margin, height: height - chrome.height };
  const line = (top: number, rows = 1): Rect => ({ x, y: top, width, height: rows });
  const ruleY = body.y + body.height + margin;
  return {
    title: line(y),
    palette: { ...body, x, width: paletteWidth },
    map: { ...body, x: x + paletteWidth + gap, width: width - chrome.width },
    side: { ...body, x: x + width - sideWidth, width: sideWidth },
    rule: line(ruleY),
    notes: { ...line(ruleY + 1, notesHeight), x: x + 1, width: width - 2 },
    keys: line(y + height - 1),
  };
}
