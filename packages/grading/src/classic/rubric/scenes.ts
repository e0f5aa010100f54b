// A run as a sequence of cities. After each change the city is taken from the program's own reports, so that a wrong
// change is blamed once, and what follows is judged from where the program really stands.
import { decodeText } from "@simplecity/common/encoding";
import { applyToCity } from "@simplecity/engine/classic/actions";
import { isHome, parseCityFile } from "@simplecity/engine/classic/course-file";
import { MAX_SIZE } from "@simplecity/engine/classic/settings";
import {
  type City,
  type ClassicRules,
  cellAt,
  copyCity,
  pointOf,
  startCity,
} from "@simplecity/engine/classic/state";
import { type Figures, figuresIn, lettersOf, mapIn, type Panel, panelIn } from "./read-panels.ts";
import type { Step, Trace } from "./trace.ts";

/** What the program said of one cell. */
export interface Panels {
  short?: Panel;
  long?: Panel;
}

/** The commands that changed the city, and then the reports that were asked for before the next change. */
export interface Scene {
  trace: Trace;
  previous?: Scene;
  changes: Step[];
  reports: Step[];
  /** What the changes should have made of the city before. */
  expected: City;
  /** What the program's own reports say that it is. */
  city: City;
  status?: Figures;
  map?: string[];
  panels: Map<number, Panels>;
  /** Whether every home's population is known. */
  isKnown: boolean;
  /** Whether the homes' panels give other populations than the status bears out. */
  arePanelsOff: boolean;
  /** Whether anything has been built, or demolished, since the game began. */
  hasBuilt: boolean;
  hasDemolished: boolean;
}

const CHANGES = ["new", "load", "build", "demolish", "turn"];

/** The city that a run's first command should give. */
export function openedBy(
  rules: ClassicRules,
  { files }: Trace,
  { kind, lines, file = "" }: Step,
): City | undefined {
  if (kind === "new") return startCity({ size: Number(lines.at(-1)) }, rules);
  const city = parseCityFile(decodeText(files.get(file) ?? new Uint8Array()), file, rules);
  return city.ok ? city.value : undefined;
}

export function underRules(city: City, rules: ClassicRules): City {
  return { ...copyCity(city), rules, survey: undefined };
}

export function play(city: City, { kind, at, building }: Step): void {
  if (kind === "turn") applyToCity(city, { type: "turn" });
  else if (kind === "demolish" && at) applyToCity(city, { type: "demolish", ...at });
  else if (kind === "build" && at && building) applyToCity(city, { type: "build", building, ...at });
}

/** A figure as the panels give it. Where they differ, the one that is right is taken. */
export function figureOf(
  { short, long }: Panels = {},
  name: keyof Panel,
  right?: number,
): number | undefined {
  return long?.[name] === right && right !== undefined ? right : (short?.[name] ?? long?.[name]);
}

export function peopleIn({ people }: City): number {
  return people.reduce((sum, each) => sum + each, 0);
}

function resized(city: City, size: number): City {
  const other = { ...startCity({ size }, city.rules), budget: city.budget, turn: city.turn };
  for (const cell of city.codes.keys()) {
    const at = pointOf(city, cell);
    if (Math.max(at.x, at.y) >= size) continue;
    other.codes[cellAt(other, at)] = city.codes[cell] as number;
    other.people[cellAt(other, at)] = city.people[cell] as number;
  }
  return other;
}

/** Whatever any one report bears out is believed, and the others are then the ones at fault. */
function observe(
  expected: City,
  reports: readonly Step[],
): Pick<Scene, "city" | "status" | "map" | "panels" | "arePanelsOff"> {
  const { settings } = expected.rules;
  const textOf = (kind: Step["kind"]): string | undefined => reports.find((step) => step.kind === kind)?.text;
  const status = textOf("status") === undefined ? undefined : figuresIn(textOf("status") ?? "");
  const map = textOf("map") === undefined ? undefined : mapIn(textOf("map") ?? "");
  const isSquare = map?.every((row) => row.length === map.length) && map.length > 0 && map.length <= MAX_SIZE;
  const city = resized(expected, isSquare ? (map?.length as number) : expected.size);
  city.budget = status?.budget ?? city.budget;
  city.turn = status?.turn ?? city.turn;
  const panels = new Map<number, Panels>();
  for (const { kind, at, text } of reports) {
    if ((kind === "short" || kind === "long") && at && Math.max(at.x, at.y) < city.size)
      panels.set(cellAt(city, at), { ...panels.get(cellAt(city, at)), [kind]: panelIn(settings, text) });
  }
  for (const cell of city.codes.keys()) {
    const { x, y } = pointOf(city, cell);
    const { short, long } = panels.get(cell) ?? {};
    const drawn = isSquare ? lettersOf(settings).indexOf(map?.[y]?.[x] ?? "") : -1;
    const named = [short?.code, long?.code].filter((code) => code !== undefined);
    const isKept = named.length === 0 || [...named, drawn].includes(city.codes[cell] as number);
    if (!isKept) city.codes[cell] = named[0] as number;
    const people = figureOf({ short, long }, "population", city.people[cell]);
    if (!isHome(city, cell)) city.people[cell] = 0;
    else city.people[cell] = people ?? (city.people[cell] as number);
  }
  const arePanelsOff =
    String(city.codes) === String(expected.codes) &&
    status?.population === peopleIn(expected) &&
    status.population !== peopleIn(city);
  if (arePanelsOff) for (const [cell, people] of expected.people.entries()) city.people[cell] = people;
  return { city, status, map, panels, arePanelsOff };
}

function sceneOf(
  trace: Trace,
  previous: Scene | undefined,
  start: City,
  changes: Step[],
  reports: Step[],
): Scene {
  const expected = copyCity(start);
  for (const step of changes) play(expected, step);
  const seen = observe(expected, reports);
  const { city, panels, status } = seen;
  const did = (kind: Step["kind"]): boolean => changes.some((step) => step.kind === kind);
  const isAllSeen = [...city.codes.keys()].every(
    (cell) => !isHome(city, cell) || figureOf(panels.get(cell), "population") !== undefined,
  );
  const isAsExpected = (status?.population ?? -1) === peopleIn(city) || (!status && !did("turn"));
  return {
    ...seen,
    trace,
    previous,
    changes,
    reports,
    expected,
    isKnown: isAllSeen || ((previous?.isKnown ?? true) && isAsExpected),
    hasBuilt: did("build") || (previous?.hasBuilt ?? false),
    hasDemolished: did("demolish") || (previous?.hasDemolished ?? false),
  };
}

function scenesOfTrace(rules: ClassicRules, trace: Trace): Scene[] {
  const { steps } = trace;
  const start = steps[0] && openedBy(rules, trace, steps[0]);
  const scenes: Scene[] = [];
  for (let at = 0; start && at < steps.length; ) {
    const take = (isChange: boolean): Step[] => {
      const from = at;
      while (at < steps.length && CHANGES.includes((steps[at] as Step).kind) === isChange) at++;
      return steps.slice(from, at);
    };
    const previous = scenes.at(-1);
    // The commands were chosen for a city of another size, and show nothing about this one.
    if (previous && hasWrongSize(previous)) break;
    scenes.push(sceneOf(trace, previous, previous?.city ?? start, take(true), take(false)));
  }
  return scenes;
}

export function hasWrongSize({ city, expected }: Scene): boolean {
  return city.size !== expected.size;
}

export function scenesOf(rules: ClassicRules, traces: readonly Trace[]): Scene[] {
  const scenes = traces.flatMap((trace) => scenesOfTrace(rules, trace));
  if (!scenes.some(({ arePanelsOff, previous }) => arePanelsOff && !previous)) return scenes;
  // Panels that misreport a city just loaded cannot be believed against the status later on.
  for (const scene of scenes) scene.isKnown &&= scene.status?.population === peopleIn(scene.city);
  return scenes;
}
