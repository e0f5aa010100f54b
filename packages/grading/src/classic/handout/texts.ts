// The dialogue's exact texts, taken from what the engine prints.
import { decodeUtf8 } from "@simplecity/common/encoding";
import { classicDialogue } from "@simplecity/engine/classic/dialogue";
import type { ClassicSettings } from "@simplecity/engine/classic/settings";
import type { City } from "@simplecity/engine/classic/state";
import { simulate } from "../../core/program.ts";
import { CITY_FILE, cityOf, filesOf } from "./samples.ts";

export interface DialogueTexts {
  startMenu: string;
  sizePrompt: string;
  filePrompt: string;
  mainMenu: string;
  buildingMenu: string;
  placePrompt: string;
  tooDear: string;
  /** The last three messages are those for the cell (2, 5). */
  taken: string;
  nothingToDemolish: string;
  nothingToShow: string;
}

/** What is printed after the last of these lines, up to the next wait for input. */
function printedAfter(city: City, lines: readonly string[]): string {
  const pieces: string[] = [];
  const answer = (printed: Uint8Array): string | undefined => {
    const line = lines[pieces.length];
    pieces.push(decodeUtf8(printed));
    return line && `${line}\n`;
  };
  simulate(classicDialogue(city.rules), { stdin: new Uint8Array(), files: filesOf(city), answer });
  return pieces[lines.length] as string;
}

export function dialogueTexts(settings: ClassicSettings): DialogueTexts {
  const rich = cityOf(settings, 6, settings.buildings.clinic.cost, [{ building: "house", x: 2, y: 5 }]);
  // This city is in debt, so that it cannot afford a building even if a variant makes buildings free.
  const poor = cityOf(settings, 6, -1, []);
  const inGame = (city: City, ...lines: string[]): string => printedAfter(city, ["2", CITY_FILE, ...lines]);
  const mainMenu = inGame(poor);
  const message = (city: City, ...lines: string[]): string =>
    inGame(city, ...lines).slice(0, -`\n${mainMenu}`.length);
  return {
    startMenu: printedAfter(poor, []),
    sizePrompt: printedAfter(poor, ["1"]),
    filePrompt: printedAfter(poor, ["2"]),
    mainMenu,
    buildingMenu: inGame(poor, "1"),
    placePrompt: inGame(poor, "2"),
    tooDear: message(poor, "1", "1"),
    taken: message(rich, "1", "1", "2 5"),
    nothingToDemolish: message(poor, "2", "2 5"),
    nothingToShow: message(poor, "3", "2 5"),
  };
}
