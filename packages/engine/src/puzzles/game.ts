// A puzzle as a `Game`, so that the same history and controller play it.
import { validate } from "@simplecity/common/json";
import { grouped } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import { ok } from "@simplecity/common/result";
import * as z from "zod/mini";
import type { Game } from "../core/game.ts";
import { cellRect, type Point } from "../core/grid.ts";
import { FREE, type Frame, type PuzzleOutcome, ROCK } from "../core/puzzle-rules.ts";
import type { Refusal } from "../core/refusal.ts";
import type { Drag, Line, Piece, Scene, Stat, Tool } from "../core/view.ts";
import { type Board, handAfter, type Placement, placementsSchema, rowsWith, sizeOf } from "./board.ts";
import { PUZZLE_RULES } from "./registry.ts";

export interface Layout {
  readonly board: Board;
  /** The list is replaced and never changed, so that copies can share it. */
  placements: readonly Placement[];
  /** A cache, which is cleared whenever the placements change. */
  outcome?: PuzzleOutcome;
}

/** To move a piece, one step lifts it and places it. */
export type PuzzleAction = { type: "turn" } | ({ type: "place" | "lift"; piece: string } & Point);

/** How long each frame of a finished board shows. */
export const FRAME_MS = 550;

const ROCK_PIECE: Piece = { kind: "rock", name: "Rock", glyph: "/\\", tone: "plain" };

export const pieceOf = ({ game }: Board, letter: string): { piece: Piece; about: string } =>
  PUZZLE_RULES[game].pieces.get(letter) ?? {
    piece: ROCK_PIECE,
    about: "It holds nothing, and counts as an empty cell.",
  };

const placedAt = ({ placements }: Layout, at: Point): string | undefined =>
  placements.find(([, x, y]) => x === at.x && y === at.y)?.[0];

export function handOf({ board, placements }: Layout): string {
  return placements.reduce((hand, [piece]) => hand.replace(piece, ""), board.hand);
}

export function puzzleOutcomeOf(layout: Layout): PuzzleOutcome {
  layout.outcome ??= PUZZLE_RULES[layout.board.game].play(rowsWith(layout.board, layout.placements));
  return layout.outcome;
}

/** The game's own frames, with the rocks and the player's pieces marked. The last has each piece's points. */
export function framesOf(layout: Layout): Frame[] {
  const { frames, pointsAt } = puzzleOutcomeOf(layout);
  const still = { ...layout };
  return frames.map(({ scene, ...frame }, i) => ({
    ...frame,
    scene: {
      traffic: scene.traffic,
      tile(x, y) {
        const tile = scene.tile(x, y);
        if (still.board.rows[y]?.[x] === ROCK) return { ground: tile.ground, piece: ROCK_PIECE };
        return {
          ...tile,
          isMovable: placedAt(still, { x, y }) !== undefined,
          points: i === frames.length - 1 ? pointsAt({ x, y }) : undefined,
        };
      },
    },
  }));
}

export function sceneOf(layout: Layout): Scene {
  return (framesOf(layout).at(-1) as Frame).scene;
}

function apply(layout: Layout, action: PuzzleAction): Refusal | undefined {
  if (action.type === "turn")
    return { code: "no-turns", reason: "A puzzle plays itself out when you finish it." };
  const { type, piece, x, y } = action;
  if (type === "lift" && placedAt(layout, action) !== piece)
    return { code: "fixed", reason: "Only your own pieces can be lifted." };
  const placements: Placement[] =
    type === "place"
      ? [...layout.placements, [piece, x, y]]
      : layout.placements.filter((each) => each[1] !== x || each[2] !== y);
  const hand = handAfter(layout.board, placements);
  if (!hand.ok) return { code: "not-free", reason: hand.error };
  layout.placements = placements;
  layout.outcome = undefined;
  return undefined;
}

/** A click on a placed piece lifts it, and a drag moves or swaps it. On a free cell, either places the selected piece. */
function interpret(layout: Layout, { id }: Tool, { from, to }: Drag): PuzzleAction[] {
  const act = (type: "place" | "lift", piece: string | undefined, { x, y }: Point): PuzzleAction[] =>
    piece ? [{ type, piece, x, y }] : [];
  const carried = placedAt(layout, from);
  const under = placedAt(layout, to);
  if (layout.board.rows[to.y]?.[to.x] !== FREE) return [];
  if (!carried) return under || !handOf(layout).includes(id) ? [] : act("place", id, to);
  if (from.x === to.x && from.y === to.y) return act("lift", carried, from);
  return [
    ...act("lift", carried, from),
    ...act("lift", under, to),
    ...act("place", carried, to),
    ...act("place", under, from),
  ];
}

function tools(layout: Layout): Tool[] {
  const hand = [...handOf(layout)];
  return [...new Set(layout.board.hand)].map((letter, i) => {
    const { piece, about } = pieceOf(layout.board, letter);
    const left = hand.filter((each) => each === letter).length;
    return { id: letter, name: piece.name, key: String((i + 1) % 10), about, gesture: "brush", piece, left };
  });
}

function stats(layout: Layout): Stat[] {
  const { score, parts } = puzzleOutcomeOf(layout);
  return [
    {
      id: "score",
      label: "Score",
      value: score,
      better: "higher",
      preview: "now",
      about: PUZZLE_RULES[layout.board.game].aim,
    },
    ...parts.map(({ label, value }) => ({ id: label, label, value, about: "Its part of the score." })),
  ];
}

function inspect(layout: Layout, at: Point): Line[] {
  const letter = placedAt(layout, at) ?? layout.board.rows[at.y]?.[at.x] ?? FREE;
  const { ground, shade } = sceneOf(layout).tile(at.x, at.y);
  if (letter === FREE)
    return [
      {
        text: ["Free", ground === "beach" && "on the shore", shade?.label].filter(Boolean).join(", "),
        style: "title",
      },
    ];
  const { piece, about } = pieceOf(layout.board, letter);
  const title: Line = { text: piece.name + (placedAt(layout, at) ? ", yours" : ""), style: "title" };
  return [title, ...(letter === ROCK ? [{ text: about }] : puzzleOutcomeOf(layout).explain(at))];
}

function describe(layout: Layout, actions: readonly PuzzleAction[]): string {
  const [first] = actions;
  const { length } = handOf(layout);
  const verb = actions.length > 1 ? "Moved" : first?.type === "lift" ? "Lifted" : "Placed";
  const name = first && first.type !== "turn" ? pieceOf(layout.board, first.piece).piece.name : "";
  return `${verb} ${name}. Score ${grouped(puzzleOutcomeOf(layout).score)}, with ${length > 0 ? `${counted(length, "piece")} to place` : "every piece placed"}.`;
}

export function puzzleGame(board: Board, lesson?: string): Game<null, Layout, PuzzleAction> {
  const { aim, reminders } = PUZZLE_RULES[board.game];
  const size = sizeOf(board);
  return {
    id: "puzzle",
    title: "a puzzle",
    summary: aim,
    turnName: "Turn",
    standard: null,
    settingsSchema: z.null(),
    settingsOf: () => null,
    choices: () => [],
    starters: [],
    start: () => ({ board, placements: [] }),
    apply,
    copy: (layout) => ({ ...layout }),
    nextTurn: { type: "turn" },
    effort: () => size.width * size.height,
    size: () => size,
    turn: () => 0,
    tools,
    interpret,
    toolAfter(layout, { id }, [action, other]) {
      const hand = handOf(layout);
      if (action?.type === "lift" && !other) return action.piece;
      return hand.includes(id) ? id : (hand[0] ?? id);
    },
    targets: (action) => (action.type === "turn" ? [] : [cellRect(action)]),
    describe,
    overlays: () => [],
    scene: sceneOf,
    stats,
    goal: (layout) => ({
      label: "the best",
      value: puzzleOutcomeOf(layout).score,
      target: Number.POSITIVE_INFINITY,
      stat: "score",
    }),
    inspect,
    hint: () => ({ text: lesson ?? aim }),
    instructions: () => [
      {
        title: "The aim",
        paragraphs: [
          aim,
          "Place every piece of your hand on a free cell. Pieces cost nothing, and you can lift and move your own as often as you like.",
        ],
      },
      { title: "The rules", paragraphs: [...reminders] },
      {
        title: "Stars",
        paragraphs: [
          "Three are for the best score that there is, two for one that takes some thought or is within 5% of it, and one for a fair try. A daily puzzle is handed in once, and shows its best only then.",
        ],
      },
    ],
    actionSchema: z.union([
      z.object({ type: z.literal("turn") }),
      z.object({ type: z.enum(["place", "lift"]), piece: z.string(), x: z.int(), y: z.int() }),
    ]),
    encode: ({ placements }) => placements,
    decode(json, _, under) {
      const placements = validate(placementsSchema, json, under);
      if (!placements.ok) return placements;
      const hand = handAfter(board, placements.value);
      return hand.ok ? ok({ board, placements: placements.value }) : hand;
    },
  };
}
