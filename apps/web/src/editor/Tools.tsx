// The editor's controls: the brushes, the pieces that the solver gets, and the board's size.
import {
  addedToHand,
  type Board,
  type Brush,
  resized,
  sizeOf,
  takenFromHand,
} from "@simplecity/engine/puzzles";
import { Eraser, Minus, Plus } from "lucide-react";
import type { ReactElement } from "react";
import { PieceFace } from "../puzzle/TileFace.tsx";
import styles from "./Tools.module.css";
import type { BoardChange } from "./use-draft.ts";

interface ToolsProps {
  board: Board;
  brushes: readonly Brush[];
  brush: Brush;
  onBrush(brush: Brush): void;
  change: BoardChange;
}

function Face({ brush: { piece, name } }: { brush: Brush }): ReactElement {
  return (
    <>
      <span className={styles.face}>
        {piece ? <PieceFace piece={{ ...piece, fill: 0.4 }} /> : <Eraser />}
      </span>
      <small>{name}</small>
    </>
  );
}

export function Brushes({ brushes, brush, onBrush }: ToolsProps): ReactElement {
  return (
    <fieldset className={styles.group}>
      <legend>
        Paint <span className="about">Tap or drag on the board. Again to erase.</span>
      </legend>
      <div className={styles.pieces}>
        {brushes.map((each) => (
          <button
            key={each.letter}
            type="button"
            title={each.about}
            aria-pressed={each.letter === brush.letter}
            onClick={() => onBrush(each)}
          >
            <kbd aria-hidden>{each.letter}</kbd>
            <Face brush={each} />
          </button>
        ))}
      </div>
      <p className={styles.about}>
        <b>{brush.name}.</b> {brush.about}
      </p>
    </fieldset>
  );
}

export function Hand({ board, brushes, brush, change }: ToolsProps): ReactElement {
  const held = brushes
    .map((each) => ({ each, count: board.hand.split(each.letter).length - 1 }))
    .filter(({ count }) => count > 0);
  return (
    <fieldset className={styles.group}>
      <legend>
        The player's hand {held.length > 0 && <span className="about">Tap a piece to take it out.</span>}
      </legend>
      <div className={`${styles.pieces} ${styles.hand}`}>
        <button
          type="button"
          className={styles.add}
          disabled={addedToHand(board, brush.letter) === board}
          onClick={() => change((before) => addedToHand(before, brush.letter))}
        >
          <Plus /> {brush.isPiece ? `Add ${brush.name}` : "Pick a piece"}
        </button>
        {held.map(({ each, count }) => (
          <button
            key={each.letter}
            type="button"
            onClick={({ currentTarget }) => {
              // This button is about to be removed, so move the keyboard focus to its neighbor.
              if (count === 1) (currentTarget.previousElementSibling as HTMLElement).focus();
              change((before) => takenFromHand(before, each.letter));
            }}
          >
            <Face brush={each} />
            <b>×{count}</b>
            <span className="unseen">in the hand. Take one out</span>
          </button>
        ))}
      </div>
    </fieldset>
  );
}

const SIDES = [
  ["width", "Width", "Narrower", "Wider"],
  ["height", "Height", "Shorter", "Taller"],
] as const;

export function SizeSteppers({ board, change }: ToolsProps): ReactElement {
  const size = sizeOf(board);
  const stepper = (side: "width" | "height", by: number, name: string): ReactElement => {
    const next = resized(board, { [side]: size[side] + by });
    return (
      <button
        type="button"
        className="icon"
        aria-label={name}
        disabled={next === board}
        onClick={() => change(() => next)}
      >
        {by < 0 ? <Minus /> : <Plus />}
      </button>
    );
  };
  return (
    <div className={styles.sizes}>
      {SIDES.map(([side, label, less, more]) => (
        <div key={side} className="card">
          {stepper(side, -1, less)}
          <output>
            {label} <b>{size[side]}</b>
          </output>
          {stepper(side, 1, more)}
        </div>
      ))}
    </div>
  );
}
