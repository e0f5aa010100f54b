// A turn, judged from the figures that the program itself gave just before it.
import { clamp } from "@simplecity/common/numbers";
import { applyToCity } from "@simplecity/engine/classic/actions";
import { type City, type ClassicRules, pointOf } from "@simplecity/engine/classic/state";
import { surveyOf } from "@simplecity/engine/classic/survey";
import {
  buildingName,
  cityPicture,
  type Fault,
  type Findings,
  mistake,
  simplestFit,
  withFaults,
} from "./findings.ts";
import { figureOf, type Scene, underRules } from "./scenes.ts";

const GROWTH_SUSPECTS = [
  [mistake("growth-not-batched")],
  [mistake("no-population-floor")],
  [mistake("no-capacity-cap", 1)],
];

type Turn = Scene & { previous: Scene };

function playedUnder({ previous }: Turn, rules: ClassicRules): City {
  const city = underRules(previous.city, rules);
  applyToCity(city, { type: "turn" });
  return city;
}

/** The homes whose population follows neither from their own panels nor from the handout. */
function strayHomes({ previous, city, expected }: Turn): { cell: number; growth: number; right: number }[] {
  return surveyOf(previous.city).homes.flatMap((cell) => {
    const growth = figureOf(previous.panels.get(cell), "growth");
    const capacity = figureOf(previous.panels.get(cell), "capacity");
    if (growth === undefined || capacity === undefined) return [];
    const grown = (previous.city.people[cell] as number) + growth;
    // A growth that passes the quota is the panel's fault, whether or not the turn then cuts it.
    const allowed = [
      clamp(grown, 0, Math.max(0, capacity)),
      ...(grown > capacity ? [grown] : []),
      expected.people[cell],
    ];
    return allowed.includes(city.people[cell]) ? [] : [{ cell, growth, right: allowed[0] as number }];
  });
}

/** `fitted` are the rules that its buildings seem to follow. */
export function judgeTurns(scenes: readonly Scene[], fitted: ClassicRules, findings: Findings): void {
  const turns = scenes.filter(
    (scene): scene is Turn =>
      scene.previous?.isKnown === true && scene.changes.length === 1 && scene.changes[0]?.kind === "turn",
  );
  const seen = turns.filter(({ isKnown, previous }) => isKnown && previous.panels.size > 0);
  const strays = seen.flatMap((turn) => strayHomes(turn).map((stray) => ({ turn, ...stray })));
  const fits = (faults: Fault[]): boolean =>
    seen.every(
      (turn) => String(playedUnder(turn, withFaults(fitted, faults)).people) === String(turn.city.people),
    );
  const causes = strays.length > 0 ? simplestFit(GROWTH_SUSPECTS, fits) : undefined;
  if (
    seen.some(({ previous }) =>
      surveyOf(previous.city).homes.some((cell) => figureOf(previous.panels.get(cell), "growth")),
    )
  )
    findings.saw("turn-growth");
  for (const { turn, cell, growth, right } of strays) {
    const { previous, city, reports } = turn;
    const at = pointOf(city, cell);
    const text = `${buildingName(city, cell)} had ${previous.city.people[cell]} people and a growth of ${growth}. After the turn it has ${city.people[cell]}, and should have ${right}.`;
    const shownBy = reports.filter(
      (step) => step.kind === "short" && step.at?.x === at.x && step.at.y === at.y,
    );
    findings.add("turn-growth", turn, text, { shownBy, picture: () => cityPicture(city, at), causes });
  }

  const paid = turns.filter(
    ({ status, previous }) => status?.budget !== undefined && previous.status?.revenue !== undefined,
  );
  if (paid.some(({ previous }) => previous.status?.revenue)) findings.saw("turn-revenue");
  const late = mistake("growth-before-revenue");
  const isLate = paid.every(
    ({ city, previous, status }) => city.budget - previous.city.budget === status?.revenue,
  );
  for (const turn of paid) {
    const { previous, city, expected } = turn;
    const revenue = previous.status?.revenue ?? 0;
    const shownBy = turn.reports.filter(({ kind }) => kind === "status");
    if (city.turn !== expected.turn)
      findings.add("turn-revenue", turn, `After turn ${previous.city.turn} comes turn ${city.turn}.`, {
        shownBy,
      });
    if (city.budget === previous.city.budget + revenue || city.budget === expected.budget) continue;
    const text = `With a budget of $${previous.city.budget} and a revenue of ${revenue}, the turn leaves $${city.budget}. It should leave $${previous.city.budget + revenue}.`;
    findings.add("turn-revenue", turn, text, { shownBy, causes: isLate ? [late] : undefined });
  }
}

/** For a run that has no panels to follow through from: the first total after a turn that is not the handout's. */
export function judgeUnsurveyedTurns(scenes: readonly Scene[], findings: Findings): void {
  const sum = ({ people }: City): number => people.reduce((total, each) => total + each, 0);
  for (const scene of scenes.filter(
    ({ changes, status, previous }) =>
      status && (previous?.isKnown ?? true) && changes.some(({ kind }) => kind === "turn"),
  )) {
    const { status, expected, city } = scene;
    const shownBy = scene.reports.filter(({ kind }) => kind === "status");
    if (sum(expected) > 0) findings.saw("turn-growth");
    if (expected.budget > (scene.previous?.city.budget ?? 0)) findings.saw("turn-revenue");
    if (status?.population !== undefined && status.population !== sum(expected))
      findings.add(
        "turn-growth",
        scene,
        `On turn ${city.turn} the population is ${status.population}, and should be ${sum(expected)}.`,
        { shownBy },
      );
    else if (city.budget !== expected.budget)
      findings.add(
        "turn-revenue",
        scene,
        `On turn ${city.turn} the budget is $${city.budget}, and should be $${expected.budget}.`,
        { shownBy },
      );
    else continue;
    return;
  }
}
