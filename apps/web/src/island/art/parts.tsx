// The shapes that buildings are made of. `x` is a front wall's left end and `y` its foot. Depth runs up and
// a little to the right, and the light comes from the left.
import { type ReactElement, use } from "react";
import { mix } from "../../art/colors.ts";
import styles from "./art.module.css";
import { noise, ovalPath, rectPath } from "./geometry.ts";
import { inLight, Night } from "./night.ts";

const LEAN = 0.42;

export const shaded = (color: string, share = 0.26): string => mix(color, "#3b3566", share);
export const sunlit = (color: string, share = 0.25): string => mix(color, "#fffbe8", share);

interface Painted {
  d: string;
  color: string;
  opacity?: number;
}

export function Shape({ d, color, opacity }: Painted): ReactElement {
  return <path d={d} fill={inLight(color, use(Night))} opacity={opacity} />;
}

export function Line({
  d,
  color,
  opacity,
  width = 1,
  dash,
}: Painted & { width?: number; dash?: string }): ReactElement {
  const stroke = inLight(color, use(Night));
  return (
    <path d={d} fill="none" stroke={stroke} strokeWidth={width} strokeDasharray={dash} opacity={opacity} />
  );
}

export function Shadow({ d }: { d: string }): ReactElement {
  return <path d={d} fill="#23304d" opacity={0.2} />;
}

/** A window or a shop front, which shines at night. */
export function Glass({ d, color = "#4d6a8c" }: { d: string; color?: string }): ReactElement {
  return <path d={d} fill={use(Night) ? "#ffd982" : color} />;
}

export interface Block {
  x: number;
  y: number;
  width: number;
  height: number;
  depth: number;
  wall: string;
  roof: string;
}

function Walls({ x, y, width, height, depth, wall }: Block): ReactElement {
  const lean = depth * LEAN;
  const cast = Math.min(2 + height / 5, 6);
  return (
    <>
      <Shadow d={`M${x} ${y}l1.5 1.5h${width + cast - 2}l${lean} ${-depth - 1.5}h${-cast}z`} />
      <Shape
        d={`M${x + width - 0.3} ${y}h.3l${lean} ${-depth}v${-height}l${-lean - 0.3} ${depth}z`}
        color={shaded(wall)}
      />
      <Shape d={rectPath(x, y - height, width, height)} color={wall} />
    </>
  );
}

/** A block with a flat roof. */
export function Box(block: Block): ReactElement {
  const { x, y, width, height, depth, wall, roof } = block;
  const top = (inset: number): string =>
    `M${x + inset * 1.4} ${y - height - inset}h${width - 2 * inset}l${(depth - 2 * inset) * LEAN} ${2 * inset - depth}h${2 * inset - width}z`;
  return (
    <>
      <Walls {...block} />
      <Shape d={top(0)} color={sunlit(wall, 0.5)} />
      <Shape d={top(1.1)} color={roof} />
    </>
  );
}

/** A block whose gable faces the viewer. */
export function Gabled(block: Block): ReactElement {
  const { x, y, width, height, depth, wall, roof } = block;
  const half = width / 2 + 1;
  const rise = width * 0.42;
  const peak = `M${x + width / 2} ${y - height - rise}`;
  const back = `l${depth * LEAN} ${-depth}`;
  return (
    <>
      <Walls {...block} />
      <Shape d={`${peak}l${width / 2} ${rise + 0.4}h${-width}z`} color={wall} />
      <Shape
        d={`${peak}${back}l${-half} ${rise + 0.8}l${-depth * LEAN} ${depth}z`}
        color={sunlit(roof, 0.16)}
      />
      <Shape
        d={`${peak}${back}l${half} ${rise + 0.8}l${-depth * LEAN} ${depth}z`}
        color={shaded(roof, 0.16)}
      />
      <Line
        d={`${peak}m${-half} ${rise + 0.8}l${half} ${-rise - 0.8}l${half} ${rise + 0.8}`}
        color={shaded(roof, 0.3)}
        width={0.9}
      />
    </>
  );
}

/** A block whose roof slopes toward the viewer. */
export function Ridged(block: Block): ReactElement {
  const { x, y, width, height, depth, wall, roof } = block;
  const lean = (depth * LEAN) / 2;
  const rise = depth / 2 + 5;
  const eaves = y - height;
  return (
    <>
      <Walls {...block} />
      <Shape
        d={`M${x + lean} ${eaves - rise}h${width}l${lean + 0.8} ${rise - depth}h${-width}z`}
        color={shaded(roof)}
      />
      <Shape
        d={`M${x + width} ${eaves + 0.4}l${lean} ${-rise}l${lean} ${rise - depth}z`}
        color={shaded(wall)}
      />
      <Shadow d={rectPath(x, eaves, width, 1.8)} />
      <Shape
        d={`M${x - 1.2} ${eaves + 0.6}h${width + 2}l${lean} ${-rise - 0.6}h${-width - 2}z`}
        color={roof}
      />
      <Line d={`M${x - 0.8 + lean} ${eaves - rise}h${width + 1.2}`} color={sunlit(roof, 0.35)} width={1.1} />
    </>
  );
}

/** Rows of windows spread over a wall, from `y` upward. At night a few stay dark. */
export function Windows({
  x,
  y,
  width,
  columns,
  rows = 1,
  look = 0,
}: {
  x: number;
  y: number;
  width: number;
  columns: number;
  rows?: number;
  look?: number;
}): ReactElement {
  const panes = Array.from({ length: columns * rows }, (_, index) => ({
    d: rectPath(
      x + (((index % columns) + 0.5) * width) / columns - 1.2,
      y - 3.2 - Math.floor(index / columns) * 5.6,
      2.4,
      3.2,
    ),
    isLit: noise(index, x, look) > 0.25,
  }));
  const joined = (isLit: boolean): string =>
    panes.map((pane) => (pane.isLit === isLit ? pane.d : "")).join("");
  return (
    <>
      <Glass d={joined(true)} />
      <Shape d={joined(false)} color="#4d6a8c" />
    </>
  );
}

export function Door({ x, y, color = "#8a5440" }: { x: number; y: number; color?: string }): ReactElement {
  return <Shape d={`M${x - 1.6} ${y}v-3.4a1.6 1.6 0 0 1 3.2 0v3.4z`} color={color} />;
}

/** A striped awning with a scalloped edge, hung at `y`. */
export function Awning({
  x,
  y,
  width,
  color,
}: {
  x: number;
  y: number;
  width: number;
  color: string;
}): ReactElement {
  const count = 2 * Math.round(width / 7) + 1;
  const stripe = (width + 2) / count;
  const stripes = (parity: number): string =>
    Array.from({ length: count }, (_, index) =>
      index % 2 === parity
        ? `M${x - 1 + index * stripe} ${y}v3.4a${stripe / 2} 1.4 0 0 0 ${stripe} 0v-3.4z`
        : "",
    ).join("");
  return (
    <>
      <Shadow d={rectPath(x, y + 3, width, 2.6)} />
      <Shape d={stripes(0)} color={color} />
      <Shape d={stripes(1)} color="#fffaf0" />
    </>
  );
}

export function Chimney({
  x,
  y,
  height,
  smokes,
}: {
  x: number;
  y: number;
  height: number;
  smokes: boolean;
}): ReactElement {
  const top = y - height;
  return (
    <>
      <Shape d={`M${x - 2.6} ${y}l.7 ${-height}h3.8l.7 ${height}z`} color="#b9573f" />
      <Shape d={rectPath(x - 2, top + 2.2, 4, 2)} color="#fff4e0" />
      <Shadow d={`M${x + 0.7} ${y}v${-height}h1.2l.7 ${height}z`} />
      <Shape d={ovalPath(x, top, 1.9, 0.9)} color="#463c48" />
      {smokes && (
        <g className={styles.smoke}>
          <Shape d={ovalPath(x + 0.6, top - 3, 2.2)} color="#ece8e4" opacity={0.9} />
          <Shape d={ovalPath(x + 3, top - 6, 2.9)} color="#ded9d8" opacity={0.75} />
          <Shape d={ovalPath(x + 6.6, top - 8.4, 3.4)} color="#d3ced1" opacity={0.5} />
        </g>
      )}
    </>
  );
}

export function Bush({
  x,
  y,
  size = 2.8,
  color = "#4f9d57",
}: {
  x: number;
  y: number;
  size?: number;
  color?: string;
}): ReactElement {
  return (
    <>
      <Shape d={ovalPath(x, y, size)} color={color} />
      <Shape d={ovalPath(x - size * 0.25, y - size * 0.3, size * 0.6)} color={sunlit(color, 0.22)} />
    </>
  );
}
