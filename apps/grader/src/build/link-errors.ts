// Turns the GNU linker's errors into sentences that name source files instead of object files and offsets.
import { posix } from "node:path";
import { printable } from "@simplecity/common/escaping";
import { listed } from "@simplecity/common/phrases";
import type { Folder } from "@simplecity/engine/dialogues";
import { cutLine } from "@simplecity/grading/visible";
import { unitsOf } from "./from-sources.ts";

const MOST_SENTENCES = 3;
const MOST_FILES = 4;
const LONGEST_LINE = 2000;
const COMPLAINT =
  /^(.*?): (undefined reference to|multiple definition of) [`'‘](.+?)['’](?:; (.*): first defined here)?$/;

interface LinkError {
  symbol: string;
  isUndefined: boolean;
  sources: Set<string>;
}

/** The source that a place such as `/usr/bin/ld: map.o:map.cpp:(.text+0x9)` is in, if that is certain. */
function sourceAt(place: string, units: readonly { path: string; object: string }[]): string | undefined {
  for (const part of place.split(/: ?/)) {
    const { base, name, ext } = posix.parse(part);
    const exact = units.filter(({ path, object }) => part === path || part === object);
    const alike = units.filter(({ path }) =>
      ext === ".o"
        ? [posix.parse(path).name, posix.basename(path)].includes(name)
        : posix.basename(path) === base,
    );
    const found = exact[0] ?? (alike.length === 1 ? alike[0] : undefined);
    if (found) return found.path;
  }
  return undefined;
}

/** A name as the student wrote it, without the library's inner names and default arguments. */
function asWritten(symbol: string): string {
  let name = symbol.replace(/\[abi:\w+\]|__cxx11::/g, "");
  const defaults = /, std::(?:allocator|char_traits)<(?:[^<>]|<(?:[^<>]|<[^<>]*>)*>)*> ?/;
  while (defaults.test(name)) name = name.replace(defaults, "");
  return name.replace(/basic_(\w+)<char>/g, "$1");
}

function errorsIn(log: string, files: Folder): LinkError[] {
  const units = unitsOf(files);
  const errors = new Map<string, LinkError>();
  let heading = "";
  for (const line of log.split("\n").filter(({ length }) => length < LONGEST_LINE)) {
    if (/: in function /i.test(line)) heading = line;
    const [, place = "", complaint, symbol, firstPlace] = COMPLAINT.exec(line) ?? [];
    // The sanitizers define a twin of each global variable.
    if (!symbol || symbol.startsWith("__odr_asan")) continue;
    const isUndefined = complaint === "undefined reference to";
    const error = errors.get(symbol) ?? { symbol, isUndefined, sources: new Set() };
    errors.set(symbol, error);
    // A place that names no object file of its own is in the one that the last heading named.
    const places = [firstPlace, /\.o:/.test(place) ? place : `${place}:${heading}`];
    for (const source of places.flatMap((each) => (each && sourceAt(each, units)) || []))
      error.sources.add(source);
  }
  return [...errors.values()];
}

function sentenceFor({ symbol, isUndefined, sources }: LinkError): string {
  const name = printable(cutLine(asWritten(symbol), 120));
  const paths = [...sources].map(printable);
  const shown = paths.length > MOST_FILES ? [...paths.slice(0, MOST_FILES - 1), "other files"] : paths;
  const where = shown.length > 0 ? ` in ${listed(shown, "and")}` : "";
  if (!isUndefined) return `\`${name}\` is defined more than once${where && `,${where}`}.`;
  if (symbol === "main") return "No file that was linked defines `main`.";
  const ofClass = /^(?:vtable|typeinfo) for (.*)/.exec(name)?.[1];
  return ofClass
    ? `A virtual function of the class \`${ofClass}\` is declared, but no file that was linked defines it.`
    : `\`${name}\` is used${where}, but no file that was linked defines it.`;
}

/** One sentence for each of the first few functions or variables that are undefined or defined twice. */
export function linkErrorSentences(log: string, files: Folder): string[] {
  const sentences = [...new Set(errorsIn(log, files).map(sentenceFor))];
  const rest = sentences.length - MOST_SENTENCES;
  return [...sentences.slice(0, MOST_SENTENCES), ...(rest > 0 ? [`The linker names ${rest} more.`] : [])];
}
