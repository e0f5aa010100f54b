// Collects the places where a program breaks each rule.

import { buildingIn, type City, type ClassicRules, cellAt, pointOf } from "@simplecity/engine/classic/state";
import type { Point } from "@simplecity/engine/core/grid";
import type { PlayableMistake } from "../../core/gradable.ts";
import type { Cause, Picture, Violation } from "../../core/old-rubric.ts";
import { CLASSIC_MISTAKES } from "../mistakes.ts";
import type { CommandKind } from "./probes.ts";
import { lettersOf } from "./read-panels.ts";
import type { Scene } from "./scenes.ts";
import type { Step } from "./trace.ts";

export type Fault = PlayableMistake<ClassicRules>;

/** The rule that each command is judged under, unless something finer is at fault. */
export const RULE_OF: Readonly<Record<CommandKind, string>> = {
  new: "new-game",
  load: "load",
  build: "construct",
  demolish: "demolish",
  turn: "turn-growth",
  save: "save",
  short: "short-info",
  long: "long-info",
  status: "status",
  map: "map",
};

/** `form` picks among those that share an id. */
export function mistake(id: string, form = 0): Fault {
  return CLASSIC_MISTAKES.filter((each) => each.id === id)[form] as Fault;
}

export function withFaults(rules: ClassicRules, faults: readonly Fault[]): ClassicRules {
  return faults.reduce((so, fault) => fault.apply(so), rules);
}

/** Every way to take at most one from each list, the fewest first. */
export function combinations(lists: readonly (readonly Fault[])[]): Fault[][] {
  return lists
    .reduce<Fault[][]>(
      (all, list) => all.flatMap((some) => [some, ...list.map((fault) => [...some, fault])]),
      [[]],
    )
    .sort((a, b) => a.length - b.length);
}

/** The fewest faults that fit, if no other set as small does. */
export function simplestFit(
  lists: readonly (readonly Fault[])[],
  fits: (faults: Fault[]) => boolean,
): Fault[] | undefined {
  let best: Fault[] | undefined;
  for (const faults of combinations(lists)) {
    if (best && faults.length > best.length) break;
    if (!fits(faults)) continue;
    if (best) return undefined;
    best = faults;
  }
  return best;
}

export function buildingName(city: City, cell: number): string {
  const { x, y } = pointOf(city, cell);
  const building = buildingIn(city, cell);
  return `the ${building ? city.rules.settings.buildings[building].name : "cell"} at ${x},${y}`;
}

export function cityRows(city: City): string[][] {
  const letters = lettersOf(city.rules.settings);
  const range = Array.from({ length: city.size }, (_, i) => i);
  return range.map((y) =>
    range.map((x) => (letters[city.codes[cellAt(city, { x, y })] as number] as string).replace(" ", ".")),
  );
}

export function cityPicture(city: City, marked: Point): Picture {
  return { panels: [{ title: "The city", rows: cityRows(city) }], marked: [marked] };
}

export interface Details {
  /** The commands that show it, after the scene's changes. */
  shownBy?: readonly Step[];
  picture?(): Picture;
  causes?: readonly Cause[];
  isMinor?: boolean;
}

/** The changes that lead to a scene. A build that is refused for want of money asks for no cell. */
function inputTo(scene: Scene | undefined): string[] {
  if (!scene) return [];
  const typed = ({ kind, lines, text }: Step): string[] =>
    kind === "build" && !/x y/i.test(text) && lines.at(-1)?.includes(" ") ? lines.slice(0, -1) : lines;
  return [...inputTo(scene.previous), ...scene.changes.flatMap(typed)];
}

export class Findings {
  private readonly byRule = new Map<string, Violation[]>();
  private readonly shown = new Set<string>();

  add(
    rule: string,
    scene: Scene,
    text: string,
    { shownBy = [], picture, causes, isMinor }: Details = {},
  ): void {
    const evidence: Violation["evidence"] = () => ({
      text: text.charAt(0).toUpperCase() + text.slice(1),
      picture: picture?.(),
      run: scene.trace.run,
      shortInput: `${[...inputTo(scene), ...shownBy.flatMap(({ lines }) => lines), "9"].join("\n")}\n`,
      step: scene.trace.steps.indexOf(shownBy[0] ?? (scene.changes.at(-1) as Step)),
    });
    this.addViolation(rule, {
      evidence,
      isMinor,
      causes: causes?.length ? causes.map(({ id, sentence }) => ({ id, sentence })) : undefined,
    });
  }

  addViolation(rule: string, violation: Violation): void {
    const violations = this.byRule.get(rule) ?? [];
    violations.push(violation);
    this.byRule.set(rule, violations);
  }

  /** Something was seen that would have shown these rules wrong. */
  saw(...rules: string[]): void {
    for (const rule of rules) this.shown.add(rule);
  }

  of(rule: string): readonly Violation[] {
    return this.byRule.get(rule) ?? [];
  }

  hasSeen(rule: string): boolean {
    return this.shown.has(rule);
  }
}
