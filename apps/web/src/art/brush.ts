// Draws flat-shaded solids on one tile. x and y run from 0 to 1 across the tile, and z is height in the same unit.

import { lit, mix } from "./colors.ts";
import { surfaces } from "./surfaces.ts";

/** The width of a tile in pixels, before any scaling. */
export const UNIT = 64;

type Corner = readonly [x: number, y: number, z: number];
/** A rectangle on the ground: the x and y of its north-west corner, then its width and depth. */
export type Lot = readonly [x: number, y: number, width: number, depth: number];
export type Face = "south" | "east";

const SHADOW = "#3b3356";
const SHADES: Readonly<Record<Face, number>> = { south: 0.1, east: 0.3 };

export function project(x: number, y: number, z = 0): [number, number] {
  return [((x - y) * UNIT) / 2, ((x + y) * UNIT) / 4 - z * UNIT * 0.6];
}

export class Brush {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    readonly night: boolean,
  ) {}

  polygon(color: string, corners: readonly Corner[], glows = false): void {
    const { context } = this;
    context.beginPath();
    for (const corner of corners) context.lineTo(...project(...corner));
    context.closePath();
    this.fill(glows ? color : lit(color, this.night));
  }

  flat(color: string, [x, y, width, depth]: Lot, z = 0): void {
    this.polygon(color, [
      [x, y, z],
      [x + width, y, z],
      [x + width, y + depth, z],
      [x, y + depth, z],
    ]);
  }

  /** Draws a rectangle on one wall of a lot. `from` and `to` are fractions of the wall's length. */
  panel(
    color: string,
    [x, y, width, depth]: Lot,
    face: Face,
    [from, to]: readonly [number, number],
    z: number,
    height: number,
    glows = false,
  ): void {
    const at = (share: number, level: number): Corner =>
      face === "south" ? [x + width * share, y + depth, level] : [x + width, y + depth * (1 - share), level];
    this.polygon(
      glows ? color : mix(color, SHADOW, SHADES[face]),
      [at(from, z), at(to, z), at(to, z + height), at(from, z + height)],
      glows,
    );
  }

  box(color: string, lot: Lot, height: number, z = 0, top = color): void {
    if (z === 0 && height > 0.12) this.shadow(lot, height);
    for (const face of ["south", "east"] as const) this.panel(color, lot, face, [0, 1], z, height);
    this.flat(mix(top, "#ffffff", 0.1), lot, z + height);
  }

  /** A pitched roof whose ridge runs east. */
  gable(color: string, wall: string, [x, y, width, depth]: Lot, z: number, rise: number): void {
    const west = x - 0.03;
    const east = x + width + 0.03;
    const middle = y + depth / 2;
    const eave = 0.04;
    const slope = (edge: number): Corner[] => [
      [west, edge, z - 0.02],
      [east, edge, z - 0.02],
      [east, middle, z + rise],
      [west, middle, z + rise],
    ];
    this.polygon(mix(color, SHADOW, 0.25), slope(y - eave));
    this.polygon(mix(wall, SHADOW, SHADES.east), [
      [x + width, y, z],
      [x + width, y + depth, z],
      [x + width, middle, z + rise - 0.02],
    ]);
    this.polygon(color, slope(y + depth + eave));
  }

  /** Draws a grid of windows on both walls. The fraction `share` of them are lit, and always the same ones. */
  windows(lot: Lot, floors: number, columns: number, z: number, storey: number, share: number): void {
    for (const [side, face] of (["south", "east"] as const).entries()) {
      for (let i = 0; i < floors * columns; i++) {
        const isLit = (i * 0.618 + side * 0.37) % 1 < share;
        const column = i % columns;
        const span = [(column + 0.26) / columns, (column + 0.74) / columns] as const;
        this.panel(
          isLit ? "#ffd977" : "#6f88a8",
          lot,
          face,
          span,
          z + (Math.floor(i / columns) + 0.28) * storey,
          storey * 0.46,
          isLit && this.night,
        );
      }
    }
  }

  /** A cylinder, or a cone or tower if its top is narrower. */
  round(
    color: string,
    x: number,
    y: number,
    radius: number,
    height: number,
    z = 0,
    topRadius = radius,
    top = color,
  ): void {
    const { context } = this;
    const [across, low] = project(x, y, z);
    const [, high] = project(x, y, z + height);
    const wide = radius * UNIT * Math.SQRT1_2;
    const narrow = topRadius * UNIT * Math.SQRT1_2;
    for (const [to, shade] of [
      [Math.PI, SHADES.south],
      [Math.PI / 2.4, SHADES.east],
    ] as const) {
      context.beginPath();
      context.ellipse(across, low, wide, wide / 2, 0, 0, to);
      context.ellipse(across, high, narrow, narrow / 2, 0, to, 0, true);
      this.fill(lit(mix(color, SHADOW, shade), this.night));
    }
    this.disc(mix(top, "#ffffff", 0.1), x, y, topRadius, z + height);
  }

  disc(color: string, x: number, y: number, radius: number, z = 0): void {
    this.context.beginPath();
    this.context.ellipse(
      ...project(x, y, z),
      radius * UNIT * Math.SQRT1_2,
      radius * UNIT * 0.354,
      0,
      0,
      2 * Math.PI,
    );
    this.fill(lit(color, this.night));
  }

  ball(color: string, x: number, y: number, z: number, radius: number, glows = false): void {
    this.context.beginPath();
    this.context.arc(...project(x, y, z), radius * UNIT * 0.6, 0, 2 * Math.PI);
    this.fill(glows ? color : lit(color, this.night));
  }

  line(color: string, width: number, ...corners: Corner[]): void {
    const { context } = this;
    context.beginPath();
    for (const corner of corners) context.lineTo(...project(...corner));
    Object.assign(context, {
      strokeStyle: lit(color, this.night),
      lineWidth: width,
      lineCap: "round",
      lineJoin: "round",
    });
    context.stroke();
  }

  text(text: string, x: number, y: number, z: number, color: string, size = 12): void {
    Object.assign(this.context, {
      fillStyle: color,
      font: surfaces.font(size),
      textAlign: "center",
      textBaseline: "middle",
    });
    this.context.fillText(text, ...project(x, y, z));
  }

  private shadow([x, y, width, depth]: Lot, height: number): void {
    const reach = Math.min(0.22, height * 0.35, 1.08 - x - width);
    this.context.beginPath();
    for (const [a, b] of [
      [x + width, y],
      [x + width + reach, y - reach / 3],
      [x + width + reach, y + depth - reach / 3],
      [x + width, y + depth],
    ] as const) {
      this.context.lineTo(...project(a, b));
    }
    this.context.fillStyle = "#2a2f5026";
    this.context.fill();
  }

  /** Fills the current path. A thin outline of the same color hides the gaps between faces. */
  private fill(color: string): void {
    Object.assign(this.context, { fillStyle: color, strokeStyle: color, lineWidth: 0.35, lineJoin: "round" });
    this.context.fill();
    this.context.stroke();
  }
}
