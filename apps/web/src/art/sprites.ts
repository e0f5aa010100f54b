// Each distinct tile is drawn once per scale into a small canvas, its sprite, which the map then copies.
import type { Piece, Tile } from "@simplecity/engine";
import { Brush, UNIT } from "./brush.ts";
import { TONES } from "./colors.ts";
import { surfaces } from "./surfaces.ts";
import {
  apartment,
  clinic,
  commercial,
  hospital,
  house,
  market,
  type Picture,
  residential,
  stadium,
  tree,
} from "./town.ts";
import {
  coalMine,
  factory,
  industrial,
  mineOf,
  plot,
  port,
  powerLine,
  powerPlant,
  pylon,
  road,
  site,
} from "./works.ts";

/** A sprite's size, and the position of its tile's top corner within it, in unscaled pixels. */
export const SPRITE = { width: UNIT + 12, height: 104, left: UNIT / 2 + 6, top: 68 };
const MOST_SPRITES = 900;

const PICTURES: Readonly<Record<string, Picture>> = {
  ...{ house, apartment, clinic, hospital, residential, commercial, market, stadium },
  ...{ industrial, factory, port, powerPlant, plot, site, road, powerLine, pylon },
  condos: apartment,
  mine: coalMine,
  ore: mineOf("#c9703c", "#b08a2a"),
  silverMine: mineOf("#dfe3ee", "#6b6a94"),
  goldMine: mineOf("#ffd23c", "#b9801a"),
  poweredRoad(brush, piece, variety) {
    road(brush, piece, variety);
    powerLine(brush, piece, variety);
  },
  rock(brush, _, variety) {
    const stones = [
      [0.4, 0.38, 0.32, 0.42 + 0.07 * variety],
      [0.74, 0.5 - 0.08 * variety, 0.17, 0.2],
      [0.42 + 0.12 * variety, 0.76, 0.2, 0.18],
    ] as const;
    for (const [x, y, radius, height] of stones) {
      brush.round("#9a98a3", x, y, radius, 0.6 * height, 0, 0.8 * radius);
      brush.round("#b0aeb6", x, y, 0.8 * radius, 0.4 * height, 0.6 * height, 0.36 * radius, "#cbc9cd");
    }
  },
  trees(brush, _, variety) {
    for (const [i, [x, y]] of (
      [
        [0.3, 0.28],
        [0.74, 0.42],
        [0.4, 0.74],
      ] as const
    ).entries())
      tree(brush, x, y, 1.35 - 0.15 * ((i + variety) % 3), (i + variety) % 2 === 0);
  },
  grass(brush, _, variety) {
    brush.flat("#8cc468", [0.08, 0.08, 0.84, 0.84]);
    for (let i = 0; i < 9; i++)
      brush.ball(
        ["#ffffff", "#ffd977", "#ee8aa8"][(i + variety) % 3] ?? "",
        0.18 + ((i * 0.618) % 1) * 0.64,
        0.18 + i * 0.075,
        0.03,
        0.03,
      );
  },
};

/** The fallback for a kind of piece that has no picture. */
const plainBlock: Picture = (brush, { tone, glyph }) => {
  brush.box(TONES[tone], [0.2, 0.2, 0.6, 0.6], 0.35);
  brush.text(glyph, 0.5, 0.5, 0.35, "#222222");
};

function drawPiece(brush: Brush, piece: Piece, variety = 0): void {
  (PICTURES[piece.kind] ?? plainBlock)(brush, piece, variety);
}

function drawTile(brush: Brush, { ground, richness, piece }: Tile, variety: number): void {
  if (ground === "seam") brush.disc("#8d9472", 0.5, 0.5, 0.44);
  if (piece) drawPiece(brush, piece, variety);
  else if (richness) {
    for (const [x, y, size] of [
      [0.36, 0.3, 0.17],
      [0.66, 0.38, 0.13],
      [0.3, 0.62, 0.12],
    ] as const)
      brush.round("#454554", x, y, size, size + richness / 250, 0, size / 3);
    brush.ball("#fbf6e8", 0.7, 0.7, 0.08, 0.2, true);
    brush.text(String(richness), 0.7, 0.7, 0.07, "#17150f", 9);
  }
  if (!piece?.trouble) return;
  brush.ball(TONES.bad, 0.8, 0.2, 0.85, 0.17);
  brush.text("!", 0.8, 0.2, 0.84, "#ffffff", 10);
}

const sprites = new Map<string, HTMLCanvasElement>();

/** Returns undefined for bare ground. `scale` is the number of device pixels to one unscaled pixel. */
export function spriteOf(
  tile: Tile,
  variety: number,
  scale: number,
  night: boolean,
): HTMLCanvasElement | undefined {
  const { piece, richness } = tile;
  if (!piece && !richness) return undefined;
  const fill = piece?.fill === undefined ? undefined : Math.ceil(piece.fill * 15 - 0.01) / 15;
  const key = `${piece?.kind} ${piece?.glyph} ${fill} ${piece?.sides} ${piece?.wires} ${!piece?.trouble} ${richness} ${variety} ${scale} ${night}`;
  let sprite = sprites.get(key);
  if (sprite) return sprite;
  if (sprites.size >= MOST_SPRITES / Math.max(1, scale / 2)) sprites.clear();
  sprite = surfaces.make(SPRITE.width * scale, SPRITE.height * scale);
  const context = sprite.getContext("2d");
  context?.setTransform(scale, 0, 0, scale, SPRITE.left * scale, SPRITE.top * scale);
  if (context) drawTile(new Brush(context, night), { ...tile, piece: piece && { ...piece, fill } }, variety);
  sprites.set(key, sprite);
  return sprite;
}
