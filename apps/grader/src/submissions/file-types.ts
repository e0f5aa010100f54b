// Recognizes sources, makefiles, binaries and unit tests.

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
export function isBuildProduct(name: string, bytes: Uint8Array): boolean {
  return /\.(o|obj|gch|pch|d|a|exe|pyc)$/i.test(name) || isBinary(bytes);
}

/** An empty file that stands for its folder. */
export const FOLDER_MARKER = ".folder";

const TEST_NAME = /(^|\/)(unit_?)?test(s|ing)?\/|(^|[/_.-])(unit)?test(s|er|ing)?([\d_.-][^/]*)?$/i;
const CAMEL_CASE_TEST = /(^|\/)[Tt]est[A-Z][^/]*$|[a-z]Test(s|er)?(\.\w+)?$/;
const TEST_LIBRARY =
  /^\s*(#\s*include|import|from)\b.*\b(gtest|catch2?|doctest|cppunit|junit|unittest|pytest)\b/m;

/** Whether a source or a program looks like a unit test, by its name or by the library that it uses. */
export function isTest(path: string, code = ""): boolean {
  return TEST_NAME.test(path) || CAMEL_CASE_TEST.test(path) || TEST_LIBRARY.test(code);
}

/** A C, C++ or Java source with its comments taken out. */
export function codeOf(bytes: Uint8Array): string {
  return Buffer.from(bytes)
    .toString("latin1")
    .replace(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, (text) =>
      text[0] === "/" ? " " : text,
    );
}

/** Whether a file that is not among the sources could be a program all the same, such as main.cpp.txt or Main.kt. */
export function isOtherLanguage(path: string, bytes: Uint8Array): boolean {
  const start = Buffer.from(bytes.subarray(0, 2000)).toString("latin1");
  return /\.(cs|kt|scala|swift|rb|ts|hs|ipynb)$/i.test(path) || /^\s*#\s*include\s*[<"]/m.test(start);
}
