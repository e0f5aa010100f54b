// Which cells grow when not all of them can.
import { EDGES } from "@simplecity/engine/core/grid";
import type { Employer } from "@simplecity/engine/region/land";
import { CODE } from "@simplecity/engine/region/settings";
import { type Cause, causedBy, type RuleCheck, type RuleChecks, unjudged } from "../../core/old-rubric.ts";
import { causes } from "./causes.ts";
import { atCell, cellName, inMove } from "./evidence.ts";
import { type GrowthFacts, isUndisturbed, leftAfter, situationOf } from "./growth-facts.ts";
import type { CellMove } from "./moves.ts";

const EMPLOYERS: readonly Employer[] = ["industrial", "commercial"];
const HIDDEN_BY = [
  "industrial-supplies",
  "commercial-supplies",
  "industrial-power",
  "commercial-power",
  "workers",
  "goods",
  "residential-power",
  "refresh",
];

/** What other faults leave in doubt about a zone. */
export interface Doubts {
  power: boolean;
  neighbors: boolean;
  inPlace: boolean;
  /** Its cells do not compete at all, or grow for no reason that can be seen. */
  everything: boolean;
}

/** A cell that grew and one that waited, as the sign of the first less the second. NaN is a sign that is in doubt. */
interface Contest {
  winner: CellMove;
  loser: CellMove;
  people: number;
  around: number;
  populated: number;
  x: number;
  y: number;
}

/** One part of a way to rank cells. It gives more than 0 if it prefers the winner. */
type Criterion = [id: string | undefined, prefers: (contest: Contest) => number];

const CRITERIA: readonly (readonly Criterion[])[] = [
  [
    [undefined, ({ people }) => people],
    ["smaller-population-first", ({ people }) => -people],
    ["population-ignored", () => 0],
  ],
  [
    [undefined, ({ around }) => around],
    ["ties-ignore-neighbors", () => 0],
    ["ties-count-neighbors", ({ populated }) => populated],
  ],
  [
    [undefined, ({ x, y }) => -y || -x],
    ["columns-before-rows", ({ x, y }) => -x || -y],
    ["ties-prefer-larger-x", ({ x, y }) => -y || x],
    ["ties-prefer-larger-y", ({ x, y }) => y || -x],
    ["ties-prefer-larger-y ties-prefer-larger-x", ({ x, y }) => y || x],
  ],
];

const RANKINGS = CRITERIA.reduce<Criterion[][]>(
  (all, options) => all.flatMap((ranking) => options.map((option) => [...ranking, option])),
  [[]],
);

function breaks(ranking: readonly Criterion[], contest: Contest): boolean {
  return (ranking.map(([, prefers]) => prefers(contest)).find((sign) => sign !== 0) ?? 0) < 0;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The least and the most that the program can have made of a cell's neighbors. */
function rangeOf(
  { site, around, aroundAfter }: CellMove,
  doubts: Doubts,
  value: (people: number) => number,
): [number, number] {
  const certain = !doubts.neighbors ? around : site.margin > 1 ? around.slice(0, EDGES.length) : [];
  return [sum(certain.map(value)), sum((doubts.inPlace ? aroundAfter : around).map(value))];
}

function signBetween([least, most]: [number, number], [otherLeast, otherMost]: [number, number]): number {
  if (least > otherMost || most < otherLeast) return Math.sign(least - otherLeast);
  return least === most && otherLeast === otherMost ? 0 : Number.NaN;
}

/** The ready cells that waited, and that the program itself would have called ready. */
function losersOf(facts: GrowthFacts, zone: Employer, doubts: Doubts): CellMove[] {
  if (doubts.everything) return [];
  const amid = ({ people, around }: CellMove): string => `${people} ${around}`;
  const grownAmid = new Set(
    facts.cells[zone]
      .filter(
        (cell) => cell.grewBy === 1 && cell.move.kind === "step" && (!doubts.inPlace || isUndisturbed(cell)),
      )
      .map(amid),
  );
  return facts.cells[zone].filter((cell) => {
    if (
      !cell.isReady ||
      cell.grewBy !== 0 ||
      cell.move.kind !== "step" ||
      !facts.grownIn.has(situationOf(cell))
    )
      return false;
    const { codes, margin } = cell.site;
    if (cell.people === 0 && cell.isPowered)
      return !doubts.power || (margin > 1 && codes.slice(0, EDGES.length).includes(CODE.powerLine));
    return (
      !doubts.neighbors ||
      (margin > 1 && grownAmid.has(amid(cell)) && (!doubts.inPlace || isUndisturbed(cell)))
    );
  });
}

/** One of each kind. */
function contestsOf(losers: readonly CellMove[], doubts: Doubts): Contest[] {
  const contests = new Map<string, Contest>();
  const ranges = new Map<CellMove, [number, number][]>();
  const rangesOf = (cell: CellMove): [number, number][] => {
    const known = ranges.get(cell) ?? [
      rangeOf(cell, doubts, (people) => people),
      rangeOf(cell, doubts, Math.sign),
    ];
    ranges.set(cell, known);
    return known;
  };
  for (const loser of losers) {
    for (const winner of loser.move.cells) {
      if (winner.site.zone !== loser.site.zone || winner.grewBy !== 1 || !winner.isReady) continue;
      const [around = 0, populated = 0] = rangesOf(winner).map((range, i) =>
        signBetween(range, rangesOf(loser)[i] as [number, number]),
      );
      const people = Math.sign(winner.people - loser.people);
      const x = Math.sign(winner.site.x - loser.site.x);
      const y = Math.sign(winner.site.y - loser.site.y);
      const key = `${people} ${around} ${populated} ${x} ${y}`;
      if (!contests.has(key)) contests.set(key, { winner, loser, people, around, populated, x, y });
    }
  }
  return [...contests.values()];
}

/** The faults that every ranking that fits has. */
function causesOf(contests: readonly Contest[]): Cause[] | undefined {
  const fitting = RANKINGS.filter((ranking) => !contests.some((contest) => breaks(ranking, contest))).map(
    (ranking) => ranking.flatMap(([id]) => id?.split(" ") ?? []),
  );
  const ids = fitting[0]?.filter((id) => fitting.every((other) => other.includes(id)));
  const isReadingOrder = String(ids) === "population-ignored,ties-ignore-neighbors";
  return ids && causes(...(isReadingOrder ? ["served-in-reading-order"] : ids));
}

function whyFirst({ winner, loser, people, around }: Contest): string {
  if (people < 0) return `has the larger population (${loser.people} against ${winner.people})`;
  if (around < 0)
    return `has as many people, and more around it (${sum(loser.around)} against ${sum(winner.around)})`;
  return `ties with it, and has the smaller ${loser.site.y < winner.site.y ? "y" : "x"}`;
}

function judgeGrowthOrder(losers: Record<Employer, CellMove[]>, doubts: Record<Employer, Doubts>): RuleCheck {
  const handout = RANKINGS[0] as Criterion[];
  const contests = EMPLOYERS.map((zone) => contestsOf(losers[zone], doubts[zone]));
  const readingOrder = contests.map(causesOf).find((named) => named?.[0]?.id === "served-in-reading-order");
  const violations = contests.flatMap((own) => {
    const broken = own.filter((contest) => breaks(handout, contest)).sort((a, b) => a.people - b.people);
    const found = broken.map((contest) => {
      const { winner, loser } = contest;
      const text = (): string =>
        `${cellName(winner.site)} grew while ${cellName(loser.site)} waited, which ${whyFirst(contest)}.`;
      return inMove(winner.move, [winner.site, loser.site], text);
    });
    // One zone may show only a part of what the other shows whole.
    const isReadingOrder = readingOrder && own.every(({ x, y }) => (-y || -x) > 0);
    return causedBy(found, isReadingOrder ? readingOrder : causesOf(own));
  });
  const isShown = contests.flat().some(({ people, around }) => people !== 0 || around > 0);
  return {
    violations,
    gap: isShown
      ? undefined
      : unjudged("Cells of different rank were never seen to compete.", ...HIDDEN_BY, "industrial-neighbors"),
  };
}

function judgeCommerceFirst(facts: GrowthFacts, losers: Record<Employer, CellMove[]>): RuleCheck {
  const { rules } = facts;
  const takes = rules.takes.commercial;
  const lostToIndustry = (cell: CellMove): boolean => {
    const { move } = cell;
    const goods = Math.min(move.supplies.goods, move.printed.goods ?? Number.POSITIVE_INFINITY);
    const workers = move.printed.workers ?? move.supplies.workers;
    return (
      move.grown.industrial > 0 &&
      leftAfter(rules, move, "goods", goods) >= takes.goods &&
      workers >= (move.grown.commercial + 1) * takes.workers &&
      leftAfter(rules, move, "workers", workers) < takes.workers
    );
  };
  // A program that leaves shops waiting even with workers to spare is not showing a preference.
  const isStarved =
    facts.starved.commercial.length > 0 || facts.delayed.some(({ site }) => site.zone === "commercial");
  const violations = (isStarved ? [] : losers.commercial.filter(lostToIndustry)).map((cell) =>
    atCell(
      cell,
      () => "was ready and had goods, but the workers went to industry.",
      causes("industry-first"),
    ),
  );
  const jobs = rules.takes.industrial.workers;
  const lostToCommerce = ({ move }: CellMove): boolean =>
    move.supplies.workers >= (move.grown.industrial + 1) * jobs &&
    leftAfter(rules, move, "workers", move.supplies.workers) < jobs;
  // Such a program cannot be shown wrong, so it is right only if shops took workers that industry could have had.
  const isShown = losers.industrial.some(
    (cell) => cell.move.grown.commercial > 0 && (!isStarved || lostToCommerce(cell)),
  );
  return {
    violations,
    gap: isShown
      ? undefined
      : unjudged("Commerce and industry were never seen to compete for workers.", ...HIDDEN_BY),
  };
}

export function judgeOrder(facts: GrowthFacts, doubts: Record<Employer, Doubts>): RuleChecks {
  const losers = {
    industrial: losersOf(facts, "industrial", doubts.industrial),
    commercial: losersOf(facts, "commercial", doubts.commercial),
  };
  return {
    "growth-order": judgeGrowthOrder(losers, doubts),
    "commerce-first": judgeCommerceFirst(facts, losers),
  };
}
