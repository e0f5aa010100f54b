// Mines, industry, roads and wires.
import { EDGES } from "@simplecity/engine";
import type { Brush, Lot } from "./brush.ts";
import { TONES } from "./colors.ts";
import { PAVING, type Picture, zoned } from "./town.ts";

const DIRT = "#cfb08a";
const TIMBER = "#7d5a3c";
const COAL = "#3a3a46";

/** The top of the chimney in each picture that has one. */
export const CHIMNEYS: Readonly<Record<string, readonly [number, number, number]>> = {
  factory: [0.22, 0.2, 0.95],
  industrial: [0.22, 0.2, 0.95],
  powerPlant: [0.33, 0.33, 0.85],
};

export function mineOf(ore: string, frame: string): Picture {
  return (brush, { fill = 0.7 }) => {
    const shed: Lot = [0.56, 0.14, 0.32, 0.34];
    brush.flat(DIRT, PAVING);
    brush.flat("#2c2833", [0.2, 0.24, 0.24, 0.24]);
    for (const [x, y] of [
      [0.15, 0.19],
      [0.49, 0.19],
      [0.15, 0.53],
      [0.49, 0.53],
    ] as const)
      brush.line(frame, 2, [x, y, 0], [0.32 + (x - 0.32) / 3, 0.36 + (y - 0.36) / 3, 0.72]);
    brush.line(frame, 1.3, [0.2, 0.48, 0.32], [0.44, 0.48, 0.32], [0.44, 0.24, 0.32]);
    brush.ball(frame, 0.32, 0.36, 0.8, 0.15);
    brush.ball("#f4ead2", 0.32, 0.36, 0.8, 0.105);
    brush.ball(frame, 0.32, 0.36, 0.8, 0.04);
    brush.box("#c99a6b", shed, 0.22);
    brush.gable(frame, "#c99a6b", shed, 0.22, 0.13);
    brush.round(ore, 0.72, 0.74, 0.1 + 0.12 * fill, 0.1 + 0.22 * fill, 0, 0.01);
    brush.box("#6d6875", [0.2, 0.72, 0.2, 0.13], 0.09, 0.03, ore);
  };
}

export const coalMine = mineOf(COAL, "#6b6a94");

function works(brush: Brush, bays: number): void {
  const width = 0.78 / 3;
  brush.flat("#cbc3b2", PAVING);
  brush.round("#b8624a", 0.22, 0.2, 0.08, 0.85, 0, 0.06);
  brush.round("#fbf1dc", 0.22, 0.2, 0.062, 0.1, 0.85, 0.06, COAL);
  if (bays > 2) brush.round("#d8d8e0", 0.68, 0.2, 0.13, 0.55);
  for (let bay = 0; bay < bays; bay++) {
    const x = 0.11 + bay * width;
    const height = 0.2 + 0.05 * bays;
    const east = x + width;
    const north = 0.36;
    const south = 0.86;
    brush.box(TONES.work, [x, north, width, south - north], height);
    brush.panel("#ffd977", [x, north, width, south - north], "south", [0.25, 0.75], 0.09, 0.12, brush.night);
    brush.polygon("#8c7f86", [
      [x, north, height],
      [east, north, height + 0.16],
      [east, south, height + 0.16],
      [x, south, height],
    ]);
    brush.polygon("#d68c42", [
      [x, south, height],
      [east, south, height],
      [east, south, height + 0.16],
    ]);
    brush.panel("#bfe0f2", [x, north, width, south - north], "east", [0, 1], height, 0.16);
  }
}

export const factory: Picture = (brush) => works(brush, 3);
export const industrial: Picture = (brush, piece) =>
  piece.fill === 0 ? zoned(brush, piece) : works(brush, Math.ceil((piece.fill ?? 1) * 3 - 0.01));

export const port: Picture = (brush) => {
  const store: Lot = [0.1, 0.1, 0.46, 0.36];
  brush.box("#c9a36f", [0.02, 0.02, 0.96, 0.62], 0.07);
  brush.box("#f4ead2", store, 0.26, 0.07);
  brush.gable("#2f9db4", "#f4ead2", store, 0.33, 0.15);
  brush.box("#c8473d", [0.1, 0.72, 0.78, 0.22], 0.1, 0, "#e9dcc0");
  brush.round(COAL, 0.6, 0.83, 0.1, 0.1, 0.1, 0.02);
  brush.box("#ffffff", [0.15, 0.75, 0.18, 0.16], 0.16, 0.1);
  brush.line(TONES.warning, 2.6, [0.78, 0.3, 0.07], [0.78, 0.3, 0.9]);
  brush.line(TONES.warning, 2, [0.78, 0.1, 0.82], [0.78, 0.86, 0.95]);
  brush.line(COAL, 0.7, [0.78, 0.82, 0.93], [0.78, 0.82, 0.5]);
  brush.box("#2f9db4", [0.72, 0.76, 0.12, 0.12], 0.1, 0.4);
};

export const powerPlant: Picture = (brush) => {
  brush.flat("#cbc3b2", PAVING);
  brush.round("#e8e4ee", 0.33, 0.33, 0.28, 0.55, 0, 0.17);
  brush.round(TONES.leisure, 0.33, 0.33, 0.17, 0.25, 0.55, 0.19, "#4a4458");
  brush.box("#f4ead2", [0.5, 0.56, 0.4, 0.34], 0.3, 0, TONES.gold);
  brush.windows([0.5, 0.56, 0.4, 0.34], 1, 2, 0.02, 0.26, 1);
};

export const plot: Picture = (brush) => {
  const corners = [
    [0.12, 0.12],
    [0.88, 0.12],
    [0.88, 0.88],
    [0.12, 0.88],
    [0.12, 0.12],
  ] as const;
  brush.flat("#c3d693", PAVING);
  for (const [x, y] of corners) brush.line(TIMBER, 1.5, [x, y, 0], [x, y, 0.16]);
  brush.line(TONES.bad, 0.8, ...corners.map(([x, y]) => [x, y, 0.12] as const));
  brush.line(TIMBER, 1.5, [0.5, 0.5, 0], [0.5, 0.5, 0.3]);
  brush.panel("#ffffff", [0.36, 0.5, 0.28, 0], "south", [0, 1], 0.22, 0.18);
};

/** The ground is cleared, then footings go in, then the frame rises. */
export const site: Picture = (brush, piece, variety) => {
  const { fill = 0 } = piece;
  plot(brush, piece, variety);
  brush.flat(DIRT, [0.08, 0.08, 0.84 * Math.min(1, 0.3 + fill * 2), 0.84]);
  if (fill >= 0.35) brush.box("#cfccd2", [0.24, 0.24, 0.52, 0.52], 0.06);
  const posts = [
    [0.28, 0.28],
    [0.72, 0.28],
    [0.72, 0.72],
    [0.28, 0.72],
    [0.28, 0.28],
  ] as const;
  for (const [x, y] of fill >= 0.5 ? posts : []) brush.line("#c8573f", 1.6, [x, y, 0.06], [x, y, fill * 0.7]);
  if (fill >= 0.5) brush.line("#c8573f", 1.6, ...posts.map(([x, y]) => [x, y, fill * 0.7] as const));
  brush.box(TONES.warning, [0.66, 0.76, 0.22, 0.15], 0.12, 0.02);
  brush.box("#6f88a8", [0.68, 0.78, 0.09, 0.11], 0.08, 0.14, TONES.warning);
};

function arms(sides: number): { x: number; y: number }[] {
  return EDGES.filter((_, side) => (sides >> side) & 1);
}

export const road: Picture = (brush, { sides }) => {
  const open = arms(sides || 10);
  for (const [color, half] of [
    ["#ddd6c4", 0.3],
    ["#82848f", 0.23],
  ] as const) {
    brush.flat(color, [0.5 - half, 0.5 - half, 2 * half, 2 * half]);
    for (const { x, y } of open)
      brush.flat(
        color,
        x === 0 ? [0.5 - half, y < 0 ? 0 : 0.5, 2 * half, 0.5] : [x < 0 ? 0 : 0.5, 0.5 - half, 0.5, 2 * half],
      );
  }
  for (const { x, y } of open)
    brush.line("#f6f0dc", 1, [0.5 + x * 0.17, 0.5 + y * 0.17, 0], [0.5 + x * 0.35, 0.5 + y * 0.35, 0]);
};

/** A steel tower, for a power line that stands alone. */
export const pylon: Picture = (brush) => {
  const steel = "#6b6a94";
  const feet = [
    [0.3, 0.3],
    [0.7, 0.3],
    [0.7, 0.7],
    [0.3, 0.7],
    [0.3, 0.3],
  ] as const;
  brush.flat(TONES.gold, [0.14, 0.14, 0.72, 0.72]);
  brush.flat("#f6e7b4", [0.2, 0.2, 0.6, 0.6]);
  for (const [x, y] of feet) brush.line(steel, 1.6, [x, y, 0], [0.5, 0.5, 1.2]);
  for (const z of [0.25, 0.5]) {
    const toward = (at: number): number => at + ((0.5 - at) * z) / 1.2;
    brush.line(steel, 1, ...feet.map(([x, y]) => [toward(x), toward(y), z] as const));
  }
  for (const [z, reach] of [
    [0.78, 0.2],
    [1, 0.14],
  ] as const) {
    brush.line(steel, 1.6, [0.5 - reach, 0.5 + reach, z], [0.5 + reach, 0.5 - reach, z]);
    for (const side of [-reach, reach]) brush.ball(TONES.gold, 0.5 + side, 0.5 - side, z - 0.05, 0.06, true);
  }
};

export const powerLine: Picture = (brush, { wires = 0 }) => {
  brush.line(TIMBER, 2, [0.5, 0.5, 0], [0.5, 0.5, 0.62]);
  brush.line(TIMBER, 1.5, [0.4, 0.6, 0.54], [0.6, 0.4, 0.54]);
  for (const { x, y } of arms(wires))
    brush.line(
      "#d9a514",
      1,
      [0.5, 0.5, 0.6],
      [0.5 + x / 4, 0.5 + y / 4, 0.52],
      [0.5 + x / 2, 0.5 + y / 2, 0.5],
    );
  brush.ball(TONES.gold, 0.5, 0.5, 0.64, 0.05);
};
