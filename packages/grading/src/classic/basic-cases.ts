// Small cases that reach every command, building, edge and limit.

import { classicRules } from "@simplecity/engine/classic/rules";
import { BUILDINGS, type Building } from "@simplecity/engine/classic/settings";
import { startCity } from "@simplecity/engine/classic/state";
import { EDGES } from "@simplecity/engine/core/grid";
import type { NamedInput } from "../core/gradable.ts";
import { type ClassicCaseOptions, newCitySize, randomCity } from "./cases.ts";
import { TranscriptBuilder } from "./script.ts";

function withBudget(
  { settings, rng }: ClassicCaseOptions,
  budget: number,
  size = Math.max(4, settings.smallestSize),
): TranscriptBuilder {
  return TranscriptBuilder.loading(
    { ...startCity({ size }, classicRules(settings)), budget },
    rng.fileName("txt"),
  );
}

function totalCost({ settings }: ClassicCaseOptions): number {
  return BUILDINGS.reduce((sum, building) => sum + settings.buildings[building].cost, 0);
}

/**
 * A case for one kind of building: it stands alone, gains each kind of neighbor, plays some turns and is
 * demolished.
 */
function lifeOf(building: Building, options: ClassicCaseOptions): TranscriptBuilder {
  const script = withBudget(options, 8 * totalCost(options));
  const at = { x: 2, y: 1 };
  const around = EDGES.map(({ x, y }) => ({ x: at.x + x, y: at.y + y }));
  script.build(building, at).status().info(at);
  for (const [i, neighbor] of (["house", "hospital", "apartment", "clinic"] as const).entries())
    script.build(neighbor, around[i] ?? at);
  script.build("clinic", { x: 1, y: 0 }).build("clinic", { x: 1, y: 2 }).turns(2).info(at).map();
  for (const [i, neighbor] of (["goldMine", "silverMine"] as const).entries())
    script
      .demolish(around[i] ?? at)
      .build(neighbor, around[i] ?? at)
      .info(at, "long");
  for (const cell of around) script.demolish(cell).build(building, cell);
  return script
    .turns()
    .info(at)
    .save(`${building.toLowerCase()}.txt`)
    .demolish(at)
    .info(at)
    .status()
    .build(building, at)
    .info(at, "long");
}

function edges(options: ClassicCaseOptions): TranscriptBuilder {
  const size = options.settings.largestSize;
  const script = withBudget(options, 20 * totalCost(options), size);
  for (const [x, y] of [
    [0, 0],
    [size - 1, 0],
    [0, size - 1],
    [size - 1, size - 1],
  ] as const) {
    const inX = x === 0 ? 1 : x - 1;
    const inY = y === 0 ? 1 : y - 1;
    script
      .build("house", { x, y })
      .build("clinic", { x: inX, y })
      .build("silverMine", { x, y: inY })
      .build("apartment", { x: inX, y: inY });
  }
  script.turns(2).map();
  for (const at of script.built) script.info(at, "long");
  return script
    .save("edges.txt")
    .demolish({ x: size - 1, y: size - 1 })
    .demolish({ x: 0, y: 0 })
    .status();
}

function prompts(options: ClassicCaseOptions): Record<string, TranscriptBuilder> {
  const rules = classicRules(options.settings);
  const { smallestSize, largestSize } = options.settings;
  const size = newCitySize(options);
  const outside = ["-1 0", "0 -1", `${size} 0`, `0 ${size}`];
  const badSizes = [
    smallestSize - 2,
    smallestSize - 1,
    smallestSize + 1,
    largestSize - 1,
    largestSize + 1,
    largestSize + 2,
    0,
    -smallestSize,
  ];
  const asked = withBudget(options, totalCost(options), size).build("house", { x: 1, y: 0 }, outside);
  for (const command of ["3", "4", "2"]) asked.type(command, ...outside, "1 0");
  return {
    "smallest-new-city": TranscriptBuilder.fresh(rules, smallestSize)
      .status()
      .map()
      .turns()
      .save("empty.txt"),
    "size-is-asked-again": TranscriptBuilder.fresh(rules, largestSize, { size: badSizes }).status().map(),
    "menus-are-asked-again": TranscriptBuilder.fresh(rules, size, { menu: ["0", "3", "new"] })
      .type("0", "10", "-1", "help", "1", "0", "7", "x", "2")
      .type(
        ...(rules.canAfford(rules.settings.startingBudget, rules.settings.buildings.hospital.cost)
          ? ["0 0"]
          : []),
      )
      .status(),
    "coordinates-are-asked-again": asked.type("3", "a b", "1 b", "1 0").status(),
  };
}

export function classicBasicCases(options: ClassicCaseOptions): NamedInput[] {
  const { settings, rng } = options;
  const cheapest = Math.min(...BUILDINGS.map((building) => settings.buildings[building].cost));
  const eachBuilding = (script: TranscriptBuilder): TranscriptBuilder =>
    BUILDINGS.reduce((so, building, i) => so.build(building, { x: i % 3, y: i >> 1 }).status(), script);
  const taken = { x: 3, y: 2 };
  const loaded = TranscriptBuilder.loading(randomCity(options, 5, 100), rng.fileName("txt"))
    .status()
    .map()
    .save("copy.txt");
  for (const at of loaded.built) loaded.info(at, rng.pick(["short", "long"]));
  const crowded = randomCity(options, 4, 0);
  crowded.codes.set([5, 6, 0, 0, 1, 5]);
  crowded.people.set([
    9 * settings.buildings.house.capacity,
    3 * settings.buildings.apartment.capacity,
    0,
    0,
    0,
    settings.buildings.house.capacity + 1,
  ]);
  crowded.survey = undefined;
  const scripts: Record<string, TranscriptBuilder> = {
    ...prompts(options),
    ...Object.fromEntries(
      BUILDINGS.map((building) => [
        building.replace(/[A-Z]/, "-$&").toLowerCase(),
        lifeOf(building, options),
      ]),
    ),
    "every-price": eachBuilding(withBudget(options, totalCost(options))),
    "budget-one-short": eachBuilding(withBudget(options, Math.max(0, cheapest - 1))),
    "taken-and-empty-cells": withBudget(options, 3 * totalCost(options))
      .demolish(taken)
      .info(taken)
      .build("house", taken)
      .build("hospital", taken)
      .status()
      .map(),
    "edges-and-corners": edges(options),
    "load-and-save": loaded.turns().save("copy.txt"),
    "over-capacity": TranscriptBuilder.loading(crowded, rng.fileName("txt"))
      .status()
      .info({ x: 0, y: 0 })
      .demolish({ x: 1, y: 0 })
      .info({ x: 1, y: 1 })
      .status()
      .turns(2),
  };
  return Object.entries(scripts).map(([name, script]) => ({ name, ...script.quit() }));
}
