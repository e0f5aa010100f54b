// Classic as a puzzle. The score is the budget after eight turns, starting from $0.
import { grouped } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import { dollars } from "../core/amounts.ts";
import {
  countLetters,
  type Frame,
  type PuzzleOutcome,
  type PuzzleRules,
  piecesOn,
  sum,
} from "../core/puzzle-rules.ts";
import type { Line } from "../core/view.ts";
import { applyToCity, playPhases } from "./actions.ts";
import { mineRevenue, peopleBeside, populationOf } from "./figures.ts";
import { classicRules } from "./rules.ts";
import { classicPiece, classicScene } from "./scene.ts";
import { BUILDINGS, type Building, CATEGORY, STANDARD_CLASSIC as SETTINGS, strengthOf } from "./settings.ts";
import { buildingIn, type City, cellAt, copyCity, startCity } from "./state.ts";
import { neighborTable, surroundings, surveyOf } from "./survey.ts";
import { aboutBuilding } from "./tools.ts";

const TURNS = 8;
/** This is separate from `BUILDINGS` because puzzle codes store indexes into it. Never add to it or reorder it. */
const PIECES: readonly Building[] = ["clinic", "hospital", "silverMine", "goldMine", "house", "apartment"];
const LETTERS = BUILDINGS.map((building) => SETTINGS.buildings[building].letter);
const MINES = BUILDINGS.filter((building) => CATEGORY[building] === "revenue");

const codeOfLetter = (letter: string): number => LETTERS.indexOf(letter) + 1;

function about(building: Building): string {
  return CATEGORY[building] === "health"
    ? `Lets the city hold ${strengthOf(SETTINGS, building)} more people, and brings them to the homes beside it.`
    : aboutBuilding(SETTINGS, building);
}

function cityOf(rows: readonly string[]): City {
  const city = startCity({ size: Math.max(rows.length, rows[0]?.length ?? 0) }, classicRules(SETTINGS));
  for (const piece of piecesOn(rows)) city.codes[cellAt(city, piece)] = codeOfLetter(piece.letter);
  city.budget = 0;
  return city;
}

/** A mine's totals over all turns: its earnings, the city's population, and the population beside the mine. */
interface Takings {
  earned: number;
  people: number;
  beside: number;
}

function explainMine(rate: number, { earned, people, beside }: Takings): Line[] {
  return [
    { text: `Earns ${dollars(earned)} in ${TURNS} turns`, style: earned > 0 ? "good" : "bad" },
    {
      text: `${dollars(rate)} × (${grouped(people)} in the city + ${grouped(beside)} beside it), adding up each turn's people`,
      style: "formula",
    },
  ];
}

function explain(city: City, cell: number, takings: Takings | undefined): Line[] {
  const building = buildingIn(city, cell) as Building;
  const base = strengthOf(SETTINGS, building);
  const strength = surveyOf(city).strength[cell] as number;
  const around = surroundings(city, neighborTable(city)[cell] ?? []);
  if (takings) return explainMine(strength, takings);
  if (CATEGORY[building] === "health")
    return [
      { text: `Lets the city hold ${counted(strength, "more person", "more people")}` },
      around.health > 0
        ? { text: `It would be ${base} with no other clinic or hospital beside it`, style: "bad" }
        : { text: "It brings them to the homes beside it", style: "formula" },
    ];
  const isFilling = (surveyOf(city).appeal[cell] as number) > 0;
  const gold = around.goldMines > 0 ? `, less ${counted(around.goldMines, "gold mine")}` : "";
  const stuck = around.health > 0 ? "Gold keeps people away" : "No clinic is beside it";
  return [
    {
      text: `Ends with ${counted(city.people[cell] as number, "person", "people")}, and has room for ${grouped(strength)}`,
    },
    {
      text: isFilling
        ? `Filled by ${counted(around.health, "clinic or hospital", "clinics or hospitals")} beside it${gold}`
        : stuck + (around.residential > 0 ? ", but it adds room next door" : ""),
      style: "formula",
    },
  ];
}

function play(rows: readonly string[]): PuzzleOutcome {
  const city = cityOf(rows);
  const mines = [...city.codes.keys()].filter((cell) => MINES.includes(buildingIn(city, cell) as Building));
  const takings = new Map(
    mines.map((mine): [number, Takings] => [mine, { earned: 0, people: 0, beside: 0 }]),
  );
  const frames: Frame[] = [
    { scene: classicScene(copyCity(city)), score: 0, caption: "The homes are empty." },
  ];
  for (let turn = 1; turn <= TURNS; turn++) {
    for (const [mine, taken] of takings) {
      taken.earned += mineRevenue(city, mine);
      taken.people += populationOf(city);
      taken.beside += peopleBeside(city, mine);
    }
    applyToCity(city, { type: "turn" });
    const caption = `Turn ${turn} of ${TURNS}: ${counted(populationOf(city), "person", "people")}.`;
    frames.push({ scene: classicScene(copyCity(city)), score: city.budget, caption });
  }
  return {
    score: city.budget,
    frames,
    parts: MINES.map((kind) => ({
      label: `${SETTINGS.buildings[kind].name}s`,
      value: sum(
        mines.filter((cell) => buildingIn(city, cell) === kind).map((cell) => takings.get(cell)?.earned ?? 0),
      ),
    })),
    pointsAt: (at) => takings.get(cellAt(city, at))?.earned,
    explain: (at) => explain(city, cellAt(city, at), takings.get(cellAt(city, at))),
  };
}

export const classicPuzzle: PuzzleRules = {
  pieces: new Map(
    PIECES.map((building) => [
      SETTINGS.buildings[building].letter,
      { piece: classicPiece(SETTINGS, building), about: about(building) },
    ]),
  ),
  largestSide: 20,
  usualSide: 5,
  aim: `Earn the most money in ${TURNS} turns.`,
  reminders: [
    "Mines earn for every person in the city, and twice for those who live beside them. Each turn they earn before anyone moves in.",
    "Clinics and hospitals set how many people the city can hold. Each turn, some of those who are still missing move in.",
    "They move only into a home with a clinic or hospital beside it, and faster if it has two. A gold mine beside the home cancels one of them.",
    "A home holds more for each home beside it, even an empty one.",
    "Clinics and hospitals beside each other hold fewer people.",
    "Beside means sharing an edge. Corners do not count.",
  ],
  play,
  effort(rows, hand) {
    const side = Math.max(rows.length, rows[0]?.length ?? 0);
    return (
      1 + side ** 2 / 100 + 0.4 * countLetters(rows, hand, "EA") + 0.1 * countLetters(rows, hand, "CHSG")
    );
  },
  scorer(rows, hand) {
    const city = cityOf(rows);
    const { codes, size } = city;
    const width = rows[0]?.length ?? 0;
    const handCodes = [...hand].map(codeOfLetter);
    const place = (cell: number): number => cell + Math.trunc(cell / width) * (size - width);
    return (cells) => {
      for (let i = 0; i < cells.length; i++) codes[place(cells[i] as number)] = handCodes[i] as number;
      city.budget = 0;
      city.survey = undefined;
      const survey = surveyOf(city);
      // A home with no appeal stays empty, so it is left out to save time.
      survey.homes = survey.homes.filter((home) => survey.appeal[home] !== 0);
      for (let turn = 0; turn < TURNS; turn++) playPhases(city);
      for (const home of survey.homes) city.people[home] = 0;
      for (const cell of cells) codes[place(cell)] = 0;
      return city.budget;
    };
  },
};
