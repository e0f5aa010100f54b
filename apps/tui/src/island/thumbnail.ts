// A small picture of an island for the home page. A cell is 3 by 3 pixels, and a pixel is half a character.
import type { CellView, RoundView } from "@simplecity/engine/islands";
import { painted } from "../draw/picture.ts";
import { fillStyle, paletteColor } from "../draw/theme.ts";
import { COLORS } from "./art.ts";

const CELL = 3;
/** A full stop is the land behind it. */
const SPRITES: Readonly<Record<CellView["ground"], { pixels: string; color: number }>> = {
  land: { pixels: ".........", color: COLORS.land },
  water: { pixels: "#########", color: COLORS.sea },
  tree: { pixels: ".#.###.#.", color: COLORS.tree },
  rock: { pixels: "....#.###", color: COLORS.rock },
  line: { pixels: "###.#..#.", color: COLORS.pylon },
};
const BUILDING = "...##.##.";

export function islandThumbnail({ cells, width, height }: RoundView): string[] {
  const cellAt = (x: number, y: number): CellView | undefined =>
    cells[Math.floor(y / CELL) * width + Math.floor(x / CELL)];
  const colorAt = (x: number, y: number): string | undefined => {
    const { ground = "water", zone } = cellAt(x, y) ?? {};
    const isCliff = ground === "water" && (cellAt(x, y - 1)?.ground ?? "water") !== "water";
    if (isCliff) return paletteColor(COLORS.cliff);
    const { pixels, color } = SPRITES[ground];
    if ((zone ? BUILDING : pixels)[(y % CELL) * CELL + (x % CELL)] === ".") return paletteColor(COLORS.land);
    return zone ? fillStyle(zone.piece.tone, 1).backgroundColor : paletteColor(color);
  };
  return Array.from({ length: Math.ceil((height * CELL) / 2) }, (_, row) =>
    painted(
      Array.from({ length: width * CELL }, (_, x) => ({
        text: "▀",
        style: { color: colorAt(x, 2 * row), backgroundColor: colorAt(x, 2 * row + 1) },
      })),
    ),
  );
}
