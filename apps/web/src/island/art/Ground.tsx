// The land and the water around it, which never change during a game.
import type { CellView } from "@simplecity/engine/islands";
import { memo, type ReactElement, use, useId } from "react";
import styles from "./art.module.css";
import { type Edge, edgesOf, loopsOf, outline } from "./coast.ts";
import { CELL_HEIGHT, CELL_WIDTH, centerOn, noise, rectPath } from "./geometry.ts";
import { Night } from "./night.ts";
import { Line, Shape } from "./parts.tsx";
import { Boat, Tufts } from "./scenery.tsx";

const CLIFF = 7;

export function Wall({ d }: { d: string }): ReactElement {
  return (
    <>
      <g transform="translate(0 1)">
        <Line d={d} color="#8d8a94" width={3} dash="3.4 3.2" />
      </g>
      <Line d={d} color="#e4dfd6" width={2.6} dash="3.4 3.2" />
    </>
  );
}

export function Ground({ cells }: { cells: readonly CellView[] }): ReactElement {
  const marks = cells.map(
    ({ x, y, ground }) => (x === 0 && y > 0 ? "\n" : "") + (ground === "water" ? "~" : "."),
  );
  return <Land rows={marks.join("")} />;
}

/** `rows` has a `~` for each cell of water. It is text so that an unchanged island is not drawn again. */
const Land = memo(function Land({ rows }: { rows: string }): ReactElement {
  const id = useId();
  const isNight = use(Night);
  const grid = rows.split("\n");
  const cells = grid.flatMap((row, y) => [...row].map((mark, x) => ({ x, y, isWater: mark === "~" })));
  const land = cells.filter(({ isWater }) => !isWater);
  const water = cells.filter(({ isWater }) => isWater);
  const edges = edgesOf(land);
  const loops = loopsOf(edges);
  // The map's edge does not count as water in the rules, so it gets a wall, and only water gets a beach.
  const isBeach = ({ beyond }: Edge): boolean => grid[beyond.y]?.[beyond.x] !== undefined;
  const grass = outline(loops, (edge, chance) => (isBeach(edge) ? chance * 3.5 - 2 : 2.5 + chance * 1.5));
  const sand = outline(loops, (edge, chance) => (isBeach(edge) ? 3 + chance * 6 : 2));
  const wall = edges
    .filter((edge) => !isBeach(edge))
    .map(({ from, step }) => {
      const x = (from.x + step.x * 0.14) * CELL_WIDTH + step.y * 1.2;
      const y = (from.y + step.y * 0.14) * CELL_HEIGHT - step.x * 1.2;
      return `M${x} ${y}l${step.x * CELL_WIDTH * 0.74} ${step.y * CELL_HEIGHT * 0.74}`;
    })
    .join("");
  const checks = land
    .filter(({ x, y }) => (x + y) % 2 === 0)
    .map(({ x, y }) => rectPath(x * CELL_WIDTH, y * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT))
    .join("");
  const shallows = isNight ? "#3f8fb5" : "#b5f2e4";
  const moorings = water.filter(({ x, y }) => grid[y - 1]?.[x] === "~" && noise(x, y, 3) > 0.55).slice(-2);
  return (
    <>
      <g transform={`translate(0 ${CLIFF - 1})`}>
        <g fill={shallows} stroke={shallows}>
          <path d={sand} strokeWidth={84} opacity={0.12} />
          <path d={sand} strokeWidth={48} opacity={0.18} />
          <path d={sand} strokeWidth={20} opacity={0.32} />
        </g>
        <g className={styles.foam}>
          <Line d={sand} color="#ffffff" width={10} opacity={0.35} />
        </g>
        <Line d={sand} color="#ffffff" width={3.6} opacity={0.9} />
        <Shape d={sand} color="#f6e4b2" />
      </g>
      {[CLIFF, CLIFF - 2.5, 2.5].map((drop, index) => (
        <g key={drop} transform={`translate(0 ${drop})`}>
          <Shape d={grass} color={["#a97d5c", "#cb9f70", isNight ? "#386f5c" : "#6fa854"][index] ?? ""} />
        </g>
      ))}
      <Shape d={grass} color={isNight ? "#549a7c" : "#a9d47c"} />
      <clipPath id={id}>
        <path d={grass} />
      </clipPath>
      <g clipPath={`url(#${id})`}>
        <Shape d={checks} color={isNight ? "#4c9175" : "#9ecc73"} />
        <Line d={grass} color={isNight ? "#74b68e" : "#c9e695"} width={3} />
      </g>
      <Wall d={wall} />
      {land.map((cell) => (
        <g key={`${cell.x},${cell.y}`} transform={centerOn(cell)}>
          <Tufts look={noise(cell.x, cell.y, 1)} />
        </g>
      ))}
      {water.map((cell) => (
        <g key={`${cell.x},${cell.y}`} transform={centerOn(cell)}>
          <g className={styles.bobbing}>
            {moorings.includes(cell) ? (
              <Boat />
            ) : (
              <Line
                d={`M${noise(cell.x, cell.y) * 6 - 9} 7q3 3 6 0q3 3 6 0`}
                color="#ffffff"
                opacity={0.75}
                width={1.2}
              />
            )}
          </g>
        </g>
      ))}
    </>
  );
});
