// Builds C and C++ without a makefile: compiles each source, and then links what `main` needs.
import { posix } from "node:path";
import { printable } from "@simplecity/common/escaping";
import { listed } from "@simplecity/common/phrases";
import type { Folder } from "@simplecity/engine/dialogues";
import { codeOf, isTest } from "../submissions/file-types.ts";
import { byLikelihood, preferring, severalPrograms } from "./entry-point.ts";
import type { BuildFolder, CommandResult } from "./folder.ts";
import { C_FAMILY, includedFile, includesOf } from "./portable.ts";
import { shellPath, shellWord } from "./shell.ts";

const OBJECTS = ".objects";
const C_HEADERS = "ctype.h limits.h math.h stdbool.h stdint.h stdio.h stdlib.h string.h time.h";
const CPP_HEADERS =
  "algorithm array climits cmath cstdint cstdlib cstring fstream functional iomanip iostream limits map memory numeric queue set sstream stdexcept string tuple unordered_map vector";

/** A substitute for windows.h and conio.h, with the few names that console programs use. */
const WINDOWS_HEADER =
  "#include <stdio.h>\n#include <stdlib.h>\n#define Sleep(ms) ((void)0)\n#define getch getchar\n#define _getch getchar\n";

/** The result of one build strategy. */
export interface BuildAttempt extends CommandResult {
  /** Notes on what the grader did to make it build without changing its code. */
  help?: string[];
  /** Why staff must look, though it built. */
  doubt?: string;
}

interface Unit {
  path: string;
  object: string;
  isC: boolean;
  isTest: boolean;
  /** Whether its text seems to define `main`. The object file is checked afterwards. */
  mayBeMain: boolean;
  compiled?: CommandResult;
  /** The failure of the first compile pass, which is the one to show. */
  firstFailure?: CommandResult;
  pass?: CompilePass;
}

/** One way to compile the sources that have failed so far. */
interface CompilePass {
  cpp: string;
  c?: string;
  /** It also compiles every C source again. */
  redoesC?: boolean;
  help?: string;
  doubt?: string;
}

const including = (headers: string): string => headers.replace(/\S+/g, "-include $&");

const PASSES: readonly CompilePass[] = [
  { cpp: "c++ -std=gnu++17 -x c++", c: "cc" },
  {
    cpp: "c++ -std=gnu++2b -x c++",
    c: "cc -std=gnu2x",
    help: "It needs a newer standard than C++17 or C17.",
  },
  {
    cpp: "c++ -std=gnu++14 -x c++",
    c: "cc -std=gnu89",
    help: "It needs an older standard than C++17 or C17.",
  },
  { cpp: "", c: "c++ -std=gnu++17 -x c++", redoesC: true, help: "Its .c files were compiled as C++." },
  {
    cpp: `c++ -std=gnu++20 -fpermissive ${including(CPP_HEADERS)} -idirafter ${OBJECTS} -x c++`,
    c: `cc ${including(C_HEADERS)} -idirafter ${OBJECTS}`,
    doubt:
      "It builds only with a change to its code: a header that it does not include, a Windows header, or an error forgiven.",
  },
];

/** The sources to compile: those that no other file includes. */
export function unitsOf(files: Folder): Unit[] {
  const sources = [...files].filter(([path]) => C_FAMILY.test(path));
  const included = new Set(
    sources.flatMap(([path, bytes]) =>
      // A unit test may include the very source that has main.
      isTest(path)
        ? []
        : includesOf(bytes).flatMap((name) =>
            [includedFile(files, path, name)].filter((file) => file !== path),
          ),
    ),
  );
  return sources
    .filter(([path]) => !/\.h(h|pp)?$/i.test(path) && !included.has(path))
    .sort(([a], [b]) => byLikelihood(a, b))
    .map(([path, bytes], i) => {
      const code = codeOf(bytes);
      return {
        path,
        object: `${OBJECTS}/${i}-${posix.basename(path).replace(/\W/g, "_")}.o`,
        isC: path.endsWith(".c"),
        isTest: isTest(path, code),
        mayBeMain: /\bmain\s*\(/.test(code),
      };
    });
}

function includeFlags(files: Folder): string {
  const headers = [...files.keys()].filter((path) => /\.h(h|pp)?$/i.test(path));
  const folders = new Set([".", ...headers.map((path) => posix.dirname(path))]);
  return [...folders]
    .map((folder) => `-iquote ${shellPath(folder)} -idirafter ${shellPath(folder)}`)
    .join(" ");
}

const names = (units: readonly Unit[]): string =>
  printable(
    listed(
      units.slice(0, 6).map(({ path }) => path),
      "and",
    ),
  );
const objects = (units: readonly Unit[]): string => units.map(({ object }) => object).join(" ");

/** Describes the changes made for sources that compiled only in the last pass. */
function whatWasChanged(units: readonly Unit[]): string[] {
  if (units.length === 0) return [];
  const logs = units.map(({ firstFailure }) => firstFailure?.log ?? "").join("\n");
  const asked = logs.matchAll(
    /(?:#include |include the header )<([\w./]+)>['\u2019? ]|fatal error: '?(windows\.h|conio\.h)/gi,
  );
  const headers = [...new Set([...asked].map(([, standard, windows]) => `<${standard ?? windows}>`))];
  const forgiven = units.some(({ isC }) => !isC) ? ", and with -fpermissive" : "";
  const missed = headers.length > 0 ? ` The compiler had missed ${listed(headers, "and")}.` : "";
  return [
    `The grader compiled ${names(units)} with the common standard headers included, with stand-ins for windows.h and conio.h${forgiven}.${missed}`,
  ];
}

async function mainsAmong(folder: BuildFolder, units: readonly Unit[]): Promise<Unit[]> {
  const { log } = await folder.run(`nm -A -g ${objects(units)} | grep -E ' T _?main$'`, false);
  return units.filter(({ object }) => log.includes(`${object}:`));
}

async function link(folder: BuildFolder, main: Unit, others: readonly Unit[]): Promise<BuildAttempt> {
  const linker = [main, ...others].every(({ isC, pass }) => isC && !pass?.redoesC) ? "cc" : "c++";
  const command = (inputs: string): string => `${linker} -o program ${main.object} ${inputs} -lm -pthread`;
  const whole = await folder.run(command(objects(others)));
  if (whole.ok || others.length === 0) return whole;
  // From an archive, the linker takes only what is needed.
  const archive = `${OBJECTS}/rest.a`;
  const needed = await folder.run(
    `rm -f ${archive} && ar rcs ${archive} ${objects(others)} && ${command(archive)}`,
  );
  if (!needed.ok) return whole;
  const twice = /(?:multiple definition of|duplicate symbol) (\S+)/.exec(whole.log)?.[1];
  return twice
    ? { ...needed, doubt: `Two sources define ${printable(twice)}, and one of them was left out.` }
    : { ...needed, help: ["Sources that main does not need were left out."] };
}

async function linkLikeliest(folder: BuildFolder, units: readonly Unit[]): Promise<BuildAttempt | undefined> {
  const compiled = units.filter((unit) => unit.compiled?.ok);
  const all = compiled.length > 0 ? await mainsAmong(folder, compiled) : [];
  const hasRealMain = units.some(
    (unit) => !unit.isTest && (all.includes(unit) || (unit.mayBeMain && !unit.compiled?.ok)),
  );
  const mains = all.filter((unit) => !unit.isTest || !hasRealMain);
  const [main] = mains;
  if (!main) return undefined;
  const others = compiled.filter((unit) => !all.includes(unit));
  const linked = await link(folder, main, others);
  if (!linked.ok) return linked;
  const broken = units.filter((unit) => !unit.compiled?.ok);
  const brokenMains = broken.filter((unit) => unit.mayBeMain && !unit.isTest);
  const passes = [...new Set([main, ...others].map(({ pass }) => pass))];
  const doubts = [
    ...passes.map((pass) => pass?.doubt),
    linked.doubt,
    mains.length > 1 ? severalPrograms(mains.map(({ path }) => path)) : undefined,
    brokenMains.length > 0
      ? `${names(brokenMains)} has a main too, but does not compile. ${names([main])} was tried.`
      : undefined,
  ];
  const leftOut = [...broken, ...all.filter((unit) => !mains.includes(unit))];
  return {
    ...linked,
    doubt: doubts.filter(Boolean).join(" ") || undefined,
    log: [main, ...others].find(({ pass }) => pass?.doubt)?.firstFailure?.log ?? "",
    help: [
      ...whatWasChanged([main, ...others].filter(({ pass }) => pass?.doubt)),
      ...(linked.help ?? []),
      ...passes.flatMap((pass) => pass?.help ?? []),
      ...(leftOut.length > 0 ? [`Left out, since the program does not need it: ${names(leftOut)}.`] : []),
    ],
  };
}

export async function buildFromSources(folder: BuildFolder): Promise<BuildAttempt> {
  const units = unitsOf(folder.files);
  const flags = includeFlags(folder.files);
  await folder.run(
    `mkdir -p ${OBJECTS} && cd ${OBJECTS} && printf %s ${shellWord(WINDOWS_HEADER)} | tee windows.h Windows.h > conio.h`,
    false,
  );
  let firstLink: BuildAttempt | undefined;
  let linked: BuildAttempt | undefined;
  for (const pass of PASSES) {
    let hasNewObjects = false;
    for (const unit of units) {
      const compiler = unit.isC ? pass.c : pass.cpp;
      if (!compiler || (unit.compiled?.ok && !pass.redoesC)) continue;
      // A missing header stays missing under every standard, so wait for the pass that supplies substitutes.
      const lacksFile = /fatal error: .*(No such file|not found)/.test(unit.compiled?.log ?? "");
      if (unit.compiled?.overrun || (lacksFile && !pass.doubt)) continue;
      const step = await folder.run(
        `${compiler} -w ${flags} -c ${shellPath(unit.path)} -o ${unit.object}`,
        pass === PASSES[0],
      );
      if (!step.ok) unit.firstFailure ??= step;
      Object.assign(unit, { compiled: step, pass });
      hasNewObjects ||= step.ok;
    }
    if (hasNewObjects) linked = await linkLikeliest(folder, units);
    firstLink ??= linked;
    if (linked?.ok && !units.some((unit) => unit.mayBeMain && !unit.isTest && !unit.compiled?.ok)) break;
  }
  if (linked?.ok) return linked;
  const broken = preferring(
    units.filter((unit) => !unit.compiled?.ok),
    (unit) => !unit.isTest,
  );
  return broken[0]?.firstFailure ?? firstLink ?? { ok: false, log: "error: no source has a main function." };
}
