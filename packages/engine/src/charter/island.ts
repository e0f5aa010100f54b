// Deals an island and all its offers from a seed.
import { EDGES, EDGES_AND_CORNERS, type Point, type Size } from "../core/grid.ts";
import { draw, type RngState } from "../core/random.ts";
import { indexAt, strideOf } from "../region/land.ts";
import { type CharterSettings, OFFERED } from "./settings.ts";

export const ISLAND_SIZE: Size = { width: 9, height: 9 };

export type Ground = "land" | "water" | "rock" | "tree" | "line";

export interface Offer {
  charters: readonly string[];
  packs: readonly string[];
}

export interface DealtIsland {
  seed: number;
  /** How many of the settings' charters, from the first, it was dealt from. */
  deck: number;
  /** Indexed as a region's cells are. The border around the map is undefined, so it is not water. */
  ground: readonly (Ground | undefined)[];
  /** One for each round. */
  offers: readonly Offer[];
}

const offsetOf = ({ x, y }: Point): number => y * strideOf(ISLAND_SIZE) + x;
/** What to add to a cell's index to reach its sides, and its neighbors. */
export const SIDES: readonly number[] = EDGES.map(offsetOf);
export const NEIGHBORS: readonly number[] = EDGES_AND_CORNERS.map(offsetOf);

export function cellAt({ x, y }: Point): number {
  return indexAt(ISLAND_SIZE, x, y);
}

const { width, height } = ISLAND_SIZE;

/** Every cell's index, in reading order. */
export const CELLS: readonly number[] = Array.from({ length: width * height }, (_, i) =>
  cellAt({ x: i % width, y: Math.floor(i / width) }),
);

const LAKES = 2;
const EROSIONS = 12;
const SCATTERED = [
  ["rock", 4],
  ["tree", 4],
  ["line", 2],
] as const;
const LEAST_FREE_AROUND_LINE = 5;

/** On every island: all but the four corners and what is dealt. */
export const FREE_CELLS: number = SCATTERED.reduce(
  (free, [, count]) => free - count,
  CELLS.length - 4 - LAKES - EROSIONS,
);

function dealGround(rng: RngState): (Ground | undefined)[] {
  const ground = Array.from<Ground | undefined>({ length: (width + 2) * (height + 2) });
  for (const cell of CELLS) ground[cell] = "land";
  for (const x of [0, width - 1]) for (const y of [0, height - 1]) ground[cellAt({ x, y })] = "water";
  const scatter = (kind: Ground, count: number, fits = (_: number) => true): void => {
    for (let i = 0; i < count; i++) {
      const cells = CELLS.filter((cell) => ground[cell] === "land" && fits(cell));
      ground[cells[draw(rng) % cells.length] as number] = kind;
    }
  };
  scatter("water", LAKES);
  scatter("water", EROSIONS, (cell) => SIDES.some((side) => ground[cell + side] === "water"));
  for (const [kind, count] of SCATTERED) scatter(kind, count);
  return ground;
}

function isPlayable(ground: DealtIsland["ground"]): boolean {
  const freeAround = (cell: number): number[] =>
    NEIGHBORS.map((offset) => cell + offset).filter((neighbor) => ground[neighbor] === "land");
  const free = CELLS.filter((cell) => ground[cell] === "land");
  const reached = new Set(free.slice(0, 1));
  for (const cell of reached) for (const neighbor of freeAround(cell)) reached.add(neighbor);
  return (
    reached.size === free.length &&
    CELLS.every((cell) => ground[cell] !== "line" || freeAround(cell).length >= LEAST_FREE_AROUND_LINE)
  );
}

/** Picks and removes `count` times. */
function deal<T>(rng: RngState, items: readonly T[], count: number): T[] {
  const left = [...items];
  return Array.from({ length: count }, () => left.splice(draw(rng) % left.length, 1)[0] as T);
}

export function dealIsland(seed: number, deck: number, settings: CharterSettings): DealtIsland {
  const { targets, charterRounds, firstPack, packs, charters } = settings;
  const rng = { random: seed };
  let ground = dealGround(rng);
  while (!isPlayable(ground)) ground = dealGround(rng);
  const dealt = deal(rng, Object.keys(charters).slice(0, deck), OFFERED * charterRounds.length);
  const offers = targets.map((_, i) => ({
    charters: charterRounds.includes(i + 1) ? dealt.splice(0, OFFERED) : [],
    packs: i === 0 ? [firstPack] : deal(rng, packs, OFFERED),
  }));
  return { seed, deck, ground, offers };
}
