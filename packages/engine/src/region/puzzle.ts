// Region as a puzzle. The score is the points for its people once growth stops, less the pollution on lived-in homes.
import { counted, listed } from "@simplecity/common/phrases";
import {
  countLetters,
  type Frame,
  type PuzzleOutcome,
  type PuzzleRules,
  piecesOn,
  sum,
} from "../core/puzzle-rules.ts";
import type { Line, Scene } from "../core/view.ts";
import { applyToRegion } from "./actions.ts";
import { indexAt, type RegionLayout } from "./land.ts";
import { pollutionOf } from "./pollution.ts";
import { regionRules } from "./rules.ts";
import { regionPiece, regionScene } from "./scene.ts";
import {
  CELLS,
  type Cell,
  CODE,
  lettersOf,
  STANDARD_REGION as SETTINGS,
  ZONES,
  type Zone,
  zoneOf,
} from "./settings.ts";
import { copyRegion, type Region, startRegion, suppliesOf } from "./state.ts";
import { aboutCell } from "./tools.ts";
import { growthStatusLine } from "./view.ts";

const POINTS: Readonly<Record<Zone, number>> = { residential: 1, industrial: 3, commercial: 5 };
const RULES = regionRules(SETTINGS);
const LETTERS = lettersOf(SETTINGS);
const STEP = { type: "turn" } as const;

function layoutOf(rows: readonly string[]): RegionLayout {
  const width = rows[0]?.length ?? 0;
  const codes = new Uint8Array(width * rows.length);
  for (const { x, y, letter } of piecesOn(rows)) codes[y * width + x] = LETTERS.indexOf(letter);
  return { width, height: rows.length, codes };
}

function pollutionCostAt(region: Region, index: number): number {
  const isLivedIn = region.codes[index] === CODE.residential && region.people[index] !== 0;
  return isLivedIn ? (pollutionOf(region).levels[index] as number) : 0;
}

function scoreOf(region: Region): number {
  let score = sum(ZONES.map((zone) => POINTS[zone] * region.totals[zone]));
  for (let index = 0; index < region.codes.length; index++) score -= pollutionCostAt(region, index);
  return score;
}

function pointsAt(region: Region, index: number): number | undefined {
  const zone = zoneOf(region.codes[index] as number);
  return zone && POINTS[zone] * (region.people[index] as number) - pollutionCostAt(region, index);
}

function explain(region: Region, index: number): Line[] {
  const code = region.codes[index] as number;
  const zone = zoneOf(code);
  if (!zone) return [{ text: aboutCell(SETTINGS, CELLS[code] as Cell) }];
  const cost = pollutionCostAt(region, index);
  const people = region.people[index] as number;
  const status = growthStatusLine(region, index);
  const worth = `${counted(people, "person", "people")} at ${POINTS[zone]} each`;
  return [
    { text: `Scores ${pointsAt(region, index)}: ${worth}${cost > 0 ? `, less ${cost} pollution` : ""}` },
    ...(status ? [{ text: status.text, style: people > 0 ? "formula" : status.style } as const] : []),
  ];
}

/** A puzzle has no legend, so each shade says what it is. */
function sceneOf(region: Region): Scene {
  const scene = regionScene(region, "pollution");
  return {
    tile(x, y) {
      const tile = scene.tile(x, y);
      const { shade } = tile;
      return shade ? { ...tile, shade: { ...shade, label: `pollution ${shade.mark}` } } : tile;
    },
  };
}

function play(rows: readonly string[]): PuzzleOutcome {
  const region = startRegion(layoutOf(rows), RULES);
  const frame = (caption: string): Frame => ({
    scene: sceneOf(copyRegion(region)),
    score: scoreOf(region),
    caption,
  });
  const frames = [frame("Nobody lives here yet.")];
  while (!applyToRegion(region, STEP))
    frames.push(
      frame(
        `Step ${region.step}: ${counted(region.totals.residential, "resident")}, ${suppliesOf(region).workers} without work.`,
      ),
    );
  const score = scoreOf(region);
  const parts = ZONES.map((zone) => ({
    label: SETTINGS.zones[zone].name,
    value: POINTS[zone] * region.totals[zone],
  }));
  return {
    score,
    frames,
    parts: [...parts, { label: "Pollution", value: score - sum(parts.map(({ value }) => value)) }],
    pointsAt: ({ x, y }) => pointsAt(region, indexAt(region, x, y)),
    explain: ({ x, y }) => explain(region, indexAt(region, x, y)),
  };
}

const { residential, industrial, commercial } = SETTINGS.zones;

const steps = ({ needs }: { needs: readonly number[] }): string =>
  listed(
    needs.slice(1).map((need, i) => `${need} to reach ${i + 2}`),
    "and",
  );

export const regionPuzzle: PuzzleRules = {
  pieces: new Map(
    ([...ZONES, "powerLine"] as const).map((cell) => {
      const worth = cell === "powerLine" ? "" : `${counted(POINTS[cell], "point")} a person. `;
      const piece = { ...regionPiece(SETTINGS, CODE[cell]), ...(cell === "powerLine" && { wires: 10 }) };
      return [LETTERS[CODE[cell]] as string, { piece, about: worth + aboutCell(SETTINGS, cell) }];
    }),
  ),
  largestSide: 20,
  usualSide: 6,
  aim: `Each person scores: ${POINTS.residential} in a home, ${POINTS.industrial} in industry, ${POINTS.commercial} in a shop. Pollution on homes costs points.`,
  reminders: [
    "A zone starts if a power line or a lived-in zone touches it. Corners count.",
    `A zone gains a person if enough of its neighbors have at least as many people as it has. A home needs ${steps(residential)}.`,
    `Industry needs ${steps(industrial)}. A shop needs ${steps(commercial)}.`,
    `Each person in industry takes ${industrial.workers} residents as workers, and makes a good. Each in a shop takes ${commercial.workers} worker and ${commercial.goods} good.`,
    "Industry pollutes by its size, and one less for each cell away. A lived-in home loses that many points.",
  ],
  play,
  effort: (rows, hand) => 10 + rows.join("").length / 40 + countLetters(rows, hand, "RIC"),
  scorer(rows, hand) {
    const layout = layoutOf(rows);
    const handCodes = [...hand].map((letter) => LETTERS.indexOf(letter));
    return (cells) => {
      for (let i = 0; i < cells.length; i++) layout.codes[cells[i] as number] = handCodes[i] as number;
      const region = startRegion(layout, RULES);
      for (const cell of cells) layout.codes[cell] = CODE.empty;
      while (!applyToRegion(region, STEP));
      return scoreOf(region);
    };
  },
};
