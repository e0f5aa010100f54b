// Generates random test cases for classic.
import { clamp } from "@simplecity/common/numbers";
import { classicRules } from "@simplecity/engine/classic/rules";
import { BUILDINGS, type ClassicSettings } from "@simplecity/engine/classic/settings";
import { type City, startCity } from "@simplecity/engine/classic/state";
import { surveyOf } from "@simplecity/engine/classic/survey";
import { EDGES, type Point } from "@simplecity/engine/core/grid";
import type { CaseOptions } from "../core/gradable.ts";
import type { TestInput } from "../core/program.ts";
import { TranscriptBuilder } from "./script.ts";

export type ClassicCaseOptions = CaseOptions<ClassicSettings>;

/**
 * Building codes to draw from: an even mix, then mixes with many health buildings, many homes and many gold
 * mines.
 */
const MIXES = ["123456", "1122555663", "15556666334", "1244556"];

export function randomCity({ settings, rng }: ClassicCaseOptions, size: number, percentBuilt: number): City {
  const city = startCity({ size }, classicRules(settings));
  const mix = [...rng.pick(MIXES)].map(Number);
  for (const cell of city.codes.keys()) if (rng.chance(percentBuilt)) city.codes[cell] = rng.pick(mix);
  const { homes, strength } = surveyOf(city);
  const fullest = rng.pick([10, 40, 100, 110]);
  for (const home of homes)
    city.people[home] = rng.between(0, Math.ceil(((strength[home] as number) * fullest) / 100));
  city.budget = settings.buildings[rng.pick(BUILDINGS)].cost * rng.pick([1, 1, 3, 20]);
  city.turn = rng.between(1, 120);
  return city;
}

/**
 * Picks a cell. It is usually beside a building, since most rules are about neighbors, and otherwise often on
 * an edge.
 */
function spotIn(script: TranscriptBuilder, { rng }: ClassicCaseOptions): Point {
  const last = script.city.size - 1;
  const { built } = script;
  const coordinate = (): number => rng.pick([0, last, rng.between(0, last), rng.between(0, last)]);
  if (built.length === 0 || rng.chance(25)) return { x: coordinate(), y: coordinate() };
  const { x, y } = rng.pick(built);
  const step = rng.pick(EDGES);
  return { x: clamp(x + step.x, 0, last), y: clamp(y + step.y, 0, last) };
}

function play(script: TranscriptBuilder, options: ClassicCaseOptions, commands: number): TestInput {
  const { rng } = options;
  const standing = (): Point =>
    script.built.length > 0 && rng.chance(90) ? rng.pick(script.built) : spotIn(script, options);
  const build = (at: Point): TranscriptBuilder =>
    script.build(
      rng.pick(script.affordable.length > 0 && rng.chance(85) ? script.affordable : BUILDINGS),
      at,
    );
  script.status();
  for (let i = 0; i < commands; i++) {
    const roll = rng.between(0, 99);
    if (roll < 30) build(spotIn(script, options));
    else if (roll < 55) script.turns(rng.between(1, 2));
    else if (roll < 82) script.info(standing(), rng.pick(["short", "long", "long"]));
    else if (roll < 95) {
      const at = standing();
      script.demolish(at).status();
      if (rng.chance(50)) build(at).info(at, "long");
    } else script.map();
  }
  return script
    .turns()
    .map()
    .save(`after-${rng.fileName("txt")}`)
    .quit();
}

export function newCitySize({ settings, rng }: ClassicCaseOptions): number {
  return 2 * rng.between(settings.smallestSize / 2, settings.largestSize / 2);
}

/** Starts a new game with a house, a clinic and a mine, which a city needs before it can earn anything. */
function newTown(options: ClassicCaseOptions): TranscriptBuilder {
  const size = newCitySize(options);
  const x = options.rng.between(0, size - 2);
  const y = options.rng.between(0, size - 2);
  return TranscriptBuilder.fresh(classicRules(options.settings), size)
    .build("house", { x, y })
    .build("clinic", { x: x + 1, y })
    .build("silverMine", { x, y: y + 1 });
}

export function smallClassicCase(options: ClassicCaseOptions): TestInput {
  const { rng } = options;
  const script = rng.chance(15)
    ? newTown(options)
    : TranscriptBuilder.loading(randomCity(options, rng.between(3, 4), 55), rng.fileName("txt"));
  return play(script, options, 5);
}

export function longClassicCase(options: ClassicCaseOptions, index: number): TestInput {
  const { rng, settings } = options;
  if (index % 3 === 0) return play(newTown(options).turns(12), options, 90);
  const size = index % 6 === 1 ? settings.largestSize : newCitySize(options);
  return play(
    TranscriptBuilder.loading(randomCity(options, size, rng.pick([30, 60, 95])), rng.fileName("txt")),
    options,
    60,
  );
}
