// Right region programs that differ only in how they take their input.
import { decodeUtf8, encodeText } from "@simplecity/common/encoding";
import { STANDARD_REGION, ZONES } from "@simplecity/engine/region/settings";
import type { Program, RunFailure, RunRequest } from "../../../src/core/program.ts";
import type { ProgramHints } from "../../../src/core/rubric.ts";
import { discover } from "../../../src/region/converse/discover.ts";
import { firstProbe } from "../../../src/region/probes/probe.ts";
import { Console, NoMoreInput } from "../student/console.ts";
import { type Lot, sum, Town } from "../student/town.ts";

class Failure extends Error {}

/** The pieces of a program, which a test puts together. */
export class Kit {
  readonly io: Console;
  town!: Town;
  limit = 0;
  steps = 0;

  constructor(readonly request: RunRequest) {
    this.io = new Console(request, "\n");
  }

  say(...lines: string[]): void {
    this.io.print(lines);
  }

  line(prompt: string): string {
    this.io.write(prompt);
    return this.io.line();
  }

  word(prompt: string): string {
    this.io.write(prompt);
    return this.io.word();
  }

  fail(): never {
    throw new Failure();
  }

  /** Fails unless the line has this form, as a script that converts what it reads does. */
  numbers(prompt: string, form: RegExp): number[] {
    return (form.exec(this.line(prompt)) ?? this.fail()).slice(1).map(Number);
  }

  file(name: string): string {
    return decodeUtf8(this.request.files.get(name) ?? this.fail());
  }

  open(layout: string, limit: number): void {
    this.town = new Town(layout, STANDARD_REGION, () => false);
    this.limit = limit;
  }

  load(name: string, valueIn = (line: string): string => line.split(":")[1] ?? ""): void {
    const [layout = "", limit = ""] = this.file(name).split("\n").map(valueIn);
    this.open(this.file(layout), Number(limit));
  }

  map(heading: string, cell = (lot: Lot): string | number => lot.people || lot.letter): void {
    this.say("", heading, ...this.town.rows.map((row) => row.map(cell).join(" ")));
  }

  step(): boolean {
    if (this.steps >= this.limit || !this.town.step()) return false;
    this.map(`Time step ${++this.steps}`);
    this.say(`Available workers: ${this.town.workers}`, `Available goods: ${this.town.goods}`);
    return true;
  }

  simulate(afterEach?: () => void): void {
    this.map("Initial state");
    while (this.step()) afterEach?.();
    this.map("Final state");
  }

  pollution(): void {
    this.map("Pollution map", (lot) => lot.pollution);
  }

  totals(lots = this.town.lots): void {
    for (const zone of ZONES)
      this.say(`${zone} population: ${sum(lots, (lot) => (lot.zone === zone ? lot.people : 0))}`);
    this.say(`Total pollution: ${sum(lots, (lot) => lot.pollution)}`);
  }

  /** All that the handout asks for before the area. */
  report(afterEach?: () => void): void {
    this.simulate(afterEach);
    this.pollution();
    this.totals();
  }

  isInside(value: number): boolean {
    return Number.isInteger(value) && value >= 0 && value < this.town.width;
  }

  area(ask = (): number[] => ["x1: ", "y1: ", "x2: ", "y2: "].map((each) => Number(this.word(each)))): void {
    let corners = ask();
    for (; !corners.every((value) => this.isInside(value)); corners = ask()) this.say("!!");
    const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = corners;
    this.say("", `AREA ${corners.map((value) => "abcdefghijklmnop"[value]).join("")}`);
    this.totals(this.town.lots.filter(({ x, y }) => x >= x1 && x <= x2 && y >= y1 && y <= y2));
  }

  /** Until a choice gives true. */
  menu(text: string, choices: Record<string, () => unknown>): void {
    while (choices[this.word(text)]?.() !== true);
  }
}

/** What `Kit.area` prints when it has been given these corners. */
export function areaMark(corners: readonly number[]): string {
  return `AREA ${corners.map((value) => "abcdefghijklmnop"[value]).join("")}`;
}

export function programOf(main: (kit: Kit) => void): Program {
  return async (request) => {
    const kit = new Kit(request);
    let fault: RunFailure | undefined;
    try {
      main(kit);
    } catch (error) {
      if (error instanceof Failure)
        fault = { verdict: "crash", message: "It exited with status 1.", status: 1 };
      else if (!(error instanceof NoMoreInput)) throw error;
    }
    return { stdout: encodeText(kit.io.output), left: request.files, fault };
  };
}

export type Main = (kit: Kit) => void;

export const PROBE = firstProbe(12, 7);
export const CORNERS = PROBE.plan.corners;
export const OWN = "no questions of its own";

export async function understood(program: Program, hints: ProgramHints = {}) {
  let runs = 0;
  const counted: Program = (request) => {
    runs++;
    return program(request);
  };
  const found = await discover(counted, { settings: STANDARD_REGION, sanitize: false, ...hints });
  if ("question" in found) throw new Error(found.question.reason);
  const { deviations = [], doubts = [] } = found.setup.inputProfile ?? {};
  return { ...found, runs, doubts, parts: [...new Set(deviations.map(({ part }) => part))] };
}

/** The handout's output, up to the area. */
export function report(kit: Kit, afterEach?: () => void): void {
  kit.load(kit.line("Configuration file: "));
  kit.report(afterEach);
}

export function withCorners(ask: (kit: Kit) => number[]): Main {
  return (kit) => {
    report(kit);
    kit.area(() => ask(kit));
  };
}

export function withPause(pause: (kit: Kit) => unknown, prompt?: string): Main {
  return (kit) => {
    report(kit, () => pause(kit));
    kit.area(prompt === undefined ? undefined : () => [0, 1, 2, 3].flatMap(() => kit.numbers(prompt, ONE)));
  };
}

export const ONE = /^(-?\d+)$/;
export const TWO = /^(-?\d+) (-?\d+)$/;
