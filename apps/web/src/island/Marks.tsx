// What is written over the island while a round is played: gains, favored cells, and why zones have stopped.

import { signed } from "@simplecity/common/numbers";
import { type Point, samePoint } from "@simplecity/engine";
import type { CellView, RoundScreen } from "@simplecity/engine/islands";
import type { ReactElement } from "react";
import { Building } from "./art/buildings.tsx";
import { centerOn, noise } from "./art/geometry.ts";
import { Badge, offerSign, Pip, type Sign, STAR, STOP_SIGNS } from "./art/symbols.tsx";
import type { Subject } from "./Detail.tsx";
import styles from "./marks.module.css";

export function Outline({ className }: { className: string | undefined }): ReactElement {
  return <rect x={-18.5} y={-16.5} width={37} height={33} rx={7} className={className} />;
}

export function Pill({ text, className }: { text: string; className: string | undefined }): ReactElement {
  const width = 7 + text.length * 7;
  return (
    <g className={className}>
      <rect x={-width / 2} y={-8} width={width} height={16} rx={8} />
      <text y={4.2}>{text}</text>
    </g>
  );
}

function Gain({ gain, isBest }: NonNullable<CellView["ghost"]>): ReactElement {
  if (gain === 0)
    return (
      <text y={3.5} className={styles.nothing}>
        0
      </text>
    );
  return <Pill text={signed(gain)} className={isBest ? styles.best : gain < 0 ? styles.loss : styles.gain} />;
}

const includes = (points: readonly Point[] | undefined, cell: Point): boolean =>
  points?.some((point) => samePoint(point, cell)) ?? false;

/** A star for each card in play that favors the cell. While cards are on offer, each has a sign of its own. */
function signsOn(cell: CellView, { cards, held }: RoundScreen, isChoosing: boolean): Sign[] {
  if (!isChoosing) return cell.favoredBy.map(() => STAR);
  const offered = cards.flatMap((card, index) =>
    card.isMarked && includes(card.cells, cell) ? offerSign(index) : [],
  );
  return held.some(({ id }) => cell.favoredBy.includes(id)) ? [STAR, ...offered] : offered;
}

export function Marks({
  screen,
  subject,
  isChoosing,
}: {
  screen: RoundScreen;
  subject?: Subject;
  isChoosing: boolean;
}): ReactElement {
  const { cells, cursor, hand, tool, held, cards, ending } = screen;
  const card =
    subject && subject.kind !== "cell" ? [...held, ...cards].find(({ id }) => id === subject.id) : undefined;
  const piece = hand.find(({ id }) => id === tool)?.piece;
  return (
    <>
      {cells.map((cell) => {
        const { zone, ghost } = cell;
        const isPointedAt = subject?.kind === "cell" && samePoint(cell, cursor);
        const stop = zone && !ending?.outcome.isWon && STOP_SIGNS[zone.stop.cause];
        const signs = ending ? [] : signsOn(cell, screen, isChoosing);
        const isCalm = zone?.stop.cause === "few neighbors";
        return (
          <g key={cell.name} transform={centerOn(cell)}>
            {includes(card?.cells, cell) && <Outline className={styles.favored} />}
            {zone?.isNew && <Outline className={styles.fresh} />}
            {includes(ending?.marks, cell) && <Outline className={styles.closest} />}
            {includes(ending?.marks, cell) && <Pill text={cell.name} className={styles.best} />}
            {isPointedAt && <Outline className={styles.cursor} />}
            {isPointedAt && ghost && piece && (
              <g opacity={0.85}>
                <Building kind={piece.kind} people={ghost.staysEmpty ? 0 : 1} look={noise(cell.x, cell.y)} />
              </g>
            )}
            {ghost && !isChoosing && (
              <g transform={`translate(0 ${isPointedAt ? -20 : 2})`}>
                <Gain {...ghost} />
              </g>
            )}
            {signs.map((sign, index) => (
              <g
                key={index}
                transform={`translate(${index * 8.5 - 12.5} -10.5) scale(${sign === STAR && !piece ? 0.6 : 0.8})`}
              >
                <Pip sign={sign} />
              </g>
            ))}
            {stop && (
              <g transform={`translate(13.5 11.5) scale(${isCalm ? 0.66 : 1})`}>
                <Badge sign={stop} />
              </g>
            )}
          </g>
        );
      })}
    </>
  );
}
