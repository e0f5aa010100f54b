import { decodeUtf8 } from "@simplecity/common/encoding";
import { isInside } from "../core/grid.ts";
import { wordsOf } from "../dialogue/command-lines.ts";
import { Keyboard } from "../dialogue/keyboard.ts";
import {
  type Dialogue,
  type DialogueGame,
  print,
  REFUSED_COMMAND,
  type Request,
  type Talk,
} from "../dialogue/requests.ts";
import { applyToTown, type HarborAction, type HarborRefusal } from "./actions.ts";
import { type HarborCommand, parseCommand } from "./commands.ts";
import {
  infoLine,
  mapLines,
  placeText,
  statusLines,
  tileText,
  totalsText,
  turnLines,
  winText,
} from "./reports.ts";
import { type HarborSettings, STANDARD_HARBOR } from "./settings.ts";
import { type HarborTile, MAP_SIZE, squareAt, startTown, type Town } from "./state.ts";

const FIRST_SEED = 1;

const REFUSALS: Readonly<Record<Exclude<HarborRefusal["code"], "too-dear">, string>> = {
  "off-map": "off the map",
  empty: "nothing there",
  occupied: "occupied",
  "not-road": "not a road",
  "not-plot": "not a plot",
  "cut-off": "no road to a port or factory",
  "bad-sides": "usage: road SIDES X Y",
  "too-large": "figures too large",
};

function say(...lines: string[]): Request {
  return print(`${lines.join("\n")}\n`);
}

/** `before` is the tile that stood on the action's square. */
function linesFor(town: Town, action: HarborAction, before: HarborTile | undefined): string[] {
  if (action.type === "turn") return town.report ? turnLines(town, town.report) : [];
  const now = tileText(town.tiles[squareAt(action)]);
  const place = placeText(action);
  switch (action.type) {
    case "rotate":
      return [`rotated to ${now} at ${place}`];
    case "move":
      return [`moved ${tileText(before)} from ${place} to ${placeText(action.to)}`];
    case "trash":
      return [`trashed ${tileText(before)} at ${place} ${totalsText(town)}`];
    default:
      return [`${action.type === "begin" ? "began" : "built"} ${now} at ${place} ${totalsText(town)}`];
  }
}

function* act(town: Town, action: HarborAction): Talk<void> {
  const before =
    action.type !== "turn" && isInside(MAP_SIZE, action) ? town.tiles[squareAt(action)] : undefined;
  const hadWon = town.wonOn !== undefined;
  const refusal = applyToTown(town, action);
  if (refusal) {
    yield say(
      `no: ${refusal.code === "too-dear" ? `need ${refusal.cost} coal, have ${town.coal}` : REFUSALS[refusal.code]}`,
    );
    return;
  }
  yield { kind: "applied", action };
  yield say(...linesFor(town, action, before));
  if (!hadWon && town.wonOn !== undefined) yield say(`*** ${winText(town, town.wonOn)} ***`);
}

function* begin(seed: number, settings: HarborSettings): Talk<Town> {
  const town = startTown(seed, settings);
  yield { kind: "began", state: town, setup: { seed } };
  return town;
}

/** Carries out a command. Returns the town to go on with, which is another one after `new`. */
function* runCommand(town: Town, command: HarborCommand): Talk<Town> {
  switch (command.type) {
    case "new": {
      const fresh = yield* begin(command.seed, town.settings);
      yield say(`new game, seed ${command.seed} ${totalsText(fresh)}`);
      return fresh;
    }
    case "turn":
      for (let i = 0; i < command.count; i++) yield* act(town, { type: "turn" });
      break;
    case "status":
      yield say(...statusLines(town));
      break;
    case "map":
      yield say(...mapLines(town));
      break;
    case "info":
      yield say(isInside(MAP_SIZE, command) ? infoLine(town, command) : `no: ${REFUSALS["off-map"]}`);
      break;
    case "quit":
      yield say(`bye after turn ${town.turn} ${totalsText(town)}`);
      break;
    default:
      yield* act(town, command);
  }
  return town;
}

function* harborDialogue(settings: HarborSettings): Dialogue {
  const keyboard = new Keyboard();
  let town = yield* begin(FIRST_SEED, settings);
  for (;;) {
    const line = yield* keyboard.wholeLine();
    const words = line ? wordsOf(decodeUtf8(line)) : ["quit"];
    if (words.length === 0) continue;
    const command = parseCommand(words);
    if (command.ok) town = yield* runCommand(town, command.value);
    else yield say(`no: ${command.error}`);
    yield keyboard.endCommand(command.ok ? command.value.type : REFUSED_COMMAND);
    if (command.ok && command.value.type === "quit") return undefined;
  }
}

export const harborAsText: DialogueGame<HarborSettings> = {
  id: "harbor",
  standard: STANDARD_HARBOR,
  dialogue: harborDialogue,
};
