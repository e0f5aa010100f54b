// What the screens that play any game show of Charter: its replay, its picture in a list, and its figures.
import { grouped } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import {
  type Drag,
  type Goal,
  type Hint,
  INSPECT,
  type Piece,
  removalTool,
  type Scene,
  type Stat,
  type Tool,
} from "../core/view.ts";
import { suppliesOf } from "../region/state.ts";
import type { CharterAction } from "./actions.ts";
import { WIN_TITLE, winText } from "./ending.ts";
import { charterRules } from "./growth.ts";
import { cellAt, type Ground } from "./island.ts";
import { promptOf, SUPPLIES, zoneAbout } from "./round-view.ts";
import { zoneAt } from "./score.ts";
import { LETTERS, zoneOfLetter } from "./settings.ts";
import { builtCity, type CharterState, forecastOf, outcomeOf } from "./state.ts";
import { cardOf, cellName, GROUND_NAMES, packText, ZONE_WORDS, zonePiece } from "./words.ts";

const GROUND_PIECES: Readonly<Partial<Record<Ground, Piece>>> = {
  rock: { kind: "rock", name: GROUND_NAMES.rock, glyph: "X", tone: "stone" },
  tree: { kind: "trees", name: GROUND_NAMES.tree, glyph: "&", tone: "nature" },
  line: { kind: "pylon", name: GROUND_NAMES.line, glyph: "T", tone: "gold" },
};

/** Zones have the people that they have now, so that a replay shows each round grow when it is built. */
export function charterScene(state: CharterState): Scene {
  const grown = forecastOf(state);
  const { people } = builtCity(state);
  const { zones } = grown.rules.growth.settings;
  return {
    tile(x, y) {
      const cell = cellAt({ x, y });
      const ground = state.island.ground[cell] ?? "water";
      const zone = zoneAt(grown, cell);
      const piece = zone ? zonePiece(zone, people[cell], zones[zone].needs.length) : GROUND_PIECES[ground];
      return { ground: ground === "water" ? "shore" : "land", piece };
    },
  };
}

export function charterStats(state: CharterState): Stat[] {
  const spare = suppliesOf(builtCity(state));
  const { built, settings } = state;
  return [
    {
      id: "score",
      label: "Score",
      value: built.at(-1)?.result.score ?? 0,
      better: "higher",
      about: "What the city scored when it was last built.",
    },
    {
      id: "target",
      label: "Target",
      value: settings.targets[built.length - 1] ?? 0,
      about: "What that round had to reach.",
    },
    ...SUPPLIES.map((supply) => ({ ...supply, value: spare[supply.id] })),
  ];
}

export function charterGoal(state: CharterState): Goal {
  const outcome = outcomeOf(state);
  const target = state.settings.targets.length;
  const goal = {
    label: counted(target, "round"),
    value: outcome?.roundsPassed ?? state.built.length,
    target,
    stat: "score",
  };
  return outcome?.isWon
    ? { ...goal, won: { turn: target, title: WIN_TITLE, detail: winText(state, outcome) } }
    : goal;
}

export function charterTools({ settings }: CharterState): Tool[] {
  const rules = charterRules(settings, []);
  const placing = LETTERS.map((id, i): Tool => {
    const zone = zoneOfLetter(id);
    const piece = zonePiece(zone);
    return {
      id,
      name: piece.name,
      key: String(i + 1),
      about: zoneAbout(rules, zone),
      gesture: "brush",
      piece,
    };
  });
  return [
    INSPECT,
    ...placing,
    removalTool("Lift", "brush", "Take back a piece that was placed in this round."),
  ];
}

export function interpretCharter(_: CharterState, tool: Tool, { to }: Drag): CharterAction[] {
  const zone = LETTERS.find((letter) => letter === tool.id);
  if (zone) return [{ type: "place", zone, ...to }];
  return tool.removes ? [{ type: "lift", ...to }] : [];
}

export function charterHint(state: CharterState): Hint | undefined {
  return outcomeOf(state) ? undefined : { text: promptOf(state) };
}

export function describeCharter(state: CharterState, actions: readonly CharterAction[]): string {
  const action = actions.at(-1);
  const { built, settings } = state;
  const score = `Score ${grouped(forecastOf(state).score)} of ${grouped(settings.targets[built.length] ?? 0)}.`;
  switch (action?.type) {
    case "charter":
      return `Took ${cardOf(settings, action.id).name}. ${score}`;
    case "pack":
      return `Took ${packText(action.letters)}. ${score}`;
    case "place":
      return `Placed a ${ZONE_WORDS[zoneOfLetter(action.zone)].one} on ${cellName(action)}. ${score}`;
    case "lift":
      return `Lifted the piece on ${cellName(action)}. ${score}`;
    default: {
      const verdict = outcomeOf(state)?.isWon === false ? "missed" : "passed";
      const scored = grouped(built.at(-1)?.result.score ?? 0);
      return `Round ${built.length} ${verdict}: ${scored} against ${grouped(settings.targets[built.length - 1] ?? 0)}.`;
    }
  }
}
