// Classic's handout: its rules, then what a program reads and prints.
import type { ClassicSettings } from "@simplecity/engine/classic/settings";
import type { GameHandout } from "../../handout/game-handout.ts";
import { menusSection, reportsSection } from "./dialogue.ts";
import { citySection, exampleSection, formulasSection, saveFileSection } from "./rules.ts";
import { classicSamples } from "./samples.ts";

export const classicHandout: GameHandout<ClassicSettings> = {
  title: "SimpleCity: a city-building game",
  task: `You will write a city-building game that is played through text menus. The player puts buildings on a grid: homes hold
people, mines earn money from them, and health buildings make them multiply. Your program keeps the city, plays its
turns, reports on it, and saves and loads it.`,
  sections: (settings) =>
    [citySection, formulasSection, exampleSection, menusSection, reportsSection, saveFileSection].map(
      (section) => section(settings),
    ),
  samples: classicSamples,
};
