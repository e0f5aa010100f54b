// The built game in a process of its own, told that its pipes are a terminal.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fullClassicCity, mixedBlocks } from "./cities.ts";
import { type Figure, GAME, median, PLAIN_ENV, scratchFolder, timeNode } from "./measure.ts";

const END_OF_FRAME = "\x1b[?2026l";

const PRETEND = `
  const [columns, rows] = process.env.WINDOW.split("x").map(Number);
  Object.assign(process.stdout, { isTTY: true, columns, rows });
  Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
  require("node:tty").isatty = () => true;`;

class Session {
  private readonly child: ChildProcessWithoutNullStreams;

  constructor(folder: string, window: string, args: string[]) {
    const env = {
      ...PLAIN_ENV,
      WINDOW: window,
      XDG_STATE_HOME: folder,
      NO_COLOR: undefined,
      TERM: "xterm-256color",
    };
    this.child = spawn(process.execPath, ["-r", "./pretend.cjs", GAME, ...args], { cwd: folder, env });
  }

  /** Milliseconds from the keys to the end of the next frame. */
  async frame(keys = ""): Promise<number> {
    const start = performance.now();
    this.child.stdin.write(keys);
    const signal = AbortSignal.timeout(30_000);
    while (!String(await once(this.child.stdout, "data", { signal })).includes(END_OF_FRAME));
    return performance.now() - start;
  }

  cpuMilliseconds(): number {
    return Number(readFileSync(`/proc/${this.child.pid}/schedstat`, "utf8").split(" ")[0]) / 1e6;
  }

  async end(): Promise<void> {
    this.child.stdout.resume();
    this.child.kill();
    await once(this.child, "exit");
  }
}

async function keyToFrame(
  folder: string,
  window: string,
  most: number,
  file: string,
  label: string,
  setUp: string,
): Promise<Figure> {
  const session = new Session(folder, window, [file]);
  await session.frame();
  await session.frame(setUp);
  const times: number[] = [];
  // To and fro, far enough to scroll a large map at every key.
  for (let i = 0; i < 80; i++)
    times.push(await session.frame(file === "classic.txt" ? "lh".charAt(i % 2) : "LJ".charAt(i % 2)));
  await session.end();
  return {
    work: `key to frame at ${window.replace("x", " by ")}, ${label}`,
    value: median(times.slice(20)),
    unit: "ms",
    most,
  };
}

async function startAndIdle(folder: string): Promise<Figure[]> {
  const firsts: number[] = [];
  const nodes: number[] = [];
  for (let i = 0; i < 9; i++) {
    nodes.push(timeNode(["-e", "0"], folder).ms);
    const session = new Session(folder, "80x24", []);
    firsts.push(await session.frame());
    await session.end();
  }
  const basis = `${median(firsts).toFixed(0)} ms over ${median(nodes).toFixed(0)} ms`;
  const first = {
    work: "the first frame",
    value: median(firsts) / median(nodes),
    unit: "x node -e 0",
    most: 6,
    basis,
  };
  if (process.platform !== "linux") return [first];
  const session = new Session(folder, "80x24", ["classic.txt"]);
  await session.frame();
  await sleep(1000);
  const before = session.cpuMilliseconds();
  await sleep(3000);
  const value = session.cpuMilliseconds() - before;
  await session.end();
  return [first, { work: "processor time in 3 idle seconds", value, unit: "ms", most: 1 }];
}

export async function terminal(): Promise<Figure[]> {
  const folder = scratchFolder({
    "pretend.cjs": PRETEND,
    "classic.txt": fullClassicCity(20),
    "region.csv": mixedBlocks(1024),
  });
  const figures: Figure[] = [];
  for (const [window, most] of [
    ["80x24", 25],
    ["200x50", 80],
  ] as const) {
    figures.push(await keyToFrame(folder, window, most, "classic.txt", "a full classic city", "x"));
    figures.push(
      await keyToFrame(folder, window, most, "region.csv", "scrolling a 1024 by 1024 region", "nnnnn1"),
    );
  }
  return [...figures, ...(await startAndIdle(folder))];
}
