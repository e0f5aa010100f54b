import { type Point, samePoint, walk } from "../core/grid.ts";
import type { Drag, Gesture } from "../core/view.ts";

export function dragAt(at: Point): Drag {
  return { from: at, to: at, cells: [at] };
}

/** The drag once the pointer has gone on to a cell. */
export function dragTo(drag: Drag, gesture: Gesture, to: Point): Drag {
  const { from } = drag;
  if (gesture === "line") return { from, to, cells: [from, ...walk(from, to)] };
  if (gesture !== "path" && gesture !== "brush") return { from, to, cells: [from, to] };
  const cells = [...drag.cells];
  for (const next of walk(drag.to, to)) {
    const earlier = cells.findIndex((cell) => samePoint(cell, next));
    if (earlier < 0) cells.push(next);
    // Going back over a path shortens it.
    else if (gesture === "path") cells.length = earlier + 1;
  }
  return { from, to, cells };
}
