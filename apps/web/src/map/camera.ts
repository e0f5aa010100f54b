import { clamp } from "@simplecity/common/numbers";
import type { Point, Rect, Size } from "@simplecity/engine";

const LARGEST_TILE = 220;
/** With tiles smaller than this, a large map would show more sprites than can be drawn in one frame. */
const SMALLEST_ISOMETRIC_TILE = 44;
const LARGEST_SIDE_SEEN_WHOLE = 50;
/** A cell that is scrolled into view stays this many pixels from the view's edge, clear of the buttons there. */
const EDGE = 70;
/** A tile this wide is easy to tap. */
const FINGER = { isometric: 60, flat: 36 };
/** The extra height that the map needs, in tiles, for buildings above the ground and soil below it. */
const HEADROOM = 1.3;

interface Span {
  middle: number;
  tiles: number;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Which part of the map is in view, and how it is projected. Screen points are CSS pixels. */
export class Camera {
  view: Size = { width: 1, height: 1 };
  /** A tile's width on screen. */
  tile = 64;
  /** The place on the map, in cells, that is in the middle of the view. */
  center: Point;
  flat: boolean;
  /** Whether the view was panned or zoomed since it was fitted. If not, it is fitted again to a new size. */
  isMoved = false;

  constructor(readonly map: Size) {
    this.center = { x: map.width / 2, y: map.height / 2 };
    this.flat = Math.max(map.width, map.height) > LARGEST_SIDE_SEEN_WHOLE;
  }

  /** The tile size at which the whole map shows. */
  get wholeTile(): number {
    const { map, view } = this;
    const across = (map.width + map.height) / 2;
    return this.flat
      ? 0.92 * Math.min(view.width / map.width, view.height / map.height)
      : 0.96 * Math.min(view.width / across, view.height / (across / 2 + HEADROOM));
  }

  fit(): void {
    this.center = { x: this.map.width / 2, y: this.map.height / 2 };
    this.tile = this.bounded(Math.min(120, this.wholeTile));
    this.isMoved = false;
  }

  /**
   * Zooms in on these cells until a tile is easy to tap, as long as they all fit. With no cells, it shows the whole
   * map.
   */
  frame(cells: readonly Point[]): void {
    this.fit();
    if (cells.length === 0) return;
    const { view } = this;
    const points = cells.map(({ x, y }) => this.toScreen(x + 0.5, y + 0.5));
    const [across, down] = (["x", "y"] as const).map((axis) => {
      const values = points.map((point) => point[axis]);
      const least = Math.min(...values);
      const length = Math.max(...values) - least;
      return { middle: least + length / 2, tiles: length / this.tile };
    }) as [Span, Span];
    const tile = Math.min(this.fingerTile, view.width / (across.tiles + 2), view.height / (down.tiles + 2));
    if (tile <= this.tile) return;
    this.center = this.toMap({ x: across.middle, y: down.middle });
    this.tile = tile;
  }

  /** Zooms in around a point until the tiles there are easy to tap. */
  closeIn(about: Point): void {
    if (this.tile < 0.7 * this.fingerTile) this.zoom(this.fingerTile / this.tile, about);
  }

  toScreen(x: number, y: number): Point {
    const dx = (x - this.center.x) * this.tile;
    const dy = (y - this.center.y) * this.tile;
    return {
      x: this.view.width / 2 + (this.flat ? dx : (dx - dy) / 2),
      y: this.view.height / 2 + (this.flat ? dy : (dx + dy) / 4),
    };
  }

  toMap(at: Point): Point {
    const dx = (at.x - this.view.width / 2) / this.tile;
    const dy = (at.y - this.view.height / 2) / this.tile;
    return {
      x: this.center.x + (this.flat ? dx : 2 * dy + dx),
      y: this.center.y + (this.flat ? dy : 2 * dy - dx),
    };
  }

  cellAt(at: Point): Point {
    const { x, y } = this.toMap(at);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** Moves the view so that a place on the map lies at a point on the screen. */
  pin(place: Point, at: Point): void {
    const now = this.toMap(at);
    this.isMoved = true;
    this.center = {
      x: clamp(this.center.x + place.x - now.x, 0, this.map.width),
      y: clamp(this.center.y + place.y - now.y, 0, this.map.height),
    };
  }

  pan(dx: number, dy: number): void {
    this.pin(this.toMap({ x: 0, y: 0 }), { x: dx, y: dy });
  }

  zoom(factor: number, about: Point = { x: this.view.width / 2, y: this.view.height / 2 }): void {
    const place = this.toMap(about);
    this.tile = this.bounded(this.tile * factor);
    this.pin(place, about);
  }

  /** Pans just enough to show a cell. It goes straight toward the cell, so the map's edge cannot stop it short. */
  reveal({ x, y }: Point): void {
    if (!this.isMoved && this.tile <= this.wholeTile) return;
    const { width, height } = this.view;
    const at = this.toScreen(x + 0.5, y + 0.5);
    const shareThatFits = (value: number, length: number): number =>
      Math.max(1, length / 2 - EDGE) / Math.abs(value - length / 2);
    const excess = 1 - Math.min(shareThatFits(at.x, width), shareThatFits(at.y, height));
    if (excess > 0) this.pan((width / 2 - at.x) * excess, (height / 2 - at.y) * excess);
  }

  /** The cells that may be in view, including those below it whose buildings reach up into it. */
  get visible(): Rect {
    const { width, height } = this.view;
    const corners = [0, width].flatMap((x) =>
      [0, height + (this.flat ? 0 : 1.2 * this.tile)].map((y) => this.cellAt({ x, y })),
    );
    const range = (axis: "x" | "y", length: number): [number, number] => [
      clamp(Math.min(...corners.map((corner) => corner[axis])), 0, length),
      clamp(Math.max(...corners.map((corner) => corner[axis])) + 1, 0, length),
    ];
    const [x, right] = range("x", this.map.width);
    const [y, bottom] = range("y", this.map.height);
    return { x, y, width: right - x, height: bottom - y };
  }

  private get fingerTile(): number {
    return FINGER[this.flat ? "flat" : "isometric"];
  }

  private bounded(tile: number): number {
    const isLarge = !this.flat && Math.max(this.map.width, this.map.height) > LARGEST_SIDE_SEEN_WHOLE;
    return clamp(tile, isLarge ? SMALLEST_ISOMETRIC_TILE : Math.min(40, this.wholeTile * 0.7), LARGEST_TILE);
  }
}
