import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import {
  type Figure,
  GRADER,
  medianOf,
  milliseconds,
  peakMegabytes,
  REPORT_MEMORY,
  ROOT,
  SANDBOX,
  scratchFolder,
  timeNode,
} from "./measure.ts";

const CASES = 40;

function shell(command: string, cwd: string): void {
  const run = spawnSync("sh", ["-c", command], { cwd, encoding: "utf8" });
  if (run.status !== 0) throw new Error(`${command} failed: ${run.stderr}`);
}

function compile(folder: string, game: string): void {
  shell(`c++ -std=c++17 -O1 -o ${game} '${ROOT}/apps/grader/test/solutions/${game}.cpp'`, folder);
}

function explaining(folder: string, game: string, fault: string): Figure[] {
  const suite = `${game}-suite`;
  compile(folder, game);
  const generating = timeNode([GRADER, "generate", "--game", game, "--strict", "--out", suite], folder).ms;
  const added = (faults: string[]): number => {
    const time = (...flags: string[]): number =>
      medianOf(3, () =>
        timeNode(
          [GRADER, "check", suite, ...flags, "--", `./${game}`, ...faults],
          folder,
          "",
          Math.sign(faults.length),
        ),
      );
    return (time("--explain") - time()) / 1000;
  };
  return [
    { work: `generate, ${game}`, value: generating / 1000, unit: "s", most: 5 },
    { work: `what --explain adds for a failing ${game} program`, value: added([fault]), unit: "s", most: 5 },
    {
      work: `what --explain adds for a passing ${game} program`,
      value: Math.max(0, added([])),
      unit: "s",
      most: 0.1,
    },
  ];
}

function marking(folder: string, game: string, faults: string[]): Figure[] {
  compile(folder, game);
  const seconds = (runs: number, status: number, ...command: string[]): number =>
    medianOf(runs, () => timeNode([GRADER, "check", "--game", game, "--", ...command], folder, "", status)) /
    1000;
  const troubles = { sleeps: "sleep 1000", loops: "while :; do :; done", floods: "yes" };
  return [
    { work: `rubric, a right ${game} program`, value: seconds(3, 0, `./${game}`), unit: "s", most: 3 },
    {
      work: `rubric, a ${game} program with ${faults.length} faults`,
      value: seconds(3, 1, `./${game}`, ...faults),
      unit: "s",
      most: 10,
    },
    ...Object.entries(troubles).map(([does, script]) => ({
      work: `rubric, a ${game} program that ${does}`,
      value: seconds(1, 1, "sh", "-c", script),
      unit: "s",
      most: 30,
    })),
  ];
}

/** The programs are built already: the "build" only unpacks the one binary. */
function grade(folder: string, students: number): { ms: number; megabytes: number } {
  for (let i = 0; i < students; i++) {
    mkdirSync(join(folder, `class-${students}/s${i}`), { recursive: true });
    writeFileSync(join(folder, `class-${students}/s${i}/Makefile`), `# ${i}\n`);
  }
  const flags = [
    "--suite",
    "forty",
    "--out",
    `out-${students}`,
    "--skeleton",
    "skeleton",
    "--build",
    "tail -c +2 packed > city && chmod +x city",
  ];
  const { ms, stderr } = timeNode([...REPORT_MEMORY, GRADER, "grade", `class-${students}`, ...flags], folder);
  shell(`test $(grep -c ',${CASES},${CASES},graded' out-${students}/grades.csv) = ${students}`, folder);
  return { ms, megabytes: peakMegabytes(stderr) };
}

function wholeClass(folder: string): Figure[] {
  timeNode([GRADER, "generate", "--cases", String(CASES), "--out", "forty"], folder);
  // A byte in front keeps the grader from deleting it as a stale binary.
  shell(
    "mkdir skeleton && (printf x; cat classic) > skeleton/packed && cp -r forty bare && for c in bare/*/; do mkdir -p $c/files; done",
    folder,
  );
  copyFileSync(join(folder, "classic"), join(folder, "bare/city"));
  const one = `${SANDBOX} --ro-bind "$PWD/city" /city --bind "$PWD/$0/files" /case --chdir /case /city < $0/stdin.txt > /dev/null`;
  const bare = milliseconds(() =>
    shell(
      `for i in $(seq 100); do ls -d */; done | xargs -P ${availableParallelism()} -n 1 sh -c '${one}'`,
      join(folder, "bare"),
    ),
  );
  const hundred = grade(folder, 100);
  const thousand = grade(folder, 1000);
  const seconds = (ms: number): string => `${(ms / 1000).toFixed(0)} s`;
  return [
    {
      work: `grade, 100 programs on ${CASES} cases`,
      value: hundred.ms / bare,
      unit: "x a bare xargs loop",
      most: 2,
      basis: `${seconds(hundred.ms)} over ${seconds(bare)}`,
    },
    {
      work: "grade, ten times the class",
      value: thousand.ms / hundred.ms,
      unit: "x as long",
      most: 11,
      basis: seconds(thousand.ms),
    },
    { work: "grade, ten times the class: memory", value: thousand.megabytes, unit: "MB", most: 400 },
  ];
}

export async function grading(): Promise<Figure[]> {
  const folder = scratchFolder();
  return [
    ...explaining(folder, "classic", "growth-not-batched"),
    ...explaining(folder, "region", "ties-ignore-neighbors"),
  ];
}

export async function rubric(): Promise<Figure[]> {
  const folder = scratchFolder();
  return [
    ...marking(folder, "classic", [
      "diagonal-neighbors",
      "floor-division",
      "growth-not-batched",
      "demolish-refunds",
      "rows-first-save",
    ]),
    ...marking(folder, "region", [
      "four-neighbors",
      "one-worker-industry",
      "refresh-on-multiples",
      "pollution-adds-up",
      "area-axes-swapped",
    ]),
  ];
}

export async function largeClass(): Promise<Figure[]> {
  const folder = scratchFolder();
  compile(folder, "classic");
  return wholeClass(folder);
}
