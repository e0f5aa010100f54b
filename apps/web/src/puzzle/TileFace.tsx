// Draws a tile as a square, which is easier to tap than an isometric one and makes its neighbors obvious.
import { grouped } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import type { Piece, Tile } from "@simplecity/engine";
import { Cloud, Zap } from "lucide-react";
import { type ReactElement, useLayoutEffect, useRef } from "react";
import { SPRITE, spriteOf } from "../art/sprites.ts";
import styles from "./TileFace.module.css";

const SCALE = 3;
/** How much empty sky is cut from the top of a sprite. */
const SKY = 14;
const SHORT_NAMES: Readonly<Record<string, string>> = {
  Apartment: "Apt.",
  Factory: "Fact.",
  Hospital: "Hosp.",
  Residential: "Res.",
  Industrial: "Ind.",
  Commercial: "Com.",
};
const ARMS = ["north", "east", "south", "west"];

export function PieceFace({ piece, variety = 0 }: { piece: Piece; variety?: number }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { sides } = piece;
  const sprite =
    sides === undefined
      ? spriteOf({ ground: "land", piece: { ...piece, trouble: undefined } }, variety, SCALE, false)
      : undefined;
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    context?.clearRect(0, 0, context.canvas.width, context.canvas.height);
    if (sprite) context?.drawImage(sprite, 0, -SKY * SCALE);
  }, [sprite]);
  if (piece.kind === "powerLine") return <Zap className={styles.bolt} />;
  if (sides === undefined)
    return <canvas ref={canvas} width={SPRITE.width * SCALE} height={(SPRITE.height - SKY) * SCALE} />;
  return (
    <span className={styles.road}>
      {ARMS.map((arm, i) => (sides & (1 << i) ? <i key={arm} className={styles[arm]} /> : null))}
    </span>
  );
}

/** The whole name where there is room for it, and else a short one, so that the letters need not shrink. */
export function PieceName({ piece: { name } }: { piece: Piece }): ReactElement {
  return (
    <small aria-hidden className={styles.name}>
      <span>{name}</span>
      <span>{SHORT_NAMES[name] ?? name.split(" ")[0]}</span>
    </small>
  );
}

export function TileFace({
  tile: { piece, points, richness, shade },
  variety,
}: {
  tile: Tile;
  variety: number;
}): ReactElement | undefined {
  const pollution = shade && (
    <b aria-hidden className={styles.pollution}>
      <Cloud />
      {shade.mark}
    </b>
  );
  if (!piece) return pollution;
  return (
    <>
      <PieceFace piece={piece} variety={variety} />
      {piece.sides === undefined && piece.kind !== "rock" && <PieceName piece={piece} />}
      {pollution}
      {richness !== undefined && (
        <b aria-hidden className={styles.dig} data-tone={piece.tone}>
          {richness}
        </b>
      )}
      {points !== undefined && points !== 0 && (
        <b
          aria-hidden
          key={points}
          className={`${styles.points} ${points < 0 ? styles.loss : ""} ${points > 999 ? styles.long : ""}`}
        >
          {grouped(points)}
        </b>
      )}
    </>
  );
}

export function tileClass(
  { ground, isMovable, shade, piece }: Tile,
  mark?: "ghost" | "chosen" | false,
): string {
  return [
    styles.cell,
    mark && styles[mark],
    ground === "beach" && styles.beach,
    isMovable && styles.movable,
    shade && (shade.tone === "warning" ? styles.polluted : styles.harmed),
    piece?.kind === "rock" && styles.rock,
    piece?.fill === 0 && styles.empty,
  ]
    .filter(Boolean)
    .join(" ");
}

export function tileLabel({ piece, ground, isMovable, points, richness, shade }: Tile): string {
  const words = [
    piece?.name ?? "Free",
    isMovable && "yours",
    richness && `digs ${richness}`,
    points && counted(points, "point"),
    shade?.label,
    ground === "beach" && "on the shore",
  ];
  return words.filter(Boolean).join(", ");
}
