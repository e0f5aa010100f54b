// Whether industry and commerce grow only while supplies last, and whether the printed figures follow the map.

import { counted } from "@simplecity/common/phrases";
import type { Employer, RegionRules } from "@simplecity/engine/region/land";
import { CODE } from "@simplecity/engine/region/settings";
import { type Region, suppliesOf } from "@simplecity/engine/region/state";
import {
  causedBy,
  missing,
  type RuleCheck,
  type RuleChecks,
  unjudged,
  type Violation,
} from "../../core/old-rubric.ts";
import { causes } from "./causes.ts";
import { atCell, inMove, lineOf, rowsOf } from "./evidence.ts";
import { type GrowthFacts, situationOf } from "./growth-facts.ts";
import { SUPPLY_RULES } from "./judge-power.ts";
import type { CellMove, Move } from "./moves.ts";
import { printedSupplies, type Supply } from "./printed-supplies.ts";

type Takes = RegionRules["takes"];

const MOST_TAKEN = 4;
const SOURCE = { workers: "residential", goods: "industrial" } as const;
const NOUN = { workers: "worker", goods: "good" } as const;

function under(takes: Takes, region: Region, supply: Supply): number {
  return suppliesOf({ ...region, rules: { ...region.rules, takes } })[supply];
}

function taking(takes: Takes, zone: Employer, supply: Supply, amount: number): Takes {
  return { ...takes, [zone]: { ...takes[zone], [supply]: amount } };
}

/** The moves in which a zone grew and left less than nothing. */
function overdrawn(moves: readonly Move[], takes: Takes, zone: Employer, supply: Supply): Move[] {
  return moves.filter(
    ({ grown, after }) =>
      takes[zone][supply] > 0 && grown[zone] > 0 && under(takes, after.region, supply) < 0,
  );
}

/** What a unit of a zone takes of one supply in this program, if one number accounts for all that it does. */
function measure(
  facts: GrowthFacts,
  moves: readonly Move[],
  takes: Takes,
  zone: Employer,
  supply: Supply,
): number | undefined {
  const other = supply === "workers" ? "goods" : "workers";
  // A run that ends with a ready cell waiting, and enough of all else, ran out of this.
  const exhausted = moves.filter(
    ({ isStill, cells, before }) =>
      isStill &&
      facts.cutOff.length === 0 &&
      under(takes, before.region, other) >= takes[zone][other] + Number(takes[zone][other] > 0) &&
      cells.some(
        (cell) =>
          cell.site.zone === zone &&
          cell.isReady &&
          cell.people === 0 &&
          cell.site.margin > 0 &&
          cell.site.codes.filter((code) => code === CODE.powerLine).length > 2 &&
          facts.grownIn.has(situationOf(cell)),
      ),
  );
  const fits = (amount: number): boolean => {
    const trial = taking(takes, zone, supply, amount);
    return (
      overdrawn(moves, trial, zone, supply).length === 0 &&
      exhausted.every(({ before }) => amount > 0 && under(trial, before.region, supply) < amount)
    );
  };
  const amounts = Array.from({ length: MOST_TAKEN + 1 }, (_, amount) => MOST_TAKEN - amount);
  return [takes[zone][supply], ...amounts].find(fits);
}

function judgeFigure(facts: GrowthFacts, measured: Takes, supply: Supply): RuleCheck {
  const printed = facts.traces.flatMap((trace) =>
    [...printedSupplies(trace)[supply]].map(([state, figure]) => ({ trace, state, figure })),
  );
  const wrongUnder = (takes: Takes): typeof printed =>
    printed.filter(({ state, figure }) => figure.value !== under(takes, state.region, supply));
  const { takes } = facts.rules;
  // A figure that follows from what the program's own zones take is not a second mistake. Nor is stopping at 0.
  const follows = [takes, measured].some((each) =>
    wrongUnder(each).every(
      ({ state, figure }) => figure.value === 0 && under(each, state.region, supply) < 0,
    ),
  );
  const violations = (follows ? [] : wrongUnder(takes)).map(({ trace, state, figure }): Violation => {
    const { residential, industrial, commercial } = state.region.totals;
    const holds =
      supply === "workers"
        ? `${residential} residents, ${industrial} industry and ${commercial} commerce`
        : `${industrial} industry and ${commercial} commerce`;
    return {
      evidence: () => ({
        text: `For step ${state.step} it printed ${lineOf(trace, figure)}. Its own map has ${holds}, which leaves ${counted(suppliesOf(state.region)[supply], NOUN[supply])}.`,
        picture: { panels: [{ title: "Yours", rows: rowsOf(state.region) }], marked: [] },
        run: trace.run,
        step: state.step,
      }),
    };
  });
  if (!facts.traces.some(({ reading }) => reading[supply].length > 0))
    return { violations, gap: missing(`It never prints the available ${supply}.`) };
  if (facts.losesPeople && violations.length > 0)
    return {
      violations: [],
      gap: unjudged("Its maps lose people, so they cannot be held against the figure.", "all-at-once"),
    };
  const isShown = printed.some(({ state }) => state.region.totals[SOURCE[supply]] > 0);
  return {
    violations,
    gap: isShown
      ? undefined
      : unjudged(
          `No map that was printed with the figure has any ${supply}.`,
          `${SOURCE[supply]}-power`,
          "refresh",
          "residential-power",
        ),
  };
}

function growersOf(move: Move, zone: Employer): CellMove["site"][] {
  return move.cells.filter(({ site, grewBy }) => site.zone === zone && grewBy > 0).map(({ site }) => site);
}

export interface SupplyChecks {
  checks: RuleChecks;
  /** Supplies that were used in the step that made them. */
  early: Violation[];
  /** The zones that never wait for anything. */
  unlimited: Employer[];
}

export function judgeSupplies(facts: GrowthFacts): SupplyChecks {
  const { takes } = facts.rules;
  // With no commerce, every worker who is gone went to industry.
  const industryOnly = facts.moves.filter(({ after }) => after.region.totals.commercial === 0);
  const withCommerce = facts.moves.filter(({ trace }) =>
    trace.probe.plan.grid.some((row) => row.includes(CODE.commercial)),
  );
  let measured = takes;
  const amountOf = (moves: readonly Move[], zone: Employer, supply: Supply): number | undefined => {
    const amount = measure(facts, moves, measured, zone, supply);
    measured = taking(measured, zone, supply, amount ?? takes[zone][supply]);
    return amount;
  };
  const jobs = amountOf(industryOnly, "industrial", "workers");
  const shopGoods = amountOf(withCommerce, "commercial", "goods");
  const shopJobs =
    jobs === undefined || jobs === 0 ? undefined : amountOf(withCommerce, "commercial", "workers");
  const figures = {
    workers: judgeFigure(facts, measured, "workers"),
    goods: judgeFigure(facts, measured, "goods"),
  };

  const overspent = (moves: readonly Move[], zone: Employer, supply: Supply, by: Takes): Violation[] => {
    const own = takes[zone][supply];
    // Growth that keeps within a wrong printed figure is that figure's fault.
    const isWithinPrinted = ({ printed, grown, kind }: Move): boolean =>
      figures[supply].violations.length > 0 &&
      (kind !== "step" || (printed[supply] ?? 0) + grown[SOURCE[supply]] >= grown[zone] * own);
    const trial = taking(by, zone, supply, own);
    return overdrawn(moves, trial, zone, supply)
      .filter((move) => !isWithinPrinted(move))
      .map((move) =>
        inMove(move, growersOf(move, zone), () => {
          const start = Math.max(0, under(trial, move.before.region, supply));
          return `the ${zone} zone grew by ${move.grown[zone]}, which takes ${counted(move.grown[zone] * own, NOUN[supply])}. The map before had ${start} available.`;
        }),
      );
  };
  const starved = (zone: Employer): Violation[] =>
    facts.starved[zone].map((cell) =>
      atCell(
        cell,
        () =>
          `was ready and did not grow, though there were ${counted(cell.move.supplies.workers, "worker")}${zone === "commercial" ? ` and ${counted(cell.move.supplies.goods, "good")}` : ""}.`,
      ),
    );
  const gapOf = (zone: Employer): RuleCheck["gap"] => {
    const cells = facts.cells[zone];
    const isShown =
      cells.some(({ grewBy }) => grewBy > 0) &&
      cells.some((cell) => cell.isReady && cell.grewBy === 0 && !facts.hasSupplies(cell));
    return isShown
      ? undefined
      : unjudged(
          `The ${zone} zone was not seen both growing and running short.`,
          `${zone}-power`,
          ...SUPPLY_RULES[zone],
        );
  };

  const jobsCause =
    jobs === 0
      ? "industry-needs-no-workers"
      : jobs === 1
        ? "one-worker-industry"
        : "industry-takes-other-workers";
  const industry = [...overspent(industryOnly, "industrial", "workers", takes), ...starved("industrial")];
  const shopsWithoutWorkers = withCommerce.filter(
    ({ after }) => shopJobs !== undefined || after.region.totals.industrial === 0,
  );
  const commerce = [
    ...causedBy(
      overspent(withCommerce, "commercial", "goods", measured),
      shopGoods === 0 ? causes("commerce-needs-no-goods") : undefined,
    ),
    ...causedBy(
      overspent(shopsWithoutWorkers, "commercial", "workers", measured),
      shopJobs === 0 ? causes("commerce-needs-no-workers") : undefined,
    ),
    // Workers that industry takes too many of are not commerce's fault.
    ...(facts.starved.industrial.length > 0 ? [] : starved("commercial")),
  ];

  const usedAtOnce = (moves: readonly Move[], supply: Supply, isMeasured: boolean): Violation[] =>
    moves.flatMap((move) => {
      const start = under(measured, move.before.region, supply);
      const end = under(measured, move.after.region, supply);
      const used = start + move.grown[SOURCE[supply]] - end;
      const isWithinPrinted = figures[supply].violations.length > 0 && (move.printed[supply] ?? 0) >= used;
      const isEarly = isMeasured && used > Math.max(0, start) && end >= 0;
      if (move.kind !== "step" || !isEarly || isWithinPrinted) return [];
      const sites = [
        ...(supply === "workers" ? growersOf(move, "industrial") : []),
        ...growersOf(move, "commercial"),
      ];
      const text = (): string =>
        `growth took ${counted(used, NOUN[supply])}, though only ${Math.max(0, start)} ${start === 1 ? "was" : "were"} available when the step began.`;
      return [inMove(move, sites, text, causes(`new-${supply}-used-at-once`))];
    });
  // Supplies that never come from nothing, but are spent before they could be, are used at once.
  const needsSource = (zone: Employer, supply: Supply): boolean =>
    facts.moves.every(
      ({ after }) => after.region.totals[SOURCE[supply]] > 0 || after.region.totals[zone] === 0,
    );
  return {
    checks: {
      ...figures,
      "industrial-supplies": {
        violations: causedBy(
          industry,
          jobs === undefined || jobs === takes.industrial.workers ? undefined : causes(jobsCause),
        ),
        gap: gapOf("industrial"),
      },
      "commercial-supplies": { violations: commerce, gap: gapOf("commercial") },
    },
    early: [
      ...usedAtOnce(
        shopJobs ? facts.moves : industryOnly,
        "workers",
        jobs === undefined ? industry.length === 0 && needsSource("industrial", "workers") : jobs > 0,
      ),
      ...usedAtOnce(
        facts.moves,
        "goods",
        shopGoods !== undefined || (commerce.length === 0 && needsSource("commercial", "goods")),
      ),
    ],
    unlimited: [
      ...(jobs === 0 ? (["industrial"] as const) : []),
      ...(shopGoods === 0 && !shopJobs ? (["commercial"] as const) : []),
    ],
  };
}
