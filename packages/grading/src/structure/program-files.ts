// Which of the C and C++ files that were handed in make up the program. Tests and old copies do not.
import type { Folder } from "@simplecity/engine/dialogues";
import { type Code, readCode } from "./code.ts";

export const SOURCE_FILE_NAME = /\.(c|cc|cp|cpp|cxx|c\+\+)$/i;
export const HEADER = /\.(h|hh|hpp|hxx|h\+\+|inl|ipp|tpp)$/i;
/** Matches a word in a path that marks the file as a test or an old copy. */
const TEST_OR_COPY =
  /(?<![a-z])(tests?|tester|testing|unittests?|old|older|backups?|bak|copy|unused|draft|scratch|archived?)(?![a-z])/;

export interface ProgramFiles {
  main: Code;
  /** Every file of the program, with `main` first. */
  files: Code[];
  /** Source files that the program never calls, but that are not tests or copies. */
  uncalled: Code[];
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function stemOf(path: string): string {
  return nameOf(path)
    .replace(/\.[^.]*$/, "")
    .toLowerCase();
}

/** Whether `names` includes a function's name and, for a method, its class's name. */
export function mentions(names: ReadonlySet<string>, name: string): boolean {
  return name
    .split(/::~?/)
    .slice(-2)
    .every((part) => names.has(part));
}

function isTestOrCopy({ path }: Code): boolean {
  return TEST_OR_COPY.test(path.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase());
}

/** How many folders lie between two files. */
function distance(one: string, other: string): number {
  const own = one.split("/").slice(0, -1);
  const others = other.split("/").slice(0, -1);
  const parting = own.findIndex((folder, i) => folder !== others[i]);
  return own.length + others.length - 2 * (parting < 0 ? own.length : parting);
}

/**
 * Sorts files by how likely the file at `from` is to use them. A copy usually has a longer name than its
 * original.
 */
function ranked(files: readonly Code[], from: string): Code[] {
  return files.toSorted(
    (a, b) =>
      Number(isTestOrCopy(a)) - Number(isTestOrCopy(b)) ||
      distance(from, a.path) - distance(from, b.path) ||
      a.path.length - b.path.length,
  );
}

function isCopy(file: Code, defined: ReadonlySet<string>): boolean {
  return file.defined.filter((name) => defined.has(name)).length > file.defined.length / 2;
}

/** The sources that lie beside the program's, and that nothing calls yet. */
function uncalled(files: readonly Code[], all: readonly Code[]): Code[] {
  const defined = new Set(files.flatMap((file) => file.defined));
  return all.filter(
    (file) =>
      SOURCE_FILE_NAME.test(file.path) &&
      file.defined.length > 0 &&
      !file.defined.includes("main") &&
      !isTestOrCopy(file) &&
      !isCopy(file, defined) &&
      files.some(({ path }) => distance(path, file.path) === 0),
  );
}

/**
 * Collects the program's files as a linker would: a source is added if it defines a function that is called and
 * is not yet defined.
 */
function linked(main: Code, all: readonly Code[], includedBy: (file: Code) => Code[]): Code[] {
  const files = new Set<Code>();
  const names = new Set<string>();
  const defined = new Set<string>();
  const add = (file: Code): void => {
    if (files.has(file)) return;
    files.add(file);
    for (const name of file.names) names.add(name);
    for (const name of file.defined) defined.add(name);
    for (const included of includedBy(file)) add(included);
  };
  const isWanted = (name: string): boolean => !defined.has(name) && mentions(names, name);
  const sources = ranked(
    all.filter((file) => SOURCE_FILE_NAME.test(file.path) && !file.defined.includes("main")),
    main.path,
  );
  for (
    let next: Code | undefined = main;
    next;
    next = sources.find((file) => file.defined.some(isWanted) && !isCopy(file, defined))
  )
    add(next);
  return [...files];
}

/** Undefined if no C or C++ file has a `main`. */
export function programFiles(submission: Folder): ProgramFiles | undefined {
  const all = [...submission].flatMap(([path, bytes]) =>
    SOURCE_FILE_NAME.test(path) || HEADER.test(path) ? readCode(path, bytes) : [],
  );
  const includedBy = ({ path, includes }: Code): Code[] =>
    includes.flatMap((name) => {
      const namesakes = all.filter(
        (file) => file.path !== path && nameOf(file.path).toLowerCase() === nameOf(name).toLowerCase(),
      );
      const exact = namesakes.filter((file) => nameOf(file.path) === nameOf(name));
      return ranked(
        exact.length > 0 ? exact : namesakes,
        `${path.slice(0, path.lastIndexOf("/") + 1)}${name}`,
      ).slice(0, 1);
    });
  const isNamedMain = ({ path }: Code): number => Number(stemOf(path) === "main");
  const [main] = all
    .filter(({ defined }) => defined.includes("main"))
    .sort(
      (a, b) =>
        Number(isTestOrCopy(a)) - Number(isTestOrCopy(b)) ||
        isNamedMain(b) - isNamedMain(a) ||
        distance("", a.path) - distance("", b.path) ||
        includedBy(b).length - includedBy(a).length ||
        b.statements - a.statements,
    );
  if (!main) return undefined;
  const files = linked(main, all, includedBy);
  return { main, files, uncalled: uncalled(files, all) };
}
