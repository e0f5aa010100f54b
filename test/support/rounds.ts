// Games in rounds, played to their end.

import type { Setup } from "../../packages/engine/src/core/game.ts";
import { ISLAND_GAME, type IslandAttempt } from "../../packages/engine/src/islands.ts";
import { type History, newGame } from "../../packages/engine/src/play.ts";

/** Takes the first offers, and puts each piece where it adds most. From round `giveUpIn` on, where it adds least. */
export function playedOut(
  setup: Setup,
  giveUpIn = Number.POSITIVE_INFINITY,
  settings = ISLAND_GAME.standard,
): History {
  const begun = newGame(ISLAND_GAME, setup, settings);
  if (!begun.ok) throw new Error(begun.error);
  const history = begun.value;
  const { rounds, nextTurn } = ISLAND_GAME;
  while (!rounds.outcome(history.state)) {
    const { stage, cards, packs, hand, round } = rounds.view(history.state);
    const tool = hand.find(({ left }) => left > 0)?.id;
    let action = nextTurn;
    if (stage === "card") action = rounds.pickCard(cards[0].id);
    else if (stage === "pack") action = rounds.pickPack(packs[0].id);
    else if (tool) {
      const cells = rounds.view(history.state, tool).cells.filter(({ ghost }) => ghost);
      cells.sort((a, b) => b.ghost.gain - a.ghost.gain);
      action = rounds.place(tool, cells.at(round < giveUpIn ? 0 : -1));
    }
    const { length } = history;
    history.perform([action]);
    if (history.length === length) throw new Error(`${JSON.stringify(action)} was refused.`);
  }
  return history;
}

/** Makes these moves as a player would, so that the attempt stores each one. */
export function playOn({ controller }: IslandAttempt, moves): void {
  for (const move of moves) {
    if (move.type === "charter") controller.pickCard(move.id);
    else if (move.type === "pack") controller.pickPack(move.letters);
    else if (move.type === "place") {
      controller.pickPiece(move.zone);
      controller.point(move);
      controller.use();
    } else {
      controller.command("build");
      if (controller.screen().question) controller.command("build");
      controller.skip();
    }
  }
}
