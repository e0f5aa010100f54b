import { clamp } from "@simplecity/common/numbers";
import type { Point, Rect, Screen, Size } from "@simplecity/engine";
import { useRef, useState } from "react";
import { overviewScale } from "../draw/overview.ts";

/** The cursor stays this many cells from the edge while there is more to see. */
const LOOKAHEAD = 2;

/** Which part of the map is in view, and how large. */
export interface Camera {
  cells: Rect;
  /** Rows to a tile. A tile is twice as many columns wide. */
  tileScale: number;
  /** Cells to a column while the whole map shows, and otherwise 0. */
  overview: number;
  toggleZoom(): void;
  /** Sets whether the view follows the cursor. It is off for the mouse, or the map would slide under the pointer. */
  follow(follows: boolean): void;
  scroll(rows: number): void;
}

export function useCamera(room: Size, { size: map, cursor }: Screen, tileScale: number): Camera {
  const [isZoomedOut, setZoomedOut] = useState(false);
  const [, setScrolls] = useState(0);
  const follows = useRef(true);
  const width = Math.min(map.width, room.width >> 1);
  const height = Math.min(map.height, room.height);
  const corner = useRef<Point>({ x: cursor.x - (width >> 1), y: cursor.y - (height >> 1) });

  const along = (start: number, at: number, seen: number, all: number): number =>
    clamp(follows.current ? clamp(start, at + LOOKAHEAD + 1 - seen, at - LOOKAHEAD) : start, 0, all - seen);
  corner.current = {
    x: along(corner.current.x, cursor.x, width, map.width),
    y: along(corner.current.y, cursor.y, height, map.height),
  };
  return {
    cells: { ...corner.current, width, height },
    tileScale,
    overview: isZoomedOut ? overviewScale(map, room) : 0,
    toggleZoom() {
      follows.current = true;
      setZoomedOut(!isZoomedOut);
    },
    follow(next) {
      follows.current = next;
    },
    scroll(rows) {
      follows.current = false;
      corner.current.y += rows;
      setScrolls((count) => count + 1);
    },
  };
}
