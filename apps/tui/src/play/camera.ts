import { clamp } from "@simplecity/common/numbers";
import { covers, type Point, type Rect, type Size } from "@simplecity/engine";
import { overviewScale } from "../draw/overview.ts";

/** The cursor stays this many cells from the edge while there is more to see. */
const LOOKAHEAD = 2;

/** Which cells are in view, and where on the screen they are. */
export class Camera {
  zoomedOut = false;
  /** Whether the view should move to the cursor. Not for the mouse, or the map would slide under it. */
  following = true;
  /** The cells in view, and the part of the screen that they take. */
  cells: Rect = { x: 0, y: 0, width: 0, height: 0 };
  area: Rect = this.cells;
  /** Cells to a column, when zoomed out. */
  scale = 1;

  aim(room: Rect, map: Size, cursor: Point): void {
    this.scale = this.zoomedOut ? overviewScale(map, room) : 1;
    let used: Size = {
      width: Math.ceil(map.width / this.scale),
      height: Math.ceil(map.height / this.scale / 2),
    };
    if (!this.zoomedOut) {
      const width = Math.min(map.width, room.width >> 1);
      const height = Math.min(map.height, room.height);
      const along = (start: number, at: number, seen: number, all: number): number => {
        const near = this.following ? clamp(start, at + LOOKAHEAD + 1 - seen, at - LOOKAHEAD) : start;
        return clamp(this.cells.width === 0 ? at - (seen >> 1) : near, 0, all - seen);
      };
      this.cells = {
        x: along(this.cells.x, cursor.x, width, map.width),
        y: along(this.cells.y, cursor.y, height, map.height),
        width,
        height,
      };
      used = { width: 2 * width, height };
    }
    this.area = {
      x: room.x + ((room.width - used.width) >> 1),
      y: room.y + ((room.height - used.height) >> 1),
      ...used,
    };
  }

  scroll(rows: number): void {
    this.following = false;
    this.cells = { ...this.cells, y: this.cells.y + rows };
  }

  shows({ x, y }: Point): boolean {
    return covers(this.area, x, y);
  }

  /** The cell at a place on the screen. It may be off the map. */
  cellAt(at: Point): Point {
    const x = at.x - this.area.x;
    const y = at.y - this.area.y;
    return this.zoomedOut
      ? { x: x * this.scale, y: 2 * y * this.scale }
      : { x: this.cells.x + (x >> 1), y: this.cells.y + y };
  }
}
