// The board, to paint on with a pointer or with keys.
import { CURSOR_KEYS, isInside, type Point, samePoint } from "@simplecity/engine";
import {
  type Board,
  type Brush,
  type Placement,
  painted,
  sceneOf,
  sizeOf,
  strokeLetter,
} from "@simplecity/engine/puzzles";
import { type KeyboardEvent, type PointerEvent, type ReactElement, useMemo, useRef, useState } from "react";
import { Grid } from "../puzzle/Grid.tsx";
import { tileClass, tileLabel } from "../puzzle/TileFace.tsx";
import { cellUnder, SAME_PRESS_MS } from "../puzzle/use-placing.ts";
import styles from "./Editor.module.css";
import type { BoardChange } from "./use-draft.ts";

interface PaintedBoardProps {
  board: Board;
  /** Pieces to show on the board, such as the best layout. */
  placements: readonly Placement[];
  brushes: readonly Brush[];
  brush: Brush;
  onBrush(brush: Brush): void;
  change: BoardChange;
}

export function PaintedBoard(props: PaintedBoardProps): ReactElement {
  const { board, placements, brushes, brush, onBrush, change } = props;
  const size = sizeOf(board);
  const scene = useMemo(() => sceneOf({ board, placements }), [board, placements]);
  const [pointed, setCursor] = useState<Point>({ x: 0, y: 0 });
  const cursor = { x: Math.min(pointed.x, size.width - 1), y: Math.min(pointed.y, size.height - 1) };
  const stroke = useRef<{ pointerId: number; letter: string; last: Point }>(undefined);
  const releasedAt = useRef(Number.NEGATIVE_INFINITY);

  const move = (event: PointerEvent): void => {
    const held = stroke.current;
    const at = held?.pointerId === event.pointerId ? cellUnder(event) : undefined;
    if (!held || !at) return;
    change((before) => painted(before, held.letter, held.last, at), held);
    held.last = at;
  };
  const press = (event: PointerEvent): void => {
    const at = event.button === 0 && event.isPrimary ? cellUnder(event) : undefined;
    if (!at) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    stroke.current = { pointerId: event.pointerId, letter: strokeLetter(board, at, brush.letter), last: at };
    setCursor(at);
    move(event);
  };
  const release = ({ pointerId, timeStamp }: PointerEvent): void => {
    if (stroke.current?.pointerId !== pointerId) return;
    stroke.current = undefined;
    releasedAt.current = timeStamp;
  };
  const hear = (event: KeyboardEvent<HTMLElement>): void => {
    const { key, shiftKey, altKey, ctrlKey, metaKey, currentTarget } = event;
    if (altKey || ctrlKey || metaKey) return;
    // Only the arrows move the cursor here, because the letter keys pick what to paint.
    const step = key.startsWith("Arrow") ? CURSOR_KEYS[key] : undefined;
    const typed = /^(Delete|Backspace)$/.test(key)
      ? brushes.find(({ piece }) => !piece)
      : brushes.find(({ letter }) => letter === key.toUpperCase());
    if (step) {
      const to = { x: cursor.x + step.x, y: cursor.y + step.y };
      if (shiftKey) change((before) => painted(before, brush.letter, cursor, to));
      if (isInside(size, to))
        currentTarget
          .closest("table")
          ?.querySelector<HTMLElement>(`[data-x="${to.x}"][data-y="${to.y}"]`)
          ?.focus();
    } else if (typed) {
      if (typed.piece) onBrush(typed);
      change((before) => painted(before, typed.letter, cursor));
    } else if (key === "Enter" || key === " ") toggle(cursor);
    else return;
    event.preventDefault();
  };
  const toggle = (at: Point): void =>
    change((before) => painted(before, strokeLetter(before, at, brush.letter), at));

  return (
    <div
      className={styles.table}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <Grid
        {...{ scene, size }}
        label="The board"
        control={(at, tile, face) => (
          <button
            type="button"
            className={styles.spot}
            data-x={at.x}
            data-y={at.y}
            tabIndex={samePoint(at, cursor) ? 0 : -1}
            onFocus={() => setCursor(at)}
            onKeyDown={hear}
            // A screen reader sends a click with no pointer events before it.
            onClick={({ timeStamp }) => timeStamp - releasedAt.current > SAME_PRESS_MS && toggle(at)}
          >
            <span className="unseen">{`Row ${at.y + 1}, column ${at.x + 1}: ${tileLabel(tile)}`}</span>
            <span className={tileClass(tile)} aria-hidden>
              {face}
            </span>
          </button>
        )}
      />
    </div>
  );
}
