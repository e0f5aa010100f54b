// All that a front end draws of a game in rounds, and the keys that play one.
import type { Game } from "../core/game.ts";
import type { Point } from "../core/grid.ts";
import type { CardOffer, HandPiece, PackOffer, Pass, RoundView } from "../core/rounds.ts";
import type { Line } from "../core/view.ts";
import type { BuildMoment } from "./build-playback.ts";
import type { Message } from "./ui-state.ts";

export const ROUND_COMMANDS = {
  use: {
    name: "Place or lift",
    key: "Enter",
    about: "Place the piece in hand here, or lift one of this round's.",
  },
  nextPiece: { name: "Next piece", key: "n", about: "Hold the pack's next kind of piece." },
  build: { name: "Build", key: "b", about: "Grow the city and score it. This cannot be undone." },
  undo: { name: "Undo", key: "u", about: "Take back this round's last move." },
  redo: { name: "Redo", key: "U", about: "Make it again." },
  cancel: { name: "Cancel", key: "Escape", about: "Do not build after all." },
} as const;

export type RoundCommandId = keyof typeof ROUND_COMMANDS;

type Keyed<T> = T & { key: string };

/** A round that has just been built, with its count. */
export interface Receipt {
  round: number;
  target: number;
  score: number;
  passes: readonly Pass[];
}

export interface RoundScreen extends RoundView {
  game: Game;
  /** How the game is won and lost, for a newcomer. */
  aim: string;
  cards: Keyed<CardOffer>[];
  packs: Keyed<PackOffer>[];
  hand: Keyed<HandPiece>[];
  /** The id of the piece in hand. */
  tool?: string;
  cursor: Point;
  /** What is at the cursor: a zone's sum and why it stopped, or what the piece in hand would do there. */
  inspection: Line[];
  message?: Message;
  /** Set while the player is asked whether to build below the target. The `build` command says yes, and `cancel` no. */
  question?: string;
  /**
   * Set while Build is played out. The rest of the screen is then the round being built, with each zone's `peopleNow`
   * at this moment. Call `tick` after its `pace`, or `skip`.
   */
  building?: BuildMoment;
  /** The last Build of this sitting. */
  receipt?: Receipt;
  canBuild: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

/** The offers are numbered from 1, the cards first. A piece's key is its letter. */
export function withKeys(view: RoundView): RoundView & Pick<RoundScreen, "cards" | "packs" | "hand"> {
  return {
    ...view,
    cards: view.cards.map((card, i) => ({ ...card, key: String(i + 1) })),
    packs: view.packs.map((pack, i) => ({ ...pack, key: String(view.cards.length + i + 1) })),
    hand: view.hand.map((piece) => ({ ...piece, key: piece.id.toLowerCase() })),
  };
}

export function atMoment(view: RoundView, { people }: BuildMoment): RoundView {
  const cells = view.cells.map((cell, i) =>
    cell.zone ? { ...cell, zone: { ...cell.zone, peopleNow: people[i] as number } } : cell,
  );
  return { ...view, cells };
}
