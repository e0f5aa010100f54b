// Turns a set of square cells into a soft outline.
import type { Point } from "@simplecity/engine";
import { CELL_HEIGHT, CELL_WIDTH, noise } from "./geometry.ts";

/** One side of a cell, walked with the land on the right. */
export interface Edge {
  from: Point;
  step: Point;
  /** The cell on the other side. */
  beyond: Point;
}

const keyOf = ({ x, y }: Point): string => `${x},${y}`;

export function edgesOf(land: readonly Point[]): Edge[] {
  const isLand = new Set(land.map(keyOf));
  return land
    .flatMap(({ x, y }) => [
      { from: { x, y }, step: { x: 1, y: 0 }, beyond: { x, y: y - 1 } },
      { from: { x: x + 1, y }, step: { x: 0, y: 1 }, beyond: { x: x + 1, y } },
      { from: { x: x + 1, y: y + 1 }, step: { x: -1, y: 0 }, beyond: { x, y: y + 1 } },
      { from: { x, y: y + 1 }, step: { x: 0, y: -1 }, beyond: { x: x - 1, y } },
    ])
    .filter(({ beyond }) => !isLand.has(keyOf(beyond)));
}

/** Where two cells meet only at a corner, turning left joins them with a neck of land. */
function edgeAfter({ from, step }: Edge, edges: readonly Edge[]): Edge | undefined {
  const onward = edges.filter((next) => next.from.x === from.x + step.x && next.from.y === from.y + step.y);
  return onward.find((next) => next.step.x === step.y && next.step.y === -step.x) ?? onward[0];
}

/** Joins edges into closed loops: the shore, and one for each lake. */
export function loopsOf(edges: readonly Edge[]): Edge[][] {
  const left = new Set(edges);
  const loops: Edge[][] = [];
  for (const first of left) {
    const loop: Edge[] = [];
    let edge: Edge | undefined = first;
    while (edge && left.delete(edge)) {
      loop.push(edge);
      edge = edgeAfter(edge, edges);
    }
    loops.push(loop);
  }
  return loops;
}

/** A smooth path along the loops. `reach` says how far out to sea it runs, given a number from 0 up to 1. */
export function outline(loops: readonly Edge[][], reach: (edge: Edge, chance: number) => number): string {
  return loops
    .map((loop) => {
      const points = loop.flatMap((edge) =>
        [0.2, 0.8].map((share) => {
          const x = edge.from.x + edge.step.x * share;
          const y = edge.from.y + edge.step.y * share;
          const out = reach(edge, noise(x, y));
          return { x: x * CELL_WIDTH + edge.step.y * out, y: y * CELL_HEIGHT - edge.step.x * out };
        }),
      );
      const curves = points.map((point, index) => {
        const next = points[(index + 1) % points.length] ?? point;
        const end = `${((point.x + next.x) / 2).toFixed(1)} ${((point.y + next.y) / 2).toFixed(1)}`;
        return { end, curve: `Q${point.x.toFixed(1)} ${point.y.toFixed(1)} ${end}` };
      });
      return `M${curves.at(-1)?.end}${curves.map(({ curve }) => curve).join("")}z`;
    })
    .join("");
}
