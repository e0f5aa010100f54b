// Random cases.
import { clamp, EDGES, type Point } from "../../core/grid.ts";
import type { Drafting } from "../../grading/gradable.ts";
import type { TestInput } from "../../grading/program.ts";
import { classicRules } from "../rules.ts";
import { BUILDINGS, type ClassicSettings } from "../settings.ts";
import { type City, startCity } from "../state.ts";
import { surveyOf } from "../survey.ts";
import { Script } from "./script.ts";

type Classic = Drafting<ClassicSettings>;

/** Building codes to draw from: an even mix, then towns rich in health, in homes, and in gold. */
const MIXES = ["123456", "1122555663", "15556666334", "1244556"];

export function randomCity({ settings, dice }: Classic, size: number, percentBuilt: number): City {
  const city = startCity({ size }, classicRules(settings));
  const mix = [...dice.pick(MIXES)].map(Number);
  for (const cell of city.codes.keys()) if (dice.chance(percentBuilt)) city.codes[cell] = dice.pick(mix);
  const { homes, strength } = surveyOf(city);
  const fullest = dice.pick([10, 40, 100, 110]);
  for (const home of homes)
    city.people[home] = dice.between(0, Math.ceil(((strength[home] as number) * fullest) / 100));
  city.budget = settings.buildings[dice.pick(BUILDINGS)].cost * dice.pick([1, 1, 3, 20]);
  city.turn = dice.between(1, 120);
  return city;
}

/** Mostly beside what is built, since that is where the rules bite; else at an edge, or anywhere. */
function spotIn(script: Script, { dice }: Classic): Point {
  const last = script.city.size - 1;
  const { built } = script;
  const coordinate = (): number => dice.pick([0, last, dice.between(0, last), dice.between(0, last)]);
  if (built.length === 0 || dice.chance(25)) return { x: coordinate(), y: coordinate() };
  const [{ x, y }, step] = [dice.pick(built), dice.pick(EDGES)];
  return { x: clamp(x + step.x, 0, last), y: clamp(y + step.y, 0, last) };
}

function play(script: Script, drafting: Classic, commands: number): TestInput {
  const { dice } = drafting;
  const standing = (): Point =>
    script.built.length > 0 && dice.chance(90) ? dice.pick(script.built) : spotIn(script, drafting);
  const build = (at: Point): Script =>
    script.build(
      dice.pick(script.affordable.length > 0 && dice.chance(85) ? script.affordable : BUILDINGS),
      at,
    );
  script.status();
  for (let i = 0; i < commands; i++) {
    const roll = dice.between(0, 99);
    if (roll < 30) build(spotIn(script, drafting));
    else if (roll < 55) script.turns(dice.between(1, 2));
    else if (roll < 82) script.info(standing(), dice.pick(["short", "long", "long"]));
    else if (roll < 95) {
      const at = standing();
      script.demolish(at).status();
      if (dice.chance(50)) build(at).info(at, "long");
    } else script.map();
  }
  return script
    .turns()
    .map()
    .save(`after-${dice.fileName("txt")}`)
    .quit();
}

export function newCitySize({ settings, dice }: Classic): number {
  return 2 * dice.between(settings.smallestSize / 2, settings.largestSize / 2);
}

/** A new game, begun as anyone must begin it. */
function newTown(drafting: Classic): Script {
  const size = newCitySize(drafting);
  const [x, y] = [drafting.dice.between(0, size - 2), drafting.dice.between(0, size - 2)];
  return Script.fresh(classicRules(drafting.settings), size)
    .build("house", { x, y })
    .build("clinic", { x: x + 1, y })
    .build("silverMine", { x, y: y + 1 });
}

export function smallClassicCase(drafting: Classic): TestInput {
  const { dice } = drafting;
  const script = dice.chance(15)
    ? newTown(drafting)
    : Script.loading(randomCity(drafting, dice.between(3, 4), 55), dice.fileName("txt"));
  return play(script, drafting, 5);
}

export function longClassicCase(drafting: Classic, index: number): TestInput {
  const { dice, settings } = drafting;
  if (index % 3 === 0) return play(newTown(drafting).turns(12), drafting, 90);
  const size = index % 6 === 1 ? settings.largestSize : newCitySize(drafting);
  return play(
    Script.loading(randomCity(drafting, size, dice.pick([30, 60, 95])), dice.fileName("txt")),
    drafting,
    60,
  );
}
