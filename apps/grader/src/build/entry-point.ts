// Finds what to run, from what was compiled or imported.
import { delimiter, join, posix } from "node:path";
import { printable } from "@simplecity/common/escaping";
import { fs } from "@simplecity/common/node/fs";
import { MEGABYTE } from "@simplecity/common/numbers";
import { listed } from "@simplecity/common/phrases";
import type { Folder } from "@simplecity/engine/dialogues";
import { filesWithin } from "@simplecity/engine/node";
import type { Executable } from "../run/program.ts";
import { isProgram, toolchainsFor } from "../run/sandbox.ts";
import { codeOf, isBinary, isTest } from "../submissions/file-types.ts";
import { commandWords, shellWord } from "./shell.ts";

export const CLASSES = ".classes";

const JAVA = ["java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-Xmx400m", "-Dfile.encoding=UTF-8"];

interface Candidate {
  /** Relative to the submission's root. */
  path: string;
  argv: string[];
}

/** Returns the items that pass the test, or all of them if none does. */
export function preferring<Item>(items: readonly Item[], test: (item: Item) => boolean): Item[] {
  return items.some(test) ? items.filter(test) : [...items];
}

/** Orders paths by how likely each is to be the program: called main, then near the top, then short. */
export function byLikelihood(a: string, b: string): number {
  const isMain = (path: string): number => Number(/^_*main\b|^__main__/i.test(posix.basename(path)));
  return (
    isMain(b) - isMain(a) ||
    a.split("/").length - b.split("/").length ||
    a.length - b.length ||
    (a < b ? -1 : 1)
  );
}

function filesIn(folder: string): string[] {
  return fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => fs.lstatSync(join(folder, path)).isFile());
}

export function bytesIn(folder: string, path: string): Buffer {
  const bytes = filesWithin(folder).read(path, 256 * MEGABYTE);
  return Buffer.from(bytes.ok ? bytes.value : []);
}

/** The binaries and scripts that a build left. */
export function programsMade(folder: string, given: Folder): string[] {
  return filesIn(folder).filter((path) => {
    if (
      given.has(path) ||
      /\.(o|so|dylib|class)$|CMakeFiles|\.dSYM/.test(path) ||
      !isProgram(join(folder, path))
    )
      return false;
    const bytes = bytesIn(folder, path);
    return isBinary(bytes) || bytes[0] === 0x23;
  });
}

/** The compiled classes that have a `main`, and that no other class uses. */
function javaClasses(folder: string, files: Folder): Candidate[] {
  const classes = filesIn(folder)
    .filter((path) => /^[^$]*\.class$/.test(path) && !isTest(path))
    .map((path) => ({
      path,
      name: posix.basename(path, ".class"),
      text: bytesIn(folder, path).toString("latin1"),
    }));
  const packages = [...files].flatMap(([path, bytes]) =>
    path.endsWith(".java")
      ? (/^\s*package\s+([\w.]+)/m.exec(codeOf(bytes))?.[1]?.replaceAll(".", "/") ?? [])
      : [],
  );
  // A class file holds each name that it uses after two bytes of its length.
  const holds = (text: string, name: string): boolean =>
    text.includes(`\0${String.fromCharCode(name.length)}${name}`);
  // Since Java 25, main needs no parameters.
  const mayBeBare = [...files].some(
    ([path, bytes]) => path.endsWith(".java") && /\bvoid\s+main\s*\(\s*\)/.test(codeOf(bytes)),
  );
  const takesWords = ({ text }: { text: string }): boolean => holds(text, "([Ljava/lang/String;)V");
  const named = classes.filter(({ text }) => holds(text, "main"));
  const mains = (mayBeBare ? preferring(named, takesWords) : named.filter(takesWords)).map(
    ({ path, name, text }) => {
      const qualified = packages.map((each) => `${each}/${name}`).find((each) => holds(text, each)) ?? name;
      return { path, qualified, root: join(folder, path.slice(0, -`${qualified}.class`.length)) };
    },
  );
  const isUnused = (main: (typeof mains)[number]): boolean =>
    !classes.some(({ path, text }) => path !== main.path && holds(text, main.qualified));
  return preferring(mains, isUnused).map(({ path, qualified, root }) => ({
    path,
    argv: [...JAVA, "-cp", root, qualified.replaceAll("/", ".")],
  }));
}

/** The scripts that no other imports. */
function pythonScripts(folder: string, files: Folder): Candidate[] {
  const all = [...files]
    .filter(([path]) => /(?<!(^|\/)(setup|conftest|__init__))\.py$/.test(path))
    .map(([path, bytes]) => ({ path, code: Buffer.from(bytes).toString().replace(/#.*/g, "") }));
  const scripts = preferring(all, ({ path, code }) => !isTest(path, code));
  const imported = new Set(
    scripts.flatMap(({ path, code }) =>
      [...code.matchAll(/^[ \t]*(?:import|from)\b(?:.*\([^)]*|.*)/gm)]
        .flatMap(([line]) => line.split(/\W+/))
        .filter((name) => name !== posix.basename(path, ".py")),
    ),
  );
  const roots = preferring(scripts, ({ path }) => !imported.has(posix.basename(path, ".py")));
  const acting = preferring(roots, ({ code }) => /\b(input|print|stdin|__main__)\b|^\w[\w.]*\(/m.test(code));
  return preferring(acting, ({ path }) => /(^|\/)(__)?main(__)?\.py$/i.test(path)).map(({ path }) => ({
    path,
    argv: ["python3", join(folder, path)],
  }));
}

export function severalPrograms(paths: readonly string[]): string {
  const names = paths.map(printable);
  return `There are several programs to run: ${listed(names.slice(0, 6), "and")}. ${names[0]} was tried.`;
}

/** Returns `argv` as a shell command that works wherever the submission is built. */
function commandOf(folder: string, argv: readonly string[]): string {
  const word = (text: string): string => {
    if (text === folder) return '"$SUBMISSION"';
    return text.startsWith(folder) ? `"$SUBMISSION"${shellWord(text.slice(folder.length))}` : shellWord(text);
  };
  return `${argv.map(word).join(" ")} "$@"`;
}

/** Returns the likeliest program. `doubt` is set if there are several. */
export function findProgramIn(
  folder: string,
  files: Folder,
): { executable: Executable; doubt?: string; alternatives?: string[] } | undefined {
  const made = preferring(programsMade(folder, files), (path) => !isTest(path));
  let found = made.map((path) => ({ path, argv: [join(folder, path)] }));
  if (found.length === 0) found = javaClasses(folder, files);
  if (found.length === 0) found = pythonScripts(folder, files);
  const [first] = found.sort((a, b) => byLikelihood(a.path, b.path));
  return (
    first && {
      executable: {
        argv: first.argv,
        readable: [...toolchainsFor(first.argv.slice(0, 1)), folder],
        env: { PYTHONPATH: folder },
      },
      doubt: found.length > 1 ? severalPrograms(found.map(({ path }) => path)) : undefined,
      alternatives:
        found.length > 1 ? found.slice(0, 6).map(({ argv }) => commandOf(folder, argv)) : undefined,
    }
  );
}

/** Makes `cp` ignore a copy of a file onto itself, as `cp {config} config.txt` is when the case's file has that name. */
const FORGIVING_COPY = 'cp() { [ $# = 2 ] && [ "$1" -ef "$2" ] || command cp "$@"; }\n';

/** The program that a shell command runs, with the files that it names put in the working folder. */
export function programOfCommand(folder: string, command: string): Executable {
  const words = commandWords(command);
  const named = new Set(words.map((word) => posix.normalize(word).split("/")[0]));
  const linked = fs.readdirSync(folder).filter((name) => named.has(name) || name.endsWith(".class"));
  return {
    argv: ["/bin/sh", "-c", FORGIVING_COPY + command, "sh"],
    readable: [...toolchainsFor(words), folder],
    env: { CLASSPATH: [join(folder, CLASSES), folder].join(delimiter), SUBMISSION: folder },
    links: new Map(linked.map((name) => [name, join(folder, name)])),
  };
}
