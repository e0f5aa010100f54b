// Charter as text, one command a line. Only `build` prints a line that begins with "round".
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
import { suppliesOf } from "../region/state.ts";
import { applyToCharter, type CharterAction } from "./actions.ts";
import { inspectCell } from "./cells.ts";
import { type CharterCommand, FORMS, parseCommand } from "./commands.ts";
import { standardDeck } from "./daily.ts";
import { cellAt, type Ground, ISLAND_SIZE } from "./island.ts";
import { zoneAt } from "./score.ts";
import { type CharterSettings, FIRST_SEED, STANDARD_CHARTER } from "./settings.ts";
import {
  type CharterState,
  forecastOf,
  heldIn,
  offerOf,
  outcomeOf,
  piecesLeft,
  startCharter,
} from "./state.ts";
import { cardOf, zonePiece } from "./words.ts";

const GROUND_LETTERS: Readonly<Record<Ground, string>> = {
  land: ".",
  water: "~",
  rock: "X",
  tree: "&",
  line: "T",
};

function say(...lines: string[]): Request {
  return print(`${lines.join("\n")}\n`);
}

function refusal(reason: string): Request {
  return say(`no: ${reason.charAt(0).toLowerCase()}${reason.slice(1).replace(/\.$/, "")}`);
}

/** Each zone has the people that it would have once built. */
function mapLines(state: CharterState): string[] {
  const grown = forecastOf(state);
  const columns = Array.from({ length: ISLAND_SIZE.width }, (_, x) => x);
  const glyphAt = (x: number, y: number): string => {
    const cell = cellAt({ x, y });
    const zone = zoneAt(grown, cell);
    return zone
      ? zonePiece(zone, grown.city.people[cell]).glyph
      : GROUND_LETTERS[state.island.ground[cell] as Ground];
  };
  const rows = Array.from({ length: ISLAND_SIZE.height }, (_, y) => [
    y,
    ...columns.map((x) => glyphAt(x, y)),
  ]);
  return [["", ...columns], ...rows].map((row) =>
    row
      .map((text) => String(text).padEnd(3))
      .join("")
      .trimEnd(),
  );
}

function offerLines(state: CharterState): string[] {
  if (outcomeOf(state)) return ["the game is over: new SEED begins another"];
  const { settings, built } = state;
  const { charters, packs } = offerOf(state);
  return [
    `next: round ${built.length + 1} of ${settings.targets.length}, target ${settings.targets[built.length]}`,
    ...(charters.length > 0 ? [`charters: ${charters.join(" ")}`] : []),
    ...charters.map((id) => `  ${id}: ${cardOf(settings, id).text.replace("×", "x")}`),
    `packs: ${packs.join(" ")}`,
  ];
}

function forecastText(state: CharterState): string {
  const { score, city } = forecastOf(state);
  const { workers, goods } = suppliesOf(city);
  const left = piecesLeft(state.picks).join("");
  return `[if built ${score}, workers ${workers}, goods ${goods}${left && `, to place ${left}`}]`;
}

function builtLines(state: CharterState): string[] {
  const round = state.built.length;
  const outcome = outcomeOf(state);
  const verdict = outcome?.isWon === false ? "missed" : "passed";
  const line = `round ${round} score ${forecastOf(state).score} target ${state.settings.targets[round - 1]} ${verdict}`;
  if (!outcome) return [line, ...offerLines(state)];
  return [
    line,
    `*** ${outcome.isWon ? "won" : "lost"}: ${outcome.roundsPassed} of ${state.settings.targets.length} rounds passed ***`,
  ];
}

function linesFor(state: CharterState, action: CharterAction): string[] {
  switch (action.type) {
    case "charter":
      return [`took ${action.id} ${forecastText(state)}`];
    case "pack":
      return [`took ${state.picks.pack} ${forecastText(state)}`];
    case "place":
      return [`placed ${action.zone} at ${action.x},${action.y} ${forecastText(state)}`];
    case "lift":
      return [`lifted ${action.x},${action.y} ${forecastText(state)}`];
    case "build":
      return builtLines(state);
  }
}

function* begin(seed: number, settings: CharterSettings): Talk<CharterState> {
  const deck = settings === STANDARD_CHARTER ? standardDeck(seed) : Object.keys(settings.charters).length;
  const state = startCharter(seed, deck, settings);
  // A transcript can be played any number of times, so its game is never a first attempt.
  yield { kind: "began", state, setup: { seed, deck, practice: 1 } };
  return state;
}

/** Gives the game that play goes on with. */
function* dispatch(state: CharterState, command: CharterCommand): Talk<CharterState> {
  switch (command.type) {
    case "new": {
      const fresh = yield* begin(command.seed, state.settings);
      yield say(`new game, seed ${command.seed}`, ...mapLines(fresh), ...offerLines(fresh));
      return fresh;
    }
    case "status":
      yield say(
        `held: ${heldIn([...state.built, state.picks]).join(" ") || "none"} ${forecastText(state)}`,
        ...offerLines(state),
      );
      break;
    case "map":
      yield say(...mapLines(state));
      break;
    case "info": {
      if (!isInside(ISLAND_SIZE, command)) yield refusal("That is off the map.");
      else yield say(...inspectCell(state, command).map(({ text }) => text.replaceAll("×", "x")));
      break;
    }
    case "help":
      yield say(`commands: ${FORMS.join(", ")}`);
      break;
    case "quit":
      yield say(`bye after round ${state.built.length}`);
      break;
    default: {
      const refused = applyToCharter(state, command);
      if (!refused) yield { kind: "applied", action: command };
      yield refused ? refusal(refused.reason) : say(...linesFor(state, command));
    }
  }
  return state;
}

function* charterDialogue(settings: CharterSettings): Dialogue {
  const keyboard = new Keyboard();
  let state = yield* begin(FIRST_SEED, settings);
  for (;;) {
    const line = yield* keyboard.wholeLine();
    // The keyboard ends a line only at a line feed, but a file may end its lines with carriage returns alone.
    for (const words of line ? decodeUtf8(line).split("\r").map(wordsOf) : [["quit"]]) {
      if (words.length === 0) continue;
      const command = parseCommand(words);
      if (command.ok) state = yield* dispatch(state, command.value);
      else yield refusal(command.error);
      yield keyboard.endCommand(command.ok ? command.value.type : REFUSED_COMMAND);
      if (command.ok && command.value.type === "quit") return undefined;
    }
  }
}

export const charterAsText: DialogueGame<CharterSettings> = {
  id: "charter",
  standard: STANDARD_CHARTER,
  dialogue: charterDialogue,
};
