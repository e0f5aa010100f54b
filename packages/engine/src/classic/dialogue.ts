import { decodeText, encodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { fail, ok, type Result } from "@simplecity/common/result";
import type { Point } from "../core/grid.ts";
import type { Refusal } from "../core/refusal.ts";
import { Keyboard } from "../dialogue/keyboard.ts";
import {
  type Dialogue,
  type DialogueGame,
  print,
  requestRead,
  requestWrite,
  type Talk,
  warn,
} from "../dialogue/requests.ts";
import { applyToCity, type ClassicAction, canAfford, isOnGrid } from "./actions.ts";
import { MAX_CITY_FILE_BYTES, makeCityFile, parseCityFile } from "./course-file.ts";
import { figurePast32Bits } from "./figures.ts";
import { buildingReport, mapReport, statusReport } from "./reports.ts";
import { classicRules } from "./rules.ts";
import { BUILDINGS, type ClassicSettings, isNewCitySize, STANDARD_CLASSIC } from "./settings.ts";
import { buildingIn, type City, type ClassicRules, cellAt, startCity } from "./state.ts";

/** When it cannot read a number, the course's program skips the rest of the line, up to this many characters. */
const DROPPED_AFTER_FAILURE = 80;

interface MenuCommand {
  label: string;
  run?: (city: City, keyboard: Keyboard) => Talk<void>;
}

function* readNumber(keyboard: Keyboard, waitingFor: string): Talk<number | undefined> {
  const value = yield* keyboard.number(waitingFor);
  if (value === undefined) keyboard.ignore(DROPPED_AFTER_FAILURE);
  return value;
}

function* choose<T>(
  keyboard: Keyboard,
  menu: string,
  items: readonly T[],
  label: (item: T) => string,
): Talk<T> {
  const prompt = `Please select:\n${items.map((item, i) => `${i + 1}. ${label(item)}\n`).join("")}> `;
  for (;;) {
    yield print(prompt);
    const item =
      items[((yield* readNumber(keyboard, `a choice from the ${menu} ("Please select:")`)) ?? 0) - 1];
    if (item !== undefined) return item;
  }
}

function* askCoordinates(city: City, keyboard: Keyboard): Talk<Point> {
  const waitingFor = 'coordinates ("Please enter x y:")';
  for (;;) {
    yield print("Please enter x y:\n> ");
    const x = yield* readNumber(keyboard, waitingFor);
    if (x === undefined) continue;
    const y = yield* readNumber(keyboard, waitingFor);
    if (y !== undefined && isOnGrid(city, { x, y })) return { x, y };
  }
}

function* askFileName(keyboard: Keyboard): Talk<string> {
  yield print("Please enter the filename: ");
  return yield* keyboard.word('a file name ("Please enter the filename:")');
}

function* watchOverflow(city: City): Talk<void> {
  const figure = figurePast32Bits(city);
  if (figure) yield { kind: "overflow", figure };
}

function* act(city: City, action: ClassicAction): Talk<Refusal | undefined> {
  const refusal = applyToCity(city, action);
  if (refusal) return refusal;
  yield { kind: "applied", action };
  yield* watchOverflow(city);
  return undefined;
}

function* construct(city: City, keyboard: Keyboard): Talk<void> {
  const { buildings } = city.rules.settings;
  const building = yield* choose(keyboard, "building menu", BUILDINGS, (kind) => {
    return `${buildings[kind].name} (${buildings[kind].letter})`;
  });
  if (!canAfford(city, building)) {
    yield print("Not enough budget\n");
    return;
  }
  const { x, y } = yield* askCoordinates(city, keyboard);
  if (yield* act(city, { type: "build", building, x, y })) yield print(`Cannot construct at (${x},${y})\n`);
}

function* demolish(city: City, keyboard: Keyboard): Talk<void> {
  const { x, y } = yield* askCoordinates(city, keyboard);
  if (yield* act(city, { type: "demolish", x, y })) yield print(`Cannot demolish at (${x},${y})\n`);
}

function* showBuilding(city: City, keyboard: Keyboard, long: boolean): Talk<void> {
  const at = yield* askCoordinates(city, keyboard);
  const cell = cellAt(city, at);
  const building = buildingIn(city, cell);
  yield print(
    building ? buildingReport(city, cell, building, long) : `Building not found at (${at.x},${at.y})\n`,
  );
}

function* show(report: string): Talk<void> {
  yield print(report);
}

function* nextTurn(city: City): Talk<void> {
  const refusal = yield* act(city, { type: "turn" });
  if (refusal) yield warn(refusal.reason);
}

function* save(city: City, keyboard: Keyboard): Talk<void> {
  const path = yield* askFileName(keyboard);
  const saved = yield* requestWrite(path, encodeText(makeCityFile(city)));
  if (!saved.ok) yield warn(`Could not save ${fileLabel(path)}: ${saved.error}.`);
}

const MAIN_MENU: readonly MenuCommand[] = [
  { label: "Construct a Building", run: construct },
  { label: "Demolish a Building", run: demolish },
  { label: "Show Building Short Info", run: (city, keyboard) => showBuilding(city, keyboard, false) },
  { label: "Show Building Long Info", run: (city, keyboard) => showBuilding(city, keyboard, true) },
  { label: "Show City Status", run: (city) => show(statusReport(city)) },
  { label: "Show City Map", run: (city) => show(mapReport(city)) },
  { label: "Go to Next Turn", run: nextTurn },
  { label: "Save Game", run: save },
  { label: "Quit" },
];

function* newGame(rules: ClassicRules, keyboard: Keyboard): Talk<Result<City>> {
  const { settings } = rules;
  for (;;) {
    yield print(
      `Please enter grid size (Even number in ${settings.smallestSize} - ${settings.largestSize}): `,
    );
    const size = yield* readNumber(keyboard, 'the grid size ("Please enter grid size")');
    if (size === undefined || !isNewCitySize(settings, size)) continue;
    const city = startCity({ size }, rules);
    yield { kind: "began", state: city, setup: { size } };
    return ok(city);
  }
}

function* loadGame(rules: ClassicRules, keyboard: Keyboard): Talk<Result<City>> {
  const path = yield* askFileName(keyboard);
  const bytes = yield* requestRead(path, MAX_CITY_FILE_BYTES);
  if (!bytes.ok) return fail(`Could not load ${fileLabel(path)}: ${bytes.error}.`);
  const city = parseCityFile(decodeText(bytes.value), path, rules);
  if (city.ok) yield { kind: "began", state: city.value };
  return city;
}

const START_MENU = [
  { label: "New Game", begin: newGame },
  { label: "Load Game", begin: loadGame },
] as const;

export function* classicDialogue(rules: ClassicRules): Dialogue {
  const keyboard = new Keyboard();
  const start = yield* choose(keyboard, "start menu", START_MENU, (item) => item.label);
  const city = yield* start.begin(rules, keyboard);
  if (!city.ok) return city.error;
  yield* watchOverflow(city.value);
  yield keyboard.endCommand(start.label);
  for (;;) {
    const command = yield* choose(keyboard, "main menu", MAIN_MENU, (item) => item.label);
    if (command.run) {
      yield* command.run(city.value, keyboard);
      yield print("\n");
    }
    yield keyboard.endCommand(command.label);
    if (!command.run) return undefined;
  }
}

export const classicAsText: DialogueGame<ClassicSettings> = {
  id: "classic",
  standard: STANDARD_CLASSIC,
  dialogue: (settings) => classicDialogue(classicRules(settings)),
};
