// Homes, shops and civic buildings.
import type { Piece } from "@simplecity/engine";
import type { Brush, Lot } from "./brush.ts";
import { mix, TONES } from "./colors.ts";

/** `variety` is a small number that differs from cell to cell. */
export type Picture = (brush: Brush, piece: Piece, variety: number) => void;

const CREAM = "#fbf1dc";
export const PAVING: Lot = [0.05, 0.05, 0.9, 0.9];
const ROOFS = ["#d9694a", "#c8573f", "#e08455"];
const WALLS = ["#f3dcb4", "#f0c9a8", "#e6e3c4"];

export function tree(brush: Brush, x: number, y: number, size: number, pine = false): void {
  brush.disc("#86b566", x + 0.04, y, size * 0.16);
  brush.line("#7d5a3c", 2 * size, [x, y, 0], [x, y, 0.2 * size]);
  if (pine)
    for (const tier of [0, 1])
      brush.round("#3f8a58", x, y, (0.17 - 0.05 * tier) * size, 0.32 * size, (0.12 + 0.18 * tier) * size, 0);
  else {
    brush.ball("#4f9a4f", x, y, 0.32 * size, 0.19 * size);
    brush.ball("#6db55c", x - 0.03, y + 0.03, 0.38 * size, 0.13 * size);
  }
}

export const house: Picture = (brush, { fill = 0.7 }, variety) => {
  const lot: Lot = [0.2, 0.22, 0.54, 0.48];
  const floors = fill > 0.75 ? 2 : 1;
  const height = 0.08 + 0.22 * floors;
  brush.flat("#e9dcb8", [0.41, 0.7, 0.12, 0.3]);
  brush.box(CREAM, lot, height);
  brush.windows(lot, floors, 3, 0.04, 0.22, fill);
  brush.panel("#4f9158", lot, "south", [0.38, 0.62], 0, 0.2);
  brush.gable(ROOFS[variety] ?? "", CREAM, lot, height, 0.25);
  brush.box("#b8a48c", [0.28, 0.46, 0.08, 0.08], 0.14, height + 0.18);
  tree(brush, 0.86, 0.84, 0.6);
};

function block(brush: Brush, floors: number, share: number, variety: number): void {
  const lot = [0.17, 0.17, 0.66, 0.66] as const;
  const wall = WALLS[variety] ?? CREAM;
  const height = 0.1 + floors * 0.2;
  brush.flat("#dcd8c6", PAVING);
  brush.box(wall, lot, height);
  brush.windows(lot, floors, 3, 0.08, 0.2, share);
  brush.box(TONES.home, [0.14, 0.14, 0.72, 0.72], 0.05, height);
  brush.flat("#5aa564", [0.21, 0.21, 0.58, 0.58], height + 0.05);
  brush.box(CREAM, [0.3, 0.3, 0.2, 0.2], 0.1, height + 0.05);
}

export const apartment: Picture = (brush, { fill = 0.6 }, variety) =>
  block(brush, 3 + Math.round(fill * 3), fill, variety);

/** Draws an empty zone as a patch of its color with its letter. */
export function zoned(brush: Brush, { tone, glyph }: Piece): void {
  brush.flat(TONES[tone], PAVING);
  brush.flat(mix(TONES[tone], "#ffffff", 0.55), [0.11, 0.11, 0.78, 0.78]);
  brush.text(glyph, 0.5, 0.5, 0, mix(TONES[tone], "#000000", 0.45));
}

export const residential: Picture = (brush, piece, variety) => {
  const { fill = 0.2 } = piece;
  if (fill === 0) zoned(brush, piece);
  else if (fill < 0.5) house(brush, { ...piece, fill: fill * 2 }, variety);
  else block(brush, Math.round(fill * 7.5 - 2.5), 0.55, variety);
};

function shopFront(brush: Brush, lot: Lot, color: string): void {
  const [x, y, width, depth] = lot;
  for (const face of ["south", "east"] as const)
    brush.panel("#ffe6a3", lot, face, [0.1, 0.9], 0.04, 0.16, brush.night);
  for (let i = 0; i < 6; i++) {
    const from = x + (width * i) / 6;
    const to = x + (width * (i + 1)) / 6;
    const front = y + depth;
    brush.polygon(i % 2 ? "#ffffff" : color, [
      [from, front, 0.3],
      [to, front, 0.3],
      [to, front + 0.16, 0.2],
      [from, front + 0.16, 0.2],
    ]);
  }
}

export const market: Picture = (brush) => {
  const lot: Lot = [0.14, 0.16, 0.7, 0.54];
  brush.flat("#e2dccb", PAVING);
  brush.box(CREAM, lot, 0.36);
  brush.box(TONES.shop, [0.11, 0.13, 0.76, 0.6], 0.07, 0.36);
  brush.box("#eef3f8", [0.3, 0.28, 0.22, 0.16], 0.07, 0.43);
  shopFront(brush, lot, "#3f7fd0");
  for (const [i, fruit] of ["#e5534b", "#f2b632", "#6db55c"].entries())
    brush.box("#b98a5e", [0.2 + i * 0.21, 0.84, 0.15, 0.1], 0.06, 0, fruit);
};

export const commercial: Picture = (brush, piece, variety) => {
  const { fill = 0.5 } = piece;
  if (fill <= 0.5) return fill === 0 ? zoned(brush, piece) : market(brush, piece, variety);
  const lot = [0.13, 0.13, 0.72, 0.62] as const;
  const tower = [0.2, 0.18, 0.56, 0.5] as const;
  const floors = 3 + variety;
  brush.flat("#e2dccb", PAVING);
  brush.box(CREAM, lot, 0.32);
  shopFront(brush, lot, "#3f7fd0");
  brush.box("#8fc0f0", tower, floors * 0.18, 0.32, TONES.shop);
  brush.windows(tower, floors, 2, 0.32, 0.18, 0.4);
  return brush.line("#eef3f8", 1, [0.45, 0.42, 0.32 + floors * 0.18], [0.45, 0.42, 0.56 + floors * 0.18]);
};

function cross(brush: Brush, x: number, y: number, z: number, arm: number): void {
  brush.flat(TONES.bad, [x - arm, y - arm / 3, 2 * arm, (2 * arm) / 3], z);
  brush.flat(TONES.bad, [x - arm / 3, y - arm, (2 * arm) / 3, 2 * arm], z);
}

export const clinic: Picture = (brush) => {
  const lot: Lot = [0.17, 0.17, 0.66, 0.62];
  brush.flat("#e6e2d8", PAVING);
  brush.box("#ffffff", lot, 0.32);
  brush.windows(lot, 1, 3, 0.02, 0.28, 0.7);
  brush.box(TONES.health, [0.14, 0.14, 0.72, 0.68], 0.06, 0.32, "#fff6f6");
  cross(brush, 0.5, 0.48, 0.38, 0.24);
};

export const hospital: Picture = (brush) => {
  const tower = [0.1, 0.1, 0.62, 0.52] as const;
  const wing = [0.1, 0.62, 0.8, 0.28] as const;
  brush.flat("#e6e2d8", [0.02, 0.02, 0.96, 0.96]);
  brush.box("#ffffff", tower, 0.95);
  brush.windows(tower, 4, 3, 0.12, 0.2, 0.7);
  brush.box(TONES.health, [0.08, 0.08, 0.66, 0.56], 0.07, 0.95, "#fff6f6");
  cross(brush, 0.41, 0.36, 1.02, 0.22);
  brush.box("#ffffff", wing, 0.3, 0, TONES.health);
  brush.windows(wing, 1, 4, 0.02, 0.26, 0.8);
};

export const stadium: Picture = (brush) => {
  brush.round("#efe7f5", 0.5, 0.5, 0.44, 0.28, 0, 0.5, TONES.leisure);
  brush.disc("#8a58b8", 0.5, 0.5, 0.41, 0.27);
  for (let i = 0; i < 22; i++)
    brush.ball(
      ["#ffffff", "#ffd977", "#ee8aa8"][i % 3] ?? "",
      0.5 + 0.37 * Math.cos(i * 0.286),
      0.5 + 0.37 * Math.sin(i * 0.286),
      0.28,
      0.022,
    );
  brush.disc("#62bb5c", 0.5, 0.5, 0.29, 0.23);
  brush.line("#ffffff", 0.7, [0.5, 0.23, 0.23], [0.5, 0.77, 0.23]);
  for (const [x, y] of [
    [0.08, 0.92],
    [0.92, 0.08],
  ] as const) {
    brush.line("#d8d8e0", 1.2, [x, y, 0], [x, y, 0.7]);
    brush.panel("#fff6c9", [x - 0.07, y, 0.14, 0], "south", [0, 1], 0.68, 0.09, true);
  }
};
