// Harbor as a puzzle. The score is one turn's haul, at full staffing.
import type { Point } from "../core/grid.ts";
import {
  countLetters,
  FREE,
  type Frame,
  type PuzzleOutcome,
  type PuzzleRules,
  piecesOn,
  type Scorer,
  sum,
} from "../core/puzzle-rules.ts";
import type { Line, Piece, Scene } from "../core/view.ts";
import { intakeOf } from "./figures.ts";
import { HAUL_TIE_BREAK, isJoined } from "./roads.ts";
import { harborPiece, harborScene } from "./scene.ts";
import { type HarborSettings, isDepot, SIDE, STANDARD_HARBOR } from "./settings.ts";
import { DIRECTIONS } from "./sides.ts";
import { beside, type HarborTile, isShore, setTile, squareAt, startTown, type Town } from "./state.ts";
import { forecastTurn } from "./turn.ts";

const ROAD = "+";
const COAL_A_DIGIT = 5;
const { port, factory, mine } = STANDARD_HARBOR.tiles;

/** With everyone at work and one credit for each coal, a turn's credit is the score. */
const SETTINGS: HarborSettings = {
  ...STANDARD_HARBOR,
  leastStaffing: 100,
  rates: [1],
  tiles: { ...STANDARD_HARBOR.tiles, mine: { ...mine, yieldOffSeam: 0 } },
};

const TILES = new Map<string, HarborTile>([
  [ROAD, { kind: "road", sides: 15, amount: 0 }],
  ["P", { kind: "port", sides: 0, amount: 0 }],
  ["F", { kind: "factory", sides: 0, amount: 0 }],
  ...[..."0123456789"].map((digit): [string, HarborTile] => [digit, { kind: "mine", sides: 0, amount: 0 }]),
]);

type Island = Town & { seams: number[] };

const digOf = (letter: string): number => COAL_A_DIGIT * (Number(letter) || 0);

function place(town: Island, square: number, letter = ""): void {
  setTile(town, square, TILES.get(letter));
  town.seams[square] = digOf(letter);
}

function townOf(rows: readonly string[]): Island {
  const squares = { length: rows.length * SIDE };
  const island = { width: rows[0]?.length ?? 0, height: rows.length };
  const town = {
    ...startTown(0, SETTINGS),
    island,
    seams: Array.from(squares, () => 0),
    tiles: Array.from(squares, () => undefined),
  };
  for (const piece of piecesOn(rows)) place(town, squareAt(piece), piece.letter);
  return town;
}

function play(rows: readonly string[]): PuzzleOutcome {
  const town = townOf(rows);
  const { busy, loads, credit } = forecastTurn(town);
  const worthAt = (depot: number): number =>
    town.tiles[depot]?.kind === "factory" ? factory.scoreMultiplier : 1;
  const points = busy.map(({ depot }, i) => (loads[i] as number) * worthAt(depot));
  const coalThrough = (square: number): number =>
    sum(loads.filter((_, i) => busy[i]?.mine === square || busy[i]?.depot === square));
  const whole = harborScene(town);
  const sceneOf = (routes: number): Scene => ({
    traffic: whole.traffic?.slice(0, routes),
    tile(x, y) {
      const square = squareAt({ x, y });
      const ground = isShore(square, town.island) ? "beach" : "land";
      const tile = { ...whole.tile(x, y), ground } as const;
      const { piece } = tile;
      const joins = sum(DIRECTIONS.map((way) => (town.tiles[beside(square, way)] ? 1 << way : 0)));
      // A road is open on every side, but is easier to follow if it is drawn only to what it touches.
      if (piece?.kind === "road") return { ...tile, piece: { ...piece, sides: joins || piece.sides } };
      if (piece?.kind !== "mine") return tile;
      const dig = town.seams[square];
      const sent = sum(loads.filter((_, i) => i < routes && busy[i]?.mine === square));
      const tone = sent === 0 ? piece.tone : sent === dig ? "good" : "warning";
      return { ground, richness: dig, piece: { ...piece, glyph: String(dig), tone, trouble: undefined } };
    },
  });
  const frames: Frame[] = busy.map(({ depot }, i) => ({
    scene: sceneOf(i + 1),
    score: sum(points.slice(0, i + 1)),
    caption: `${loads[i]} coal to a ${town.tiles[depot]?.kind}${worthAt(depot) > 1 ? ", counted twice" : ""}.`,
  }));
  const explain = (at: Point): Line[] => {
    const square = squareAt(at);
    const kind = town.tiles[square]?.kind;
    const coal = coalThrough(square);
    if (kind === "mine")
      return isJoined(town, square)
        ? [
            {
              text: `Sends ${coal} of the ${town.seams[square]} coal that it digs`,
              style: coal === town.seams[square] ? "good" : "bad",
            },
          ]
        : [{ text: `Digs ${town.seams[square]}, but no road joins it to a port or factory`, style: "bad" }];
    if (isDepot(kind)) {
      const why =
        kind === "factory"
          ? `Each counts twice: ${coal * worthAt(square)} points`
          : isShore(square, town.island)
            ? "It is on the shore"
            : "It is inland";
      return [
        { text: `Gets ${coal} of the ${intakeOf(town, square)} coal that it can take` },
        { text: why, style: "formula" },
      ];
    }
    const isUsed = whole.traffic?.some((route) => route.some((each) => squareAt(each) === square));
    return [isUsed ? { text: "Carries coal", style: "good" } : { text: "Carries nothing", style: "bad" }];
  };
  const toKind = (kind: string): number =>
    sum(points.filter((_, i) => town.tiles[busy[i]?.depot ?? -1]?.kind === kind));
  return {
    score: credit,
    frames: [{ scene: sceneOf(0), score: 0, caption: "The mines dig." }, ...frames],
    parts: [
      { label: "Ports", value: toKind("port") },
      { label: "Factories", value: toKind("factory") },
    ],
    pointsAt: (at) =>
      isDepot(town.tiles[squareAt(at)]?.kind) ? coalThrough(squareAt(at)) * worthAt(squareAt(at)) : undefined,
    explain,
  };
}

function scorer(rows: readonly string[], hand: string): Scorer {
  const town = townOf(rows);
  const width = rows[0]?.length ?? 0;
  const squareOf = Array.from({ length: width * rows.length }, (_, cell) =>
    squareAt({ x: cell % width, y: Math.floor(cell / width) }),
  );
  const score: Scorer = (cells) => {
    for (let i = 0; i < cells.length; i++) place(town, squareOf[cells[i] as number] as number, hand[i]);
    const { credit } = forecastTurn(town);
    for (const cell of cells) place(town, squareOf[cell] as number);
    return credit;
  };
  return [...hand].every((letter) => letter === ROAD) ? withoutDeadEnds(town, squareOf, score) : score;
}

const MOST_REMEMBERED = 1_000_000;

/**
 * Wraps a scorer with a cache. A road that touches fewer than two tiles is on no route, so layouts that differ
 * only in such dead ends are scored once.
 */
function withoutDeadEnds(town: Town, squareOf: readonly number[], score: Scorer): Scorer {
  const neighbors = squareOf.map((square) =>
    DIRECTIONS.map((way) => squareOf.indexOf(beside(square, way))).filter((cell) => cell >= 0),
  );
  const taken = squareOf.map((square) => Number(town.tiles[square] !== undefined));
  const known = new Map<string, number>();
  const isDeadEnd = (cell: number): boolean => {
    let touching = 0;
    for (const other of neighbors[cell] as number[]) touching += taken[other] as number;
    return touching < 2;
  };
  return (cells) => {
    const kept = cells.slice();
    for (const cell of kept) taken[cell] = 1;
    for (let i = kept.findIndex(isDeadEnd); i >= 0; i = kept.findIndex(isDeadEnd))
      taken[kept.splice(i, 1)[0] as number] = 0;
    for (const cell of kept) taken[cell] = 0;
    const key = String.fromCharCode(...kept);
    const credit = known.get(key) ?? score(kept);
    if (known.size < MOST_REMEMBERED) known.set(key, credit);
    return credit;
  };
}

function effort(rows: readonly string[], hand: string): number {
  const roads = countLetters(rows, hand, ROAD);
  const mines = countLetters(rows, hand, "0123456789");
  const depots = countLetters(rows, hand, "PF");
  const pieces = roads + mines + depots;
  const scoring = 5 + pieces / 5;
  // Each depot walks the roads, and is paired with each mine beside one.
  const walks = (depots * (roads + Math.min(mines, 2 * roads))) / 40;
  if (countLetters([], hand, ROAD) < hand.length) return scoring + walks;
  // On an emptier board, more layouts differ only in dead ends, and so come from the cache.
  const crowding = pieces / (pieces + countLetters(rows, "", FREE) - hand.length);
  return hand.length / 15 + scoring * crowding ** 3 + walks * crowding;
}

function described(letter: string, tile: HarborTile): { piece: Piece; about: string } {
  const piece = harborPiece(SETTINGS, tile);
  if (tile.kind === "mine")
    return { piece: { ...piece, glyph: String(digOf(letter)) }, about: `Digs ${digOf(letter)} coal.` };
  if (tile.kind === "road")
    return { piece, about: "Joins the mines, ports, factories and roads on its four sides." };
  const about =
    tile.kind === "port"
      ? `Takes ${port.takesOnShore} coal on the shore, ${port.takesInland} inland.`
      : `Takes ${factory.takes} coal, which counts twice.`;
  return { piece, about };
}

export const harborPuzzle: PuzzleRules = {
  pieces: new Map([...TILES].map(([letter, tile]) => [letter, described(letter, tile)])),
  largestSide: SIDE,
  usualSide: 7,
  aim: "Haul the most coal to ports and factories. A factory's coal counts twice.",
  reminders: [
    "A mine's number is the coal that it digs. It needs a road, even when it stands next to a port.",
    "Roads join at their edges, not their corners. Coal cannot pass through a building.",
    `A factory takes ${factory.takes} coal, and that counts twice. A port takes ${port.takesOnShore} on the shore, which is the sandy outer ring, and ${port.takesInland} inland.`,
    "The shortest routes haul first, so a near port can take the coal that a factory wanted.",
    HAUL_TIE_BREAK,
  ],
  play,
  scorer,
  effort,
};
