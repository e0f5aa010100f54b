// Tries each build strategy in turn, until one gives a program.
import { encodeText } from "@simplecity/common/encoding";
import { printable } from "@simplecity/common/escaping";
import type { Folder } from "@simplecity/engine/dialogues";
import type { Question } from "@simplecity/grading/core/evidence";
import { excerpt } from "../run/faults.ts";
import type { Executable } from "../run/program.ts";
import { isBinary } from "../submissions/file-types.ts";
import { bytesIn, findProgramIn, programsMade } from "./entry-point.ts";
import { BuildFolder, type BuildSettings, MachineFault } from "./folder.ts";
import { type BuildAttempt, unitsOf } from "./from-sources.ts";
import { linkErrorSentences } from "./link-errors.ts";
import { newerSourceQuestion } from "./newer/question.ts";
import { portable } from "./portable.ts";
import { type BuildStrategy, buildStrategies, commandStrategy } from "./strategies.ts";

/** Matches the first line of a build log that says what went wrong. A linker gives its reason before the word "error". */
const REASON = /error|undefined reference|multiple definition|cannot find|\bld: |not found|\*\*\*/i;
const FOREIGN_HEADER = /fatal error: '?(windows|conio|direct|n?curses|stdafx|pch|boost\/[\w/]+)\.h/i;

/** The staff's own commands, where the defaults will not do. */
export interface Commands {
  build?: string;
  run?: string;
}

export interface BuildResult {
  /** It must be removed once the program is no longer needed. */
  folder: BuildFolder;
  /** Undefined if it did not build, or if the staff's command says what to run. */
  executable?: Executable;
  /** Why it did not build. */
  failure?: string;
  /** Why the staff must look before the result is final. */
  doubt?: string;
  /** If the submission holds several programs, a run command for each. The first is the one that was run. */
  alternatives?: string[];
  /** What to ask if it failed because its code is newer than the compiler. */
  tooNew?: Question;
  /** Set if it failed for want of a header that the staff could install. */
  lacksHeader?: boolean;
  /** Notes on what the grader did to make it build without changing its code. They cost no marks. */
  help: string[];
}

/** Drops errors in system headers that follow an error in the student's own file, since that one causes them. */
function withoutSystemErrors(log: string): string {
  const lines = log.split("\n");
  const first = lines.findIndex((line) => line.includes("error: "));
  if (first < 0 || lines[first]?.startsWith("/usr/")) return log;
  const end = lines.findIndex((line, i) => i > first && line.startsWith("In file included from /usr/"));
  return end < 0 ? log : lines.slice(0, end).join("\n");
}

function reasonOf({ log, overrun }: BuildAttempt, lines: number): string {
  return overrun
    ? `The build did not finish. ${overrun}`
    : excerpt(encodeText(withoutSystemErrors(log)), lines, REASON);
}

function isSanitized(folder: BuildFolder): boolean {
  const binaries = programsMade(folder.path, folder.files).map((path) => bytesIn(folder.path, path));
  return binaries.filter(isBinary).every((bytes) => bytes.includes("__asan_init"));
}

function failed(
  folder: BuildFolder,
  failures: readonly [BuildStrategy, BuildAttempt][],
  help: string[],
): BuildResult {
  const attempts = failures.map(([, attempt]) => attempt);
  const missing = attempts.at(-1)?.missing;
  if (missing)
    throw new MachineFault(
      `The build needs ${printable(missing)}, which is not installed. The staff can install it, or set another build command.`,
    );
  // The last strategy is the most lenient, so its error is the one to report.
  const last = attempts.at(-1);
  const reason =
    last && !last.ok
      ? ["It does not build:", ...linkErrorSentences(last.log, folder.files), reasonOf(last, 30)].join("\n")
      : "There is no program to run: the build made none.";
  const lacksHeader = FOREIGN_HEADER.test(last?.log ?? "");
  const doubts = [
    attempts.some(({ overrun }) => overrun) &&
      "The build was stopped at a limit. Does it also run the program?",
    /multiple definition of .main.|duplicate symbol ._main/.test(last?.log ?? "") &&
      "There are several programs.",
    lacksHeader && "It needs a header that this machine does not have, and may build on the student's own.",
    !last && "The grader does not know how to run this language. Give a run command.",
  ];
  return { folder, help, failure: reason, lacksHeader, doubt: doubts.find((doubt) => doubt !== false) };
}

async function tryEachStrategy(
  folder: BuildFolder,
  commands: Commands,
  sanitize: boolean,
  help: string[],
): Promise<BuildResult> {
  const strategies =
    commands.build === undefined
      ? buildStrategies(folder.files)
      : [commandStrategy("the staff's command", commands.build)];
  const isScript =
    commands.build === undefined &&
    unitsOf(folder.files).length === 0 &&
    ![...folder.files.keys()].some((path) => path.endsWith(".java"));
  const failures: [BuildStrategy, BuildAttempt][] = [];
  // A script's makefile may only run or test it, so the script is tried without it too.
  for (const strategy of isScript ? [...strategies, undefined] : strategies) {
    folder.reset();
    const attempt: BuildAttempt = (await strategy?.attempt(folder)) ?? { ok: true, log: "" };
    const found =
      attempt.ok && commands.run === undefined ? findProgramIn(folder.path, folder.files) : undefined;
    const isStaffRun =
      attempt.ok && commands.run !== undefined && (strategy !== undefined || strategies.length === 0);
    if (!found && !isStaffRun) {
      if (strategy) failures.push([strategy, attempt]);
      continue;
    }
    const failureNotes = failures.map(([{ name }, each]) =>
      each.ok
        ? `Building with ${name} made no program.`
        : [
            `Building with ${name} failed:`,
            ...linkErrorSentences(each.log, folder.files),
            reasonOf(each, 3),
          ].join("\n"),
    );
    const asHandedIn = attempt.doubt && attempt.log ? reasonOf(attempt, 3) : undefined;
    const unsanitized =
      sanitize &&
      !isSanitized(folder) &&
      "Its program was built without the sanitizers, so its memory was not checked.";
    return {
      folder,
      executable: found?.executable,
      alternatives: found?.alternatives,
      doubt: [attempt.doubt, found?.doubt, unsanitized].filter(Boolean).join(" ") || undefined,
      help: [
        ...help,
        ...failureNotes,
        ...(strategy && failureNotes.length > 0 ? [`It was built with ${strategy.name}.`] : []),
        ...(attempt.help ?? []),
        ...(asHandedIn === undefined
          ? []
          : failureNotes.some((note) => note.endsWith(asHandedIn))
            ? ["Its code had to be changed for that."]
            : [`Its code had to be changed to build. As it was handed in:\n${asHandedIn}`]),
      ],
    };
  }
  const logs = failures.map(([, { log }]) => log);
  return { ...failed(folder, failures, help), tooNew: await newerSourceQuestion(folder, logs.join("\n")) };
}

/** Throws a `MachineFault` if the machine fails. */
export async function build(
  settings: BuildSettings,
  original: Folder,
  commands: Commands,
): Promise<BuildResult> {
  const { files, help } = portable(original);
  const folder = new BuildFolder(settings, files);
  try {
    const built = await tryEachStrategy(folder, commands, settings.sanitize, help);
    if (!built.failure || built.doubt || built.tooNew || !settings.sanitize) return built;
    const plain = await build({ ...settings, sanitize: false }, original, commands);
    if (plain.failure) plain.folder.remove();
    else folder.remove();
    return plain.failure
      ? built
      : { ...plain, doubt: "It builds only without the sanitizers, so its memory was not checked." };
  } catch (error) {
    folder.remove();
    throw error;
  }
}
