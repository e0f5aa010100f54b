// A puzzle being played: the score, the board, details of the cell at the cursor, and the pieces left to place.
import { grouped, signed } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import { type Point, samePoint } from "@simplecity/engine";
import { type Attempt, FINISH_KEY } from "@simplecity/engine/puzzles";
import { Redo2, Undo2 } from "lucide-react";
import { type CSSProperties, type ReactElement, useLayoutEffect, useRef, useState } from "react";
import { isControlsKey, isCovered } from "../play/use-keyboard.ts";
import { useScreen } from "../play/use-screen.ts";
import { Grid } from "./Grid.tsx";
import styles from "./Placing.module.css";
import { PieceFace, PieceName, tileClass, tileLabel } from "./TileFace.tsx";
import { usePlacing } from "./use-placing.ts";

export function Placing({ attempt, onFinish }: { attempt: Attempt; onFinish(): void }): ReactElement {
  const { controller, piecesLeft, claimText, bestText, trouble } = attempt;
  const { scene, size, cursor, drag, preview, tools, tool, goal, hint, inspection, message, commands } =
    useScreen(controller);
  const { isAiming, setAiming, press, click } = usePlacing(controller);
  const [pickedAt, setPickedAt] = useState<Point>();
  const hasPicked = pickedAt === cursor;
  const cursorCell = useRef<HTMLButtonElement>(null);
  const followsCursor = useRef(false);

  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const { key, altKey, shiftKey } = event;
      if (altKey || isControlsKey(event) || isCovered()) return;
      followsCursor.current = true;
      if (event.ctrlKey || event.metaKey) {
        if (!/^[zy]$/i.test(key)) return;
        controller.command(key === "z" && !shiftKey ? "undo" : "redo");
      } else if (key === FINISH_KEY) onFinish();
      else if (!attempt.key(key)) return;
      setAiming(true);
      event.preventDefault();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, [attempt, controller, onFinish, setAiming]);
  // The focus must move before the next key. A plain effect, left over from an earlier render, could also clear the flag first.
  useLayoutEffect(() => {
    if (followsCursor.current && isAiming && !isCovered()) cursorCell.current?.focus();
    followsCursor.current = false;
  });

  const here = scene.tile(cursor.x, cursor.y);
  const isLifting = here.isMovable && (!drag || samePoint(drag.from, drag.to));
  const ghost = isAiming && !isLifting && preview?.scene ? preview : undefined;
  const gain = ghost?.effects[0] ? ghost.effects[0].with - ghost.effects[0].without : 0;
  // Just after a piece is placed, describe the next piece and not the one that was placed.
  const isInspecting =
    here.piece && !ghost && (piecesLeft === 0 || (!hasPicked && (isAiming || !here.isMovable)));
  const isUntouched = !commands.undo.enabled && !commands.redo.enabled;
  return (
    <div className={styles.placing}>
      <p className={styles.aim}>{hint?.text}</p>
      <div className={styles.tally}>
        <p className={styles.score}>
          <span>Score</span> <b>{grouped(goal.value)}</b>
          {ghost && (
            <em className={`chip ${gain > 0 ? "good" : gain < 0 ? "bad" : ""}`}>
              {gain === 0 ? "+0" : signed(gain)}
            </em>
          )}
        </p>
        <p className={claimText ? `chip ${styles.claim}` : styles.best}>{claimText ?? bestText}</p>
      </div>
      <div className={styles.table} style={{ "--rows": size.height } as CSSProperties} onPointerDown={press}>
        <Grid
          {...{ size }}
          scene={ghost?.scene ?? scene}
          label="The board"
          control={(at, tile, face) => {
            const isCursor = samePoint(at, cursor);
            return (
              <button
                type="button"
                ref={isCursor ? cursorCell : undefined}
                className={tileClass(tile, isCursor && (ghost ? "ghost" : tile.piece && "chosen"))}
                data-x={at.x}
                data-y={at.y}
                tabIndex={isCursor ? 0 : -1}
                onClick={({ timeStamp }) => click(at, timeStamp)}
              >
                <span className="unseen">{`Row ${at.y + 1}, column ${at.x + 1}: ${tileLabel(scene.tile(at.x, at.y))}${isCursor && ghost ? `. Placing here scores ${grouped(goal.value + gain)}` : ""}`}</span>
                {face}
              </button>
            );
          }}
        />
      </div>
      <div className={`${styles.why} card`} aria-live="polite">
        {trouble && <p className="bad">{trouble}</p>}
        {message?.tone === "bad" && <p className="bad">{message.text}</p>}
        {isInspecting ? (
          inspection.map(({ text, style }) => (
            <p key={text} className={style && (styles[style] ?? style)}>
              {text}
            </p>
          ))
        ) : piecesLeft > 0 ? (
          <>
            <p className={styles.title}>
              {isUntouched ? "Tap a free square to place" : "Next"}: {tool.name}
            </p>
            <p>{tool.about}</p>
          </>
        ) : (
          <p>Tap one of your pieces to lift it, or drag it. Tap anything else to see what it does.</p>
        )}
      </div>
      <fieldset className={styles.hand} aria-label="Your hand">
        {tools.map(({ id, key, name, about, piece, left }) => (
          <button
            key={id}
            type="button"
            title={about}
            disabled={left === 0}
            aria-pressed={id === tool.id && left !== 0}
            aria-keyshortcuts={key}
            onClick={() => controller.pick(id)}
            onPointerDown={(event) => {
              if (left === 0) return;
              controller.pick(id);
              setPickedAt(cursor);
              press(event);
            }}
          >
            <span className="unseen">{`${name}, ${left} left`}</span>
            <kbd aria-hidden>{key}</kbd>
            {piece && <PieceFace piece={{ ...piece, fill: 0.4 }} />}
            {piece && <PieceName piece={piece} />}
            <b aria-hidden>×{left}</b>
          </button>
        ))}
      </fieldset>
      <div className={styles.actions}>
        {(
          [
            ["undo", Undo2],
            ["redo", Redo2],
          ] as const
        ).map(([id, Icon]) => (
          <button
            key={id}
            type="button"
            aria-label={commands[id].name}
            title={commands[id].name}
            disabled={!commands[id].enabled}
            onClick={() => controller.command(id)}
          >
            <Icon />
          </button>
        ))}
        <button
          type="button"
          className="primary"
          disabled={piecesLeft > 0}
          aria-keyshortcuts={FINISH_KEY}
          onClick={onFinish}
        >
          {piecesLeft > 0 ? `${counted(piecesLeft, "piece")} to place` : attempt.finishName}
        </button>
      </div>
      <p className="unseen" role="status">
        {message?.text}
      </p>
    </div>
  );
}
