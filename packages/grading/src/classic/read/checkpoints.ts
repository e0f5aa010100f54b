// Reads a run as a sequence of cities. After each change the city is taken from the program's own reports, so
// that a wrong change is blamed once, and later commands are judged from the city that the program really has.
import { isHome } from "@simplecity/engine/classic/course-file";
import { buildingCode } from "@simplecity/engine/classic/settings";
import { type City, type ClassicRules, cellAt, pointOf, startCity } from "@simplecity/engine/classic/state";
import type { CommandKind } from "../converse/commands.ts";
import { isBlank, type PrintedReport } from "./figures.ts";
import { mapLetters } from "./map.ts";
import { openedBy, peopleIn, played } from "./play.ts";
import type { ClassicTrace, Step } from "./steps.ts";

interface PrintedMap {
  step: Step;
  /** Each cell's character, with a dot for an empty one. Undefined if no square could be read. */
  rows?: string[][];
}

export interface Panel extends PrintedReport {
  /**
   * The code of the building that it names. It is 0 for no building, and undefined for a name that is not
   * known.
   */
  code?: number;
}

/** The commands that changed the city, and then the reports that were asked for before the next change. */
export interface Checkpoint {
  trace: ClassicTrace;
  previous?: Checkpoint;
  changes: Step[];
  reports: Step[];
  /** The city that the handout's rules give, when these changes are made to the previous city. */
  expected: City;
  /** The city as the program's own reports describe it. */
  city: City;
  status?: PrintedReport;
  map?: PrintedMap;
  /** The panels of each cell, the long one first. */
  panels: Map<number, Panel[]>;
  /** The cells whose building a report confirms, and the homes whose population a report gives. */
  seenCells: Set<number>;
  seenHomes: Set<number>;
  /** Whether every home's population is known. */
  isKnown: boolean;
  /** Whether the populations are known, or at least nothing printed so far contradicts the expected ones. */
  isPlausible: boolean;
  /** The cells that have changed since the game began, each with the last command that changed it. */
  edits: ReadonlyMap<number, CommandKind>;
}

interface Context {
  rules: ClassicRules;
  reports: ReadonlyMap<Step, PrintedReport>;
  /** The kinds of panel that are known to misprint a home's people. */
  misprinting: Set<string>;
  /** Whether the map is known to draw other buildings than are there. */
  isMapWrong: boolean;
}

const CHANGES: readonly CommandKind[] = ["new", "load", "build", "demolish", "turn"];

function kindOf({ step, code }: Panel): string {
  return `${step.kind} ${code}`;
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

function panelsOf(city: City, steps: readonly Step[], { reports }: Context): Checkpoint["panels"] {
  const panels: Checkpoint["panels"] = new Map();
  for (const step of ["long", "short"].flatMap((kind) => steps.filter((each) => each.kind === kind))) {
    if (!step.at || Math.max(step.at.x, step.at.y) >= city.size) continue;
    const code = step.named ? buildingCode(step.named) : isBlank(step) ? 0 : undefined;
    const cell = cellAt(city, step.at);
    panels.set(cell, [...(panels.get(cell) ?? []), { step, absent: [], ...reports.get(step), code }]);
  }
  return panels;
}

/**
 * Updates the city's buildings from the reports, and returns the cells that they confirm. If any one report
 * shows the expected building, it is believed, and the reports that disagree are at fault.
 */
function settleBuildings(
  city: City,
  map: PrintedMap | undefined,
  panels: Checkpoint["panels"],
  { isMapWrong }: Context,
): Set<number> {
  const letters = mapLetters(city.rules.settings);
  const drawn = map?.rows?.flat().map((letter) => letters.indexOf(letter)) ?? [];
  const agrees = ({ code }: Panel, other: number | undefined): boolean =>
    code === undefined ? other !== 0 : code === other;
  // The map by itself may overrule the expected building only if the panels show that the map is reliable.
  const isMapSound =
    !isMapWrong &&
    [...panels.keys()].some((cell) => drawn[cell]) &&
    [...panels].every(([cell, own]) => own.some((panel) => agrees(panel, drawn[cell])));
  const seen = new Set<number>();
  for (const [cell, expected] of city.codes.entries()) {
    const own = panels.get(cell) ?? [];
    const onMap = (drawn[cell] ?? -1) >= 0 ? drawn[cell] : undefined;
    const isBorneOut = onMap === expected || own.some((panel) => agrees(panel, expected));
    const named = own.find(({ code }) => code !== undefined)?.code;
    const code = isBorneOut ? expected : (named ?? (isMapSound ? onMap : undefined));
    if (code === undefined) continue;
    city.codes[cell] = code;
    seen.add(cell);
  }
  return seen;
}

function settlePeople(city: City, panels: Checkpoint["panels"], { misprinting }: Context): Set<number> {
  const seen = new Set<number>();
  for (const cell of city.codes.keys()) {
    const given = (panels.get(cell) ?? []).flatMap((panel) =>
      misprinting.has(kindOf(panel)) ? [] : (panel.population ?? []),
    );
    if (!isHome(city, cell)) city.people[cell] = 0;
    else if (given.length > 0) {
      if (!given.includes(city.people[cell] as number)) city.people[cell] = given[0] as number;
      seen.add(cell);
    }
  }
  return seen;
}

function checkpointOf(
  context: Context,
  trace: ClassicTrace,
  start: City,
  previous: Checkpoint | undefined,
  steps: Step[],
): Checkpoint {
  const changes = steps.filter(({ kind }) => CHANGES.includes(kind));
  const reports = steps.slice(changes.length);
  const expected = played(start, context.rules, changes);
  const [statusStep, mapStep] = ["status", "map"].map((kind) => reports.find((step) => step.kind === kind));
  const status = statusStep && context.reports.get(statusStep);
  const map = mapStep && { step: mapStep, rows: mapStep.grid?.rows };
  const city = resized(expected, map?.rows?.length ?? expected.size);
  city.budget = status?.budget ?? city.budget;
  city.turn = status?.turn ?? city.turn;
  const panels = panelsOf(city, reports, context);
  const seenCells = settleBuildings(city, map, panels, context);
  const seenHomes = settlePeople(city, panels, context);
  const isAllSeen = [...city.codes.keys()].every((cell) => !isHome(city, cell) || seenHomes.has(cell));
  const hasTurn = changes.some(({ kind }) => kind === "turn");
  const { isKnown: wasKnown = true, isPlausible: wasPlausible = true } = previous ?? {};
  const total = status?.population;
  // If one home is wrong after a turn, a total that fits the unseen homes is only a coincidence.
  const isAsExpected = String(city.people) === String(expected.people);
  const addsUp = wasPlausible && total === peopleIn(city) && (isAsExpected || !hasTurn);
  const isKnown = isAllSeen || (total === undefined ? wasKnown && !hasTurn : addsUp);
  const isPlausible = isKnown || (wasPlausible && total === undefined && isAsExpected);
  const edits = new Map(previous?.edits);
  for (const { kind, at } of changes)
    if (at && start.codes[cellAt(start, at)] !== city.codes[cellAt(city, at)])
      edits.set(cellAt(city, at), kind);

  return {
    trace,
    previous,
    changes,
    reports,
    expected,
    city,
    status,
    map,
    panels,
    seenCells,
    seenHomes,
    isKnown,
    isPlausible,
    edits,
  };
}

function checkpointsOfTrace(
  context: Context,
  trace: ClassicTrace,
  most = Number.POSITIVE_INFINITY,
): Checkpoint[] {
  const { steps, files } = trace;
  const opened = steps[0] && openedBy(context.rules, files, steps[0]);
  if (!opened) return [];
  const isChange = (step: Step | undefined): boolean => step !== undefined && CHANGES.includes(step.kind);
  const starts = steps
    .filter((step, i) => isChange(step) && !isChange(steps[i - 1]))
    .map(({ index }) => index);
  const checkpoints: Checkpoint[] = [];
  for (const [i, from] of starts.slice(0, most).entries()) {
    const previous = checkpoints.at(-1);
    checkpoints.push(
      checkpointOf(context, trace, previous?.city ?? opened, previous, steps.slice(from, starts[i + 1])),
    );
  }
  return checkpoints;
}

/**
 * Finds the kinds of panel that misprint populations. In a newly loaded city whose status has the right total,
 * a panel that disagrees with the file must be wrong.
 */
function misprintsIn({ changes, city, expected, status, panels }: Checkpoint): string[] {
  const isAsLoaded =
    changes.length === 1 &&
    String(city.codes) === String(expected.codes) &&
    status?.population === peopleIn(expected);
  return [...(isAsLoaded ? panels : [])].flatMap(([cell, own]) =>
    own.filter(({ population = expected.people[cell] }) => population !== expected.people[cell]).map(kindOf),
  );
}

/** A map is wrong if it lacks a building that should be there, and that a panel names. */
function misdraws({ map, expected, panels }: Checkpoint): boolean {
  const letters = mapLetters(expected.rules.settings);
  const drawn = map?.rows?.length === expected.size ? map.rows.flat() : undefined;
  return (
    drawn !== undefined &&
    [...panels].some(([cell, own]) =>
      own.some(({ code }) => code && code === expected.codes[cell] && drawn[cell] !== letters[code]),
    )
  );
}

export function checkpointsOf(
  rules: ClassicRules,
  traces: readonly ClassicTrace[],
  reports: ReadonlyMap<Step, PrintedReport>,
): Checkpoint[] {
  const trusting: Context = { rules, reports, misprinting: new Set(), isMapWrong: false };
  const opening = traces.flatMap((trace) => checkpointsOfTrace(trusting, trace, 1));
  const misprinting = new Set(opening.flatMap(misprintsIn));
  const isMapWrong = opening.some(misdraws);
  return traces.flatMap((trace) => checkpointsOfTrace({ rules, reports, misprinting, isMapWrong }, trace));
}
