import { EDGES } from "../core/grid.ts";
import {
  type Overlay,
  type Piece,
  type Scene,
  type Shade,
  type Tile,
  type Tone,
  withShade,
} from "../core/view.ts";
import { type GrowthStatus, growthStatusOf } from "./growth-status.ts";
import { indexAt, strideOf } from "./land.ts";
import { pollutionOf } from "./pollution.ts";
import { Readiness } from "./readiness.ts";
import { CELLS, type Cell, CODE, lettersOf, type RegionSettings, zoneOf } from "./settings.ts";
import type { Region } from "./state.ts";

const LOOKS: Readonly<Record<Cell, { name: string; tone: Tone }>> = {
  empty: { name: "Empty land", tone: "plain" },
  residential: { name: "", tone: "home" },
  industrial: { name: "", tone: "work" },
  commercial: { name: "", tone: "shop" },
  road: { name: "Road", tone: "road" },
  powerLine: { name: "Power line", tone: "gold" },
  poweredRoad: { name: "Wired road", tone: "gold" },
  powerPlant: { name: "Power plant", tone: "leisure" },
};

const WAITING: Shade = { label: "Waiting for workers or goods", tone: "warning", mark: "w" };
const GROWTH_SHADES: Readonly<Record<GrowthStatus, Shade>> = {
  ready: { label: "Ready", tone: "good", mark: "+" },
  "no workers": WAITING,
  "no goods": WAITING,
  lacking: { label: "Needs neighbors", tone: "bad", mark: "?" },
  full: { label: "Full", tone: "plain", mark: "=" },
};

const ROADS = (1 << CODE.road) | (1 << CODE.poweredRoad);
const WIRES = (1 << CODE.powerLine) | (1 << CODE.poweredRoad) | (1 << CODE.powerPlant);

/** From level 1 up to the most that industry can give. */
function pollutionLegend({ zones }: RegionSettings): Shade[] {
  return zones.industrial.needs.map((_, i, all) => {
    const tone = i === all.length - 1 ? "leisure" : i + 1 > all.length / 2 ? "bad" : "warning";
    return { label: `Level ${i + 1}`, tone, mark: String(i + 1) };
  });
}

export function regionOverlays(region: Region): Overlay[] {
  return [
    { id: "pollution", name: "Pollution", legend: pollutionLegend(region.rules.settings) },
    { id: "growth", name: "Growth", legend: [...new Set(Object.values(GROWTH_SHADES))] },
  ];
}

export function regionPiece(settings: RegionSettings, code: number, population = 0): Piece {
  const kind = CELLS[code] ?? "empty";
  const zone = zoneOf(code);
  const letter = lettersOf(settings)[code] ?? " ";
  const piece: Piece = { kind, ...LOOKS[kind], glyph: population > 0 ? `${letter}${population}` : letter };
  if (!zone) return piece;
  const { name, needs } = settings.zones[zone];
  return { ...piece, name, fill: population / needs.length };
}

export function regionScene(region: Region, overlay?: string): Scene {
  const { codes, people } = region;
  const { settings } = region.rules;
  const offsets = EDGES.map(({ x, y }) => y * strideOf(region) + x);
  const legend = pollutionLegend(settings);
  const readiness = new Readiness(region);
  const linked = (index: number, family: number): number | undefined => {
    if (((family >> (codes[index] as number)) & 1) === 0) return undefined;
    return offsets.reduce(
      (sides, offset, side) => sides | (((family >> (codes[index + offset] as number)) & 1) << side),
      0,
    );
  };
  const shadeOf = (index: number): Shade | undefined => {
    if (overlay === "pollution") return legend[(pollutionOf(region).levels[index] as number) - 1];
    const status = overlay === "growth" ? growthStatusOf(region, readiness, index) : undefined;
    return status && GROWTH_SHADES[status];
  };
  // Tiles are cached, since even a million cells have only a few dozen different ones.
  const looks = new Map<number, Tile>();

  return {
    tile(x, y) {
      const index = indexAt(region, x, y);
      const code = codes[index] as number;
      const population = people[index] as number;
      const sides = linked(index, ROADS);
      const wires = linked(index, WIRES);
      const key = code | (population << 4) | ((sides ?? 0) << 8) | ((wires ?? 0) << 12);
      let tile = looks.get(key);
      if (!tile) {
        const piece =
          code === CODE.empty ? undefined : { ...regionPiece(settings, code, population), sides, wires };
        tile = { ground: "land", piece };
        looks.set(key, tile);
      }
      return overlay ? withShade(tile, shadeOf(index)) : tile;
    },
  };
}
