// Builds a submission, and finds how to run it.
import { delimiter, join, posix } from "node:path";
import { encodeText, listed, MEGABYTE, printable } from "@simplecity/engine";
import type { Folder } from "@simplecity/engine/dialogues";
import type { Fault } from "@simplecity/engine/grading";
import { filesWithin, fs } from "@simplecity/engine/node";
import { execute, type Finished } from "../run/execute.ts";
import { excerpt, overrunFault } from "../run/faults.ts";
import type { Executable } from "../run/program.ts";
import { findProgram, isProgram, type Sandbox, searchPath, toolchainsFor } from "../run/sandbox.ts";
import { scratchFolder } from "../run/scratch.ts";
import { isBinary, MAKEFILE } from "./kinds.ts";

const SANITIZE_FLAGS = "-g -fsanitize=address,leak,undefined";
const COMPILERS = ["c++", "g++", "clang++", "cc", "gcc", "clang"];

/** `doubtful` where the code itself may well be right. */
type BuildFault = Fault & { doubtful?: boolean };

export interface Recipe {
  build?: string;
  run?: string;
  sanitize: boolean;
  buildSeconds: number;
}

export function shellWord(word: string): string {
  return /^[\w./+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function wordsOf(command: string): string[] {
  return [...command.matchAll(/'([^']*)'|"([^"]*)"|[^\s;&|<>()'":]+/g)].map(
    ([whole, single, double]) => single ?? double ?? whole,
  );
}

function defaultBuild(files: Folder): string | undefined {
  const paths = [...files.keys()].sort();
  const matching = (pattern: RegExp): string[] =>
    paths.filter((path) => pattern.test(path)).map((path) => shellWord(`./${path}`));
  const [makefile] = paths
    .filter((path) => MAKEFILE.test(posix.basename(path)))
    .sort((a, b) => a.split("/").length - b.split("/").length);
  if (makefile)
    return `cd ${shellWord(`./${posix.dirname(makefile)}`)} && make -f ${shellWord(posix.basename(makefile))}`;
  const includes = new Set([
    ".",
    ...paths.filter((path) => /\.h(h|pp)?$/i.test(path)).map((path) => `./${posix.dirname(path)}`),
  ]);
  const flags = `-O1 ${[...includes].map((folder) => `-iquote ${shellWord(folder)}`).join(" ")} -o program`;
  if (matching(/\.(cc|cpp|cxx|c\+\+)$/i).length > 0)
    return `c++ -std=c++17 ${flags} -x c++ ${matching(/\.(c|cc|cpp|cxx|c\+\+)$/i).join(" ")}`;
  if (matching(/\.c$/).length > 0) return `cc ${flags} ${matching(/\.c$/).join(" ")} -lm`;
  return matching(/\.java$/).length > 0 ? `javac -d .classes ${matching(/\.java$/).join(" ")}` : undefined;
}

let wrappers: string | undefined;

/** Compilers that add the sanitizers' flags, which is the only way into a student's own makefile. */
function sanitizingCompilers(): string {
  const scripts = COMPILERS.flatMap((name) => {
    const real = findProgram(name);
    return real
      ? [[name, encodeText(`#!/bin/sh\nexec ${shellWord(real)} ${SANITIZE_FLAGS} "$@"\n`)] as const]
      : [];
  });
  wrappers ??= scratchFolder(new Map(scripts));
  return wrappers;
}

function buildFault(finished: Finished): BuildFault | undefined {
  if (finished.status === 0) return undefined;
  const log = Buffer.concat([finished.stdout, finished.stderr]);
  const missing =
    /^(?:\S*sh: (?:line )?\d+: |make(?:\[\d+\])?: )([\w+-][\w.+-]*|\/\S+): (?:(?:[Cc]ommand )?not found|No such file or directory)$/m.exec(
      log.toString(),
    );
  if (missing && (finished.status === 127 || /Error 127/.test(log.toString()))) {
    const message = `The build needs ${printable(missing[1] ?? "")}, which is not installed. The staff can install it, or set another build command.`;
    return { verdict: "grader-error", message };
  }
  const message = `It does not build:\n${excerpt(log, 30, /error|undefined reference|multiple definition|\*\*\*/i)}`;
  return {
    verdict: "build-error",
    message,
    doubtful: /multiple definition of .main.|duplicate symbol ._main/.test(log.toString()),
  };
}

/** Undefined if it built, or needed no building. */
export async function build(
  sandbox: Sandbox,
  folder: string,
  files: Folder,
  recipe: Recipe,
): Promise<BuildFault | undefined> {
  const command = recipe.build ?? defaultBuild(files);
  if (!command) return undefined;
  const compilers = recipe.sanitize ? [sanitizingCompilers()] : [];
  const limits = {
    seconds: recipe.buildSeconds,
    memoryBytes: 4096 * MEGABYTE,
    outputBytes: 8 * MEGABYTE,
    processes: 256,
  };
  const finished = await execute(sandbox, {
    argv: ["/bin/sh", "-c", command],
    cwd: folder,
    readable: [...toolchainsFor([...wordsOf(command), ...COMPILERS]), ...compilers],
    env: { PATH: [...compilers, ...searchPath()].join(delimiter), LANG: "C" },
    stdin: new Uint8Array(),
    limits,
  });
  const overrun = overrunFault(finished, limits);
  if (!overrun || overrun.verdict === "grader-error") return overrun ?? buildFault(finished);
  return {
    verdict: "build-error",
    message: `The build did not finish. Does it also run the program? ${overrun.message}`,
    doubtful: true,
  };
}

function programsMade(folder: string, given: Folder): string[] {
  return fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => {
    if (given.has(path) || /\.(o|so|dylib|class)$|CMakeFiles|\.dSYM/.test(path)) return false;
    if (!fs.lstatSync(join(folder, path)).isFile() || !isProgram(join(folder, path))) return false;
    const bytes = filesWithin(folder).read(path, 256 * MEGABYTE);
    return bytes.ok && (isBinary(bytes.value) || bytes.value[0] === 0x23);
  });
}

/** Each command line that could be the program. */
function candidates(folder: string, files: Folder): string[][] {
  const made = programsMade(folder, files);
  if (made.length > 0) return made.map((path) => [join(folder, path)]);
  const sources = [...files].map(([path, bytes]) => ({ path, text: Buffer.from(bytes).toString("latin1") }));
  const mains = sources.filter(({ path, text }) => path.endsWith(".java") && /\bvoid\s+main\s*\(/.test(text));
  if (mains.length > 0) {
    const className = ({ path, text }: (typeof mains)[number]): string =>
      [/^\s*package\s+([\w.]+)/m.exec(text)?.[1] ?? [], posix.basename(path, ".java")].flat().join(".");
    return mains.map((main) => [
      "java",
      "-XX:+UseSerialGC",
      "-XX:TieredStopAtLevel=1",
      "-cp",
      [join(folder, ".classes"), folder].join(delimiter),
      className(main),
    ]);
  }
  const scripts = sources.filter(({ path }) => path.endsWith(".py"));
  const likeliest = [
    scripts.filter(({ path }) => /^(__)?main(__)?\.py$/i.test(path)),
    scripts.filter(({ text }) => text.includes("__main__")),
    scripts,
  ];
  return (likeliest.find((some) => some.length > 0) ?? []).map(({ path }) => ["python3", join(folder, path)]);
}

/** The program that a shell command runs, with the files that it names linked into the working folder. */
export function programOfCommand(folder: string, command: string): Executable {
  const words = wordsOf(command);
  const named = new Set(words.map((word) => posix.normalize(word).split("/")[0]));
  const linked = fs.readdirSync(folder).filter((name) => named.has(name) || name.endsWith(".class"));
  return {
    argv: ["/bin/sh", "-c", command],
    readable: [...toolchainsFor(words), folder],
    env: { CLASSPATH: [join(folder, ".classes"), folder].join(delimiter), SUBMISSION: folder },
    links: new Map(linked.map((name) => [name, join(folder, name)])),
  };
}

/** The one program that the build made, or why there is not one. */
export function builtProgram(
  folder: string,
  files: Folder,
): Executable | { fault: Fault; ambiguous: boolean } {
  const found = candidates(folder, files);
  const [argv] = found;
  if (argv && found.length === 1) return { argv, readable: [...toolchainsFor(argv.slice(0, 1)), folder] };
  const names = found.map((words) => printable(posix.basename(words.at(-1) ?? ""))).sort();
  const message = argv
    ? `There are several programs to run: ${listed(names, "and")}.`
    : "There is no program to run: the build made none.";
  return { fault: { verdict: "build-error", message }, ambiguous: argv !== undefined };
}
