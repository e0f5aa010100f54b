import { readFileSync } from "node:fs";
import { charter, newGame } from "../../src/play.ts";
import { valueIn } from "../support/talk.ts";

/** The bot's winning games by seed, each as its rounds. */
export const BOT_WINS = new Map(
  readFileSync(new URL("bot-wins.txt", import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" "))
    .map(([seed, ...rounds]) => [Number(seed), rounds.map(roundIn)]),
);

function roundIn(text) {
  const [places, card] = text.split(",").reverse();
  const pieces = places.match(/.../g).map(([zone, x, y]) => ({ zone, x: Number(x), y: Number(y) }));
  return { card, pack: pieces.map(({ zone }) => zone).join(""), pieces };
}

export const actionsOf = ({ card, pack, pieces }) => [
  ...(card ? [{ type: "charter", id: card }] : []),
  { type: "pack", letters: pack },
  ...pieces.map((piece) => ({ type: "place", ...piece })),
  { type: "build" },
];

/** Island 1, after so many of the bot's rounds. */
export function after(rounds, settings = charter.standard) {
  const history = valueIn(newGame(charter, { seed: 1, deck: 16 }, settings));
  for (const action of BOT_WINS.get(1).slice(0, rounds).flatMap(actionsOf)) history.perform([action]);
  return history;
}

/** Makes a round's picks and places its pieces, as a player would. */
export function lay(controller, { card, pack, pieces }) {
  if (card) controller.pickCard(card);
  controller.pickPack(pack);
  for (const piece of pieces) {
    controller.pickPiece(piece.zone);
    controller.point(piece);
    controller.use();
  }
}

export function playRounds(controller, rounds) {
  for (const round of rounds) {
    lay(controller, round);
    controller.command("build");
    controller.skip();
  }
}

/** Takes the first of each offer, and puts each piece where it adds least. */
export function layBadly(controller) {
  const { cards, packs } = controller.screen();
  if (cards.length > 0) controller.pickCard(cards[0].id);
  controller.pickPack(packs[0].id);
  while (controller.screen().stage === "place") {
    const free = controller.screen().cells.filter(({ ghost }) => ghost);
    controller.point(free.reduce((worst, cell) => (cell.ghost.gain < worst.ghost.gain ? cell : worst)));
    controller.use();
  }
}

export function lose(controller) {
  while (!controller.screen().ending) {
    layBadly(controller);
    controller.command("build");
    if (controller.screen().question) controller.command("build");
    controller.skip();
  }
}
