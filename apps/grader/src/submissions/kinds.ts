// Tells a submission's files apart.

export const SOURCE = /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|java|py|js|mjs|rs|go|sh)$/i;
export const MAKEFILE = /^(gnu)?make_?file(-\d)?(\.(txt|mak|make|mk))?$/i;

export function isSource(name: string): boolean {
  return SOURCE.test(name) || MAKEFILE.test(name);
}

/** Linux, macOS and Windows programs and objects, by their first bytes. */
export function isBinary(bytes: Uint8Array): boolean {
  const head = Buffer.from(bytes.subarray(0, 4)).toString("hex");
  return /^(7f454c46|c[ef]faedfe|cafebabe|4d5a9000)$/.test(head);
}

/** What an earlier build left, which would be run or linked in place of the sources. */
export function isStale(name: string, bytes: Uint8Array): boolean {
  return /\.(o|obj|gch|pch|d|a|exe|pyc)$/i.test(name) || isBinary(bytes);
}
