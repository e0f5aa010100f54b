// Writes CSV that is safe to open in a spreadsheet. The review page uses it too, so it imports the browser's build.
import { stringify } from "csv-stringify/browser/esm/sync";

/** Text that a spreadsheet would take for a formula gets an apostrophe before it. */
export function csvText(rows: readonly (readonly (string | number | undefined)[])[]): string {
  return stringify([...rows], {
    escape_formulas: true,
    // The library looks only at the first character, and a spreadsheet may skip spaces before a formula.
    cast: { string: (text) => text.trimStart() },
    quoted_match: /[;\t\r]/,
  });
}
