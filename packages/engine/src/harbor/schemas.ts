// Harbor's settings, actions and state as JSON.

import { validate } from "@simplecity/common/json";
import { fail, ok, type Result } from "@simplecity/common/result";
import * as z from "zod/mini";
import { MAX_SEED } from "../core/random.ts";
import { displayName, whole } from "../core/schemas.ts";
import type { HarborAction } from "./actions.ts";
import { type HarborSettings, isMine, PLACEABLE, SIDE, TILE_KINDS } from "./settings.ts";
import { makeSides, parseSides } from "./sides.ts";
import { type HarborTile, pointOf, setTile, squareAt, startTown, type Town } from "./state.ts";

const amount = whole(0, 100_000);
const positive = whole(1, 100_000);
const named = { name: displayName(), refund: amount };
const priced = { ...named, cost: amount };
const home = z.strictObject({ ...priced, people: amount });
const plain = z.strictObject(priced);
/** The text map has two characters for a seam, and one for a site's work. */
const richness = whole(1, 99);

export const harborSettingsSchema: z.ZodMiniType<HarborSettings> = z.strictObject({
  startingCoal: whole(0, 1e9),
  goal: whole(1, 1e9),
  medals: z.strictObject({ gold: amount, silver: amount, bronze: amount }),
  pointsPerBuilding: amount,
  creditPerPoint: positive,
  rates: z.array(whole(0, 1000)).check(z.length(3)),
  crowdPerCoal: positive,
  seams: z.array(richness).check(z.length(9)),
  pileLimit: positive,
  leastStaffing: whole(0, 100),
  badUnemployment: whole(1, 101),
  openingsPerWorkplace: amount,
  relief: z.strictObject({ coal: amount, underCoal: amount, underBuildings: amount }),
  tiles: z.strictObject({
    house: home,
    condos: home,
    market: z.strictObject({ ...priced, feeds: amount, customers: amount }),
    mine: z.strictObject({ ...priced, jobs: amount, yieldOffSeam: amount }),
    port: z.strictObject({ ...priced, jobs: amount, takesOnShore: amount, takesInland: amount }),
    factory: z.strictObject({ ...priced, jobs: amount, takes: amount, scoreMultiplier: whole(1, 100) }),
    ore: z.strictObject({ ...named, jobs: amount, yield: amount }),
    stadium: z.strictObject({ ...named, seats: amount }),
    grass: plain,
    trees: plain,
    plot: plain,
    site: z.strictObject({ ...priced, work: whole(1, 10) }),
    road: z.strictObject({ name: displayName(), costPerSide: amount }),
  }),
});

const at = { x: whole(0, SIDE - 1), y: whole(0, SIDE - 1) };
const sides = z
  .string()
  .check(z.refine((text) => parseSides(text) !== undefined, "be two to four letters of nesw"));

export const harborActionSchema: z.ZodMiniType<HarborAction> = z.discriminatedUnion("type", [
  z.object({ type: z.literal("turn") }),
  z.object({ type: z.literal("build"), kind: z.enum(PLACEABLE), ...at }),
  z.object({ type: z.literal("road"), sides, ...at }),
  z.object({ type: z.literal("move"), ...at, to: z.object(at) }),
  z.object({ type: z.enum(["rotate", "trash", "begin"]), ...at }),
]);

const tileSchema = z.object({
  ...at,
  kind: z.enum(TILE_KINDS),
  sides: z.optional(sides),
  pile: z.optional(amount),
  work: z.optional(amount),
});
type SavedTile = z.infer<typeof tileSchema>;

const stateSchema = z.object({
  seed: whole(0, MAX_SEED),
  random: whole(0, MAX_SEED),
  turn: whole(0),
  coal: whole(0),
  credit: whole(0),
  wonOn: z.optional(whole(0)),
  seams: z.array(z.object({ ...at, richness })).check(z.maxLength(SIDE * SIDE)),
  tiles: z.array(tileSchema).check(z.maxLength(SIDE * SIDE)),
});

function encodeTile({ kind, sides, amount }: HarborTile, square: number): SavedTile {
  const { x, y } = pointOf(square);
  const tile: SavedTile = { x, y, kind };
  if (kind === "road") tile.sides = makeSides(sides);
  else if (kind === "site") tile.work = amount;
  else if (isMine(kind)) tile.pile = amount;
  return tile;
}

export function encodeTown(town: Town): z.infer<typeof stateSchema> {
  const { seed, random, turn, coal, credit, wonOn } = town;
  const seams = [];
  const tiles = [];
  for (let square = 0; square < SIDE * SIDE; square++) {
    const { x, y } = pointOf(square);
    const richness = town.seams[square];
    const tile = town.tiles[square];
    if (richness) seams.push({ x, y, richness });
    if (tile) tiles.push(encodeTile(tile, square));
  }
  return { seed, random, turn, coal, credit, wonOn, seams, tiles };
}

function decodeTile(
  { kind, sides, pile = 0, work = 0 }: SavedTile,
  settings: HarborSettings,
): Result<HarborTile> {
  if (kind === "road")
    return sides ? ok({ kind, sides: parseSides(sides) ?? 0, amount: 0 }) : fail("is a road with no sides");
  if (pile > settings.pileLimit) return fail(`has a pile above ${settings.pileLimit}`);
  if (work >= settings.tiles.site.work) return fail("has enough work to have finished");
  return ok({ kind, sides: 0, amount: kind === "site" ? work : isMine(kind) ? pile : 0 });
}

export function decodeTown(json: unknown, settings: HarborSettings, under: readonly string[]): Result<Town> {
  const checked = validate(stateSchema, json, under);
  if (!checked.ok) return checked;
  const { seams: savedSeams, tiles, ...figures } = checked.value;
  const seams = new Array<number>(SIDE * SIDE).fill(0);
  for (const seam of savedSeams) seams[squareAt(seam)] = seam.richness;
  const town: Town = { ...startTown(figures.seed, settings), ...figures, seams };
  for (const [i, saved] of tiles.entries()) {
    const tile = town.tiles[squareAt(saved)] ? fail("stands on another tile") : decodeTile(saved, settings);
    if (!tile.ok) return fail(`${[...under, "tiles", i].join(".")} ${tile.error}`);
    setTile(town, squareAt(saved), tile.value);
  }
  return ok(town);
}
