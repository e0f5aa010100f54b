import type { Starter } from "../core/game.ts";
import { classicRules } from "./rules.ts";
import type { ClassicSettings } from "./settings.ts";
import { type City, startCity } from "./state.ts";
import { surveyOf } from "./survey.ts";

const PLAN_LETTERS = ".CHSGEA";

/** Makes a city with the plan in the middle of the grid. `fullness` is the share of each home that is filled. */
function planned(
  size: number,
  plan: string[],
  budget: number,
  fullness: number,
): (settings: ClassicSettings) => City {
  return (settings) => {
    const city = startCity({ size }, classicRules(settings));
    city.budget = budget;
    for (const [y, row] of plan.entries()) {
      const start = (y + ((size - plan.length) >> 1)) * size + ((size - row.length) >> 1);
      city.codes.set(
        Array.from(row, (letter) => PLAN_LETTERS.indexOf(letter)),
        start,
      );
    }
    const { homes, strength } = surveyOf(city);
    for (const home of homes) city.people[home] = Math.floor((strength[home] as number) * fullness);
    return city;
  };
}

export const CLASSIC_STARTERS: readonly Starter<ClassicSettings, City>[] = [
  {
    id: "hamlet",
    name: "Hamlet",
    about: "Three houses that already earn, and money for the next step.",
    make: planned(10, [".S..", "CEEC", ".E..", ".C.."], 200, 0.2),
  },
  {
    id: "market-town",
    name: "Market town",
    about: "Two quarters around their hospitals. People rush in and out, and want more health.",
    make: planned(
      12,
      [
        "..S.E....G",
        ".EEECE....",
        "CEAHAE..S.",
        ".EEAEC.EE.",
        "..C.S.EHAC",
        ".....EAAE.",
        ".G...CECE.",
        "......E.S.",
      ],
      900,
      0.13,
    ),
  },
  {
    id: "gold-rush",
    name: "Gold rush",
    about: "The gold mines are driving people away. Can you save the town?",
    make: planned(10, [".G..G.", "CEEAEC", ".EGEE.", "GAECEG", ".C.EG."], 150, 0.08),
  },
];
