// Marking a class by the rubric, against only compiling it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, resolve } from "node:path";
import pMap from "p-map";
import { type Figure, GRADER, ROOT, SANDBOX, scratchFolder, timeNode } from "./measure.ts";

const SOLUTIONS = join(ROOT, "apps/grader/test/solutions");
const STUDENTS = 24;
const MOST_FAULTS = 5;

/** Copies of the project's own solution, each with up to five of its faults switched on. */
export function ownClass(game: string, students = STUDENTS): string {
  const folder = scratchFolder();
  const source = readFileSync(join(SOLUTIONS, `${game}.cpp`), "utf8");
  const faults: string[] = JSON.parse(readFileSync(join(SOLUTIONS, "faults.json"), "utf8"))[game].listed;
  for (let i = 0; i < students; i++) {
    const own = Array.from({ length: i % (MOST_FAULTS + 1) }, (_, k) => faults[(i + 2 * k) % faults.length]);
    const switches = own.map((fault, k) => `const auto fault${k} = switchedOn.insert("${fault}");\n`);
    mkdirSync(join(folder, `s${i}`));
    writeFileSync(join(folder, `s${i}/main.cpp`), `${source}\n// Student ${i}\n${switches.join("")}`);
  }
  return folder;
}

/** One call of the compiler on all of a submission's sources. Some submissions do not build, and that counts too. */
async function compile(submission: string): Promise<boolean> {
  const paths = readdirSync(submission, { recursive: true, encoding: "utf8" }).filter(
    (path) => !/(^|\/)(\.|__MACOSX|CMakeFiles)/.test(path),
  );
  const sources = paths.filter((path) => /\.(c|cc|cpp|cxx)$/.test(path)).map((path) => `./${path}`);
  const headers = new Set(
    paths.filter((path) => /\.h(pp)?$/.test(path)).map((path) => `-iquote./${dirname(path)}`),
  );
  const [bwrap = "", ...isolation] = SANDBOX.split(" ");
  const mounts = [
    "--ro-bind-try",
    "/etc/alternatives",
    "/etc/alternatives",
    "--ro-bind",
    submission,
    "/work",
  ];
  const command = ["c++", "-std=gnu++17", "-w", "-o", "/tmp/program", ...headers, ...sources];
  const child = spawn(bwrap, [...isolation, ...mounts, "--chdir", "/work", ...command], { stdio: "ignore" });
  return (await once(child, "exit"))[0] === 0;
}

async function measure(folder: string, game: string, whose: string): Promise<Figure> {
  const submissions = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith("."))
    .map(({ name }) => join(folder, name));
  const start = performance.now();
  const built = (await pMap(submissions, compile, { concurrency: availableParallelism() })).filter(Boolean);
  const compiling = performance.now() - start;
  if (built.length === 0) throw new Error(`No folder in ${folder} holds a C or C++ program that compiles.`);
  const grading = timeNode([GRADER, "grade", folder, "--game", game, "--out", "marks"], scratchFolder()).ms;
  const seconds = (ms: number): string => `${(ms / 1000).toFixed(0)} s`;
  return {
    work: `grade, ${submissions.length} ${game} programs ${whose}`,
    value: grading / compiling,
    unit: "x compiling them",
    most: 2,
    basis: `${seconds(grading)} over ${seconds(compiling)}; ${built.length} compile`,
  };
}

/** BENCH_CLASS names a folder of submissions to use instead, one folder each, and BENCH_GAME their game. */
export async function markingClass(): Promise<Figure[]> {
  const { BENCH_CLASS, BENCH_GAME = "region", INIT_CWD = "" } = process.env;
  if (BENCH_CLASS) return [await measure(resolve(INIT_CWD, BENCH_CLASS), BENCH_GAME, "from BENCH_CLASS")];
  return [
    await measure(ownClass("region"), "region", "of one file"),
    await measure(ownClass("classic"), "classic", "of one file"),
  ];
}
