// Judges every rule of region's rubric but `input` from a program's runs.

import type { Employer, RegionRules } from "@simplecity/engine/region/land";
import { ZONES } from "@simplecity/engine/region/settings";
import { type Cause, type RuleCheck, type RuleChecks, unjudged } from "../../core/old-rubric.ts";
import { causes } from "./causes.ts";
import { GrowthFacts, grewFromNothing } from "./growth-facts.ts";
import { hidesPopulations, judgeFinalMap, judgeZoneTotals } from "./judge-analysis.ts";
import { judgeAreaBounds, judgeAreaTotals } from "./judge-area.ts";
import { earlyGrowth, judgeAllAtOnce, judgeNeighbors } from "./judge-neighbors.ts";
import { type Doubts, judgeOrder } from "./judge-order.ts";
import { judgePollution } from "./judge-pollution.ts";
import { judgePower } from "./judge-power.ts";
import { judgeAnyRectangle, judgeInitialMap } from "./judge-reading.ts";
import { judgeSupplies } from "./judge-supplies.ts";
import { judgeEveryStep, judgeRefresh, judgeStopping } from "./judge-timing.ts";
import type { Trace } from "./trace.ts";

const FOUR_NEIGHBORS = ["no-power-from-corners", "corners-not-counted"];

/** Corners that are left out both for power and for growth are one mistake. */
function withFourNeighbors(checks: RuleChecks): RuleChecks {
  const named = new Set(
    Object.values(checks).flatMap(({ violations }) => violations[0]?.causes?.map(({ id }) => id) ?? []),
  );
  if (!FOUR_NEIGHBORS.every((id) => named.has(id))) return checks;
  const joined = (cause: Cause): Cause[] =>
    FOUR_NEIGHBORS.includes(cause.id) ? causes("four-neighbors") : [cause];
  const renamed = (check: RuleCheck): RuleCheck => ({
    ...check,
    violations: check.violations.map((violation) => ({
      ...violation,
      causes: violation.causes?.flatMap(joined),
    })),
  });
  return Object.fromEntries(Object.entries(checks).map(([id, check]) => [id, renamed(check)]));
}

function judgeGrowth(facts: GrowthFacts): RuleChecks {
  const growth = earlyGrowth(facts);
  const supplies = judgeSupplies(facts);
  const checks: RuleChecks = {
    ...supplies.checks,
    "all-at-once": judgeAllAtOnce(facts, growth, supplies.early),
  };
  for (const zone of ZONES) {
    checks[`${zone}-power`] = judgePower(facts, zone, growth[zone].unpowered);
    checks[`${zone}-neighbors`] = judgeNeighbors(facts, zone, growth[zone]);
  }
  const isBroken = (id: string): boolean => (checks[id]?.violations.length ?? 0) > 0;
  const doubtsOf = (zone: Employer): Doubts => ({
    power: isBroken(`${zone}-power`),
    neighbors: isBroken(`${zone}-neighbors`),
    inPlace: growth[zone].inPlace.length > 0,
    everything: supplies.unlimited.includes(zone) || facts.cells[zone].some(grewFromNothing),
  });
  return withFourNeighbors({
    ...checks,
    ...judgeOrder(facts, { industrial: doubtsOf("industrial"), commercial: doubtsOf("commercial") }),
  });
}

/** Where no step's map is printed, that is why a rule cannot be judged, whatever else is missing. */
function withNoSteps(checks: RuleChecks): RuleChecks {
  const gap = unjudged("It prints no map of a step to judge this by.", "refresh");
  return Object.fromEntries(
    Object.entries(checks).map(([id, check]) => [
      id,
      check.gap?.verdict === "unjudged" ? { ...check, gap } : check,
    ]),
  );
}

export function judgeRegion(rules: RegionRules, traces: readonly Trace[]): RuleChecks {
  const square = traces.filter(({ probe }) => probe.purpose !== "shape");
  const facts = new GrowthFacts(
    rules,
    traces.filter(({ probe }) => !probe.purpose),
  );
  const areaTotals = judgeAreaTotals(square);
  const refresh = judgeRefresh(rules, square);
  const steps = { ...judgeGrowth(facts), stopping: judgeStopping(square, facts.cutOff) };
  const fromMaps: RuleChecks = {
    ...(refresh.gap?.verdict === "missing" ? withNoSteps(steps) : steps),
    ...judgePollution(square),
    "zone-totals": judgeZoneTotals(square),
    "area-totals": areaTotals,
  };
  const isHidden = hidesPopulations(square) !== undefined;
  const hidden: RuleCheck = {
    violations: [],
    gap: unjudged("Its maps show no populations to judge this by.", "final-map"),
  };
  const anyRectangle = judgeAnyRectangle(traces);
  const isAreaSound = !isHidden && areaTotals.violations.length + anyRectangle.violations.length === 0;
  return {
    ...(isHidden
      ? Object.fromEntries(
          Object.entries(fromMaps).map(([id, check]) => [
            id,
            check.gap?.verdict === "missing" ? { ...check, violations: [] } : hidden,
          ]),
        )
      : fromMaps),
    "initial-map": judgeInitialMap(rules.settings, traces),
    "any-rectangle": anyRectangle,
    refresh,
    "every-step": judgeEveryStep(square),
    "final-map": judgeFinalMap(square),
    "area-bounds": judgeAreaBounds(traces, isAreaSound),
  };
}
