// The island: its picture in three layers, under a grid of labelled cells that takes the input.
// biome-ignore-all lint/a11y/useSemanticElements: a table could not be stretched over the picture
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, and their rows do not
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the page listens for the game's keys
import type { CellView } from "@simplecity/engine/islands";
import type { CSSProperties, ReactElement } from "react";
import art from "./art/art.module.css";
import { Ground } from "./art/Ground.tsx";
import { frameOf, MARGIN } from "./art/geometry.ts";
import { Night, usePrefersDark } from "./art/night.ts";
import { Town } from "./art/Town.tsx";
import styles from "./Board.module.css";
import { CountMarks, Fireworks } from "./CountMarks.tsx";
import type { Asking } from "./Detail.tsx";
import { Marks } from "./Marks.tsx";
import type { Playing } from "./playing.ts";

interface BoardProps extends Playing, Asking {
  /** Whether the cards on offer are showing. */
  isChoosing: boolean;
}

export function Board({ screen, controller, subject, isChoosing, onAsk }: BoardProps): ReactElement {
  const { cells, width, height, cursor, building, ending } = screen;
  const frame = frameOf(screen);
  const rows = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
  const press = (cell: CellView): void => {
    if (building) {
      controller.skip();
      return;
    }
    controller.point(cell);
    controller.use();
    // The ghost would hide that a piece was lifted, and a note on bare land would hide the prompt.
    const isBare = controller.screen().cells[cell.y * width + cell.x]?.isFree;
    onAsk(isBare && !cell.isSquare && (cell.zone || !cell.pollution) ? undefined : { kind: "cell" });
  };
  const hover = (cell: CellView, element: HTMLElement): void => {
    if (subject?.kind === "cell" && cell.x === cursor.x && cell.y === cursor.y) return;
    controller.point(cell);
    onAsk({ kind: "cell" });
    // The keys and the pointer share one cursor.
    if (document.activeElement?.matches("[data-cell]")) element.focus({ preventScroll: true });
  };
  const layer = { className: `${art.art} ${styles.layer}`, viewBox: frame.viewBox };
  const share = (units: number, whole: number): string => `${(100 * units) / whole}%`;
  const inset = `${share(MARGIN.top, frame.height)} ${share(MARGIN.side, frame.width)} ${share(MARGIN.bottom, frame.height)}`;
  return (
    <div className={styles.room}>
      <div className={styles.board} style={{ "--aspect": frame.width / frame.height } as CSSProperties}>
        <Night value={usePrefersDark()}>
          <svg {...layer} aria-hidden="true">
            <Ground cells={cells} />
          </svg>
          <svg {...layer} aria-hidden="true">
            <Town cells={cells} isBuilding={building !== undefined} />
          </svg>
          <svg {...layer} aria-hidden="true">
            {building ? (
              <CountMarks building={building} />
            ) : (
              <Marks screen={screen} subject={subject} isChoosing={isChoosing} />
            )}
            {ending?.outcome.isWon && <Fireworks />}
          </svg>
        </Night>
        <div
          role="grid"
          aria-label="The island"
          className={styles.grid}
          style={{ inset }}
          data-over={ending !== undefined}
          onPointerLeave={({ pointerType }) => pointerType === "mouse" && onAsk()}
        >
          {rows.map((row) => (
            <div role="row" key={row[0]?.y}>
              {row.map((cell) => (
                <div
                  role="gridcell"
                  key={cell.name}
                  aria-label={cell.label}
                  tabIndex={cell.x === cursor.x && cell.y === cursor.y ? 0 : -1}
                  data-cell={cell.name}
                  data-acts={cell.ghost !== undefined || cell.zone?.isNew || undefined}
                  onFocus={() => controller.point(cell)}
                  onClick={() => press(cell)}
                  // Released, a sliding finger points at each cell that it crosses, and places nothing.
                  onPointerDown={({ currentTarget, pointerId }) =>
                    currentTarget.releasePointerCapture(pointerId)
                  }
                  onPointerMove={({ currentTarget }) => hover(cell, currentTarget)}
                />
              ))}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
