// Why a ready cell did not grow. Most of region's rules can hold one back, so each is blamed only where the
// program's own behavior elsewhere rules out the others.
import type { RegionRules, Supplies } from "@simplecity/engine/region/land";
import { ZONES, type Zone } from "@simplecity/engine/region/settings";
import { type CellMove, type Move, movesOf } from "./moves.ts";
import type { Trace } from "./trace.ts";

const SPARE_SUPPLIES = 2;

/** All that the handout lets a cell's readiness depend on. */
export function situationOf({ site, people, isPowered, qualified }: CellMove): string {
  return `${site.zone} ${people} ${people === 0 && isPowered ? "powered" : qualified}`;
}

/** All that any program's readiness could depend on: the cell, and the eight around it. */
function surroundingsOf({ site, people, around }: CellMove): string {
  return `${site.zone} ${people} ${around} ${site.codes} ${site.margins.map((margin) => Math.min(margin, 2))}`;
}

export function isUndisturbed({ around, aroundAfter }: CellMove): boolean {
  return around.every((people, i) => people === aroundAfter[i]);
}

/** An empty cell that grew with no line beside it, and nobody to spread from. */
export function grewFromNothing({ people, grewBy, isPowered, aroundAfter, site }: CellMove): boolean {
  return people === 0 && grewBy > 0 && !isPowered && (!site.isReachable || !aroundAfter.some(Boolean));
}

export function byZone<Value>(make: (zone: Zone) => Value): Record<Zone, Value> {
  return Object.fromEntries(ZONES.map((zone) => [zone, make(zone)])) as Record<Zone, Value>;
}

/** What is left of a supply once this move's growth has taken its share. */
export function leftAfter(
  { takes }: RegionRules,
  { grown }: Move,
  supply: keyof Supplies,
  start: number,
): number {
  return start - grown.industrial * takes.industrial[supply] - grown.commercial * takes.commercial[supply];
}

/** Whether the program's own numbers say at which step it stopped. Its last step may show only in its final map. */
function isEndCounted({ before, trace: { states, probe } }: Move): boolean {
  return before.step !== undefined || (probe.plan.refreshRate === 1 && (states.at(-2)?.step ?? 0) > 2);
}

export class GrowthFacts {
  readonly moves: Move[];
  readonly cells: Record<Zone, CellMove[]>;
  /** Ready cells that waited, and then grew with nothing changed around them. */
  readonly delayed: CellMove[] = [];
  /** Ready cells that had supplies and did not grow, though the program grows cells just like them. */
  readonly starved = byZone<CellMove[]>(() => []);
  /** Cells that were about to grow when the program stopped. */
  readonly cutOff: CellMove[];
  /** Cells whose staying as they were can be put down to the program's idea of readiness, whether they were ready or not. */
  readonly stayed: Record<Zone, CellMove[]>;
  /** The situations in which the program has grown a cell. */
  readonly grownIn = new Set<string>();
  /** Whether its maps lose people, in which case a cell that seems to have stayed may have grown and lost it again. */
  readonly losesPeople: boolean;
  private readonly shortages = byZone(() => new Map<Move, boolean>());

  constructor(
    readonly rules: RegionRules,
    readonly traces: readonly Trace[],
  ) {
    this.moves = traces.flatMap(movesOf);
    const all = this.moves.flatMap(({ cells }) => cells);
    this.cells = byZone((zone) => all.filter(({ site }) => site.zone === zone));
    const growers = all.filter(({ grewBy, move }) => grewBy > 0 && move.kind === "step");
    for (const cell of growers) this.grownIn.add(situationOf(cell));
    this.losesPeople = all.some(({ grewBy }) => grewBy < 0);
    const supplied = this.losesPeople
      ? []
      : all.filter((cell) => cell.grewBy === 0 && this.hasSupplies(cell));
    this.cutOff = this.findCutOff(supplied);
    const idle = supplied.filter(({ move }) => move.kind !== "stop" || this.cutOff.length === 0);
    const explained = this.sortWaits(idle, growers.filter(isUndisturbed));
    this.stayed = byZone((zone) =>
      idle.filter((cell) => cell.site.zone === zone && !explained.has(cell) && this.hadItsChance(cell)),
    );
  }

  /** By the handout's count and by the program's own, with `spare` more than the cell takes. */
  hasSupplies({ site, move }: CellMove, spare = 0): boolean {
    if (site.zone === "residential") return true;
    const takes = this.rules.takes[site.zone];
    return (["workers", "goods"] as const).every((supply) => {
      const start = Math.min(move.supplies[supply], move.printed[supply] ?? Number.POSITIVE_INFINITY);
      return takes[supply] === 0 || leftAfter(this.rules, move, supply, start) >= takes[supply] + spare;
    });
  }

  private findCutOff(supplied: readonly CellMove[]): CellMove[] {
    const passed = supplied.filter(({ move, isReady }) => isReady && move.kind !== "stop");
    const passedOver = new Set(passed.map(situationOf));
    // A zone that is passed over in mid-run may be at the end too.
    const unreliable = new Set<Zone>(
      passed.flatMap((cell) =>
        cell.site.zone !== "residential" && cell.site.margin > 1 && this.grownIn.has(situationOf(cell))
          ? cell.site.zone
          : [],
      ),
    );
    const cells = supplied.filter(
      (cell) =>
        cell.move.kind === "stop" &&
        isEndCounted(cell.move) &&
        cell.isReady &&
        cell.site.margin > 1 &&
        this.hasSupplies(cell, SPARE_SUPPLIES) &&
        this.grownIn.has(situationOf(cell)) &&
        !passedOver.has(situationOf(cell)) &&
        !unreliable.has(cell.site.zone),
    );
    // One run is enough from a program that never passes a cell over.
    const enough = passed.length === 0 ? 1 : Math.min(2, this.traces.length);
    return new Set(cells.map(({ move }) => move)).size >= enough ? cells : [];
  }

  /** Finds the waits that readiness cannot explain. */
  private sortWaits(idle: readonly CellMove[], growers: readonly CellMove[]): Set<CellMove> {
    const grownAmid = new Set(growers.map(surroundingsOf));
    const grownAt = new Map<CellMove["site"], Set<string>>();
    for (const cell of growers)
      grownAt.set(cell.site, (grownAt.get(cell.site) ?? new Set()).add(surroundingsOf(cell)));
    const waits = idle.filter((cell) => cell.isReady && grownAmid.has(surroundingsOf(cell)));
    const grewLater = (cell: CellMove): boolean => grownAt.get(cell.site)?.has(surroundingsOf(cell)) ?? false;
    for (const zone of ZONES) {
      // Where cells grow for no reason that can be seen, what lies around them is not all that matters.
      const own = this.cells[zone].some(grewFromNothing)
        ? []
        : waits.filter(({ site }) => site.zone === zone);
      const late = own.filter(grewLater);
      const isOneAtATime =
        late.length > 0 && late.every(({ move }) => move.kind !== "step" || move.grown[zone] <= 1);
      const isPace =
        zone === "residential" ||
        this.delayed.length > 0 ||
        (isOneAtATime && own.every(({ move }) => !move.isStill));
      if (isPace) for (const cell of late) this.delayed.push(cell);
      else this.starved[zone] = own;
    }
    return new Set([
      ...(this.delayed.length > 0 ? waits : waits.filter(grewLater)),
      ...this.starved.industrial,
      ...this.starved.commercial,
    ]);
  }

  /** Whether the program would have grown a cell had it thought it ready. */
  private hadItsChance({ site, move }: CellMove): boolean {
    if (this.delayed.length > 0 && !(move.isStill && move.after.region === move.trace.states.at(-1)?.region))
      return false;
    if (this.starved[site.zone].length === 0) return true;
    // It counts its supplies in its own way. They lasted only if it grew this zone, and left out no cell of a kind that it grows.
    return move.kind === "step" && move.grown[site.zone] > 0 && !this.isShort(move, site.zone);
  }

  private isShort(move: Move, zone: Zone): boolean {
    const isShort =
      this.shortages[zone].get(move) ??
      move.cells.some(
        (cell) =>
          cell.site.zone === zone && cell.isReady && cell.grewBy === 0 && this.grownIn.has(situationOf(cell)),
      );
    this.shortages[zone].set(move, isShort);
    return isShort;
  }
}
