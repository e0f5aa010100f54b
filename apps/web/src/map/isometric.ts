// Draws the isometric view: a floating slab of ground, with the buildings on it.
import { covers, type Point, type Scene, type Tile } from "@simplecity/engine";
import { project, UNIT } from "../art/brush.ts";
import { GROUND, lit, mix, TONES } from "../art/colors.ts";
import { SPRITE, spriteOf } from "../art/sprites.ts";
import { CHIMNEYS } from "../art/works.ts";
import { type Canvas, drawBadge, drawMarks, type MapContents, trace } from "./marks.ts";
import { pictureCovers, varietyAt } from "./pictures.ts";

const MOST_PLUMES = 60;
/** Smaller tiles get no overlay marks. A whole harbor map on a phone has tiles just above this size. */
const SMALLEST_MARKED_TILE = 16;
/** How far down the slab's sides the water goes, in tiles. */
const WATER_DEPTH = 0.22;

interface Placed extends Point {
  tile: Tile;
  /** The screen position of the cell's top corner. */
  at: Point;
}

function cellsInView({ camera }: Canvas, scene: Scene): Placed[] {
  const { visible, tile, view } = camera;
  const cells: Placed[] = [];
  for (let y = visible.y; y < visible.y + visible.height; y++) {
    for (let x = visible.x; x < visible.x + visible.width; x++) {
      const at = camera.toScreen(x, y);
      if (at.x > -tile && at.x < view.width + tile && at.y > -tile && at.y < view.height + 1.2 * tile)
        cells.push({ x, y, at, tile: scene.tile(x, y) });
    }
  }
  return cells;
}

/** Draws soil on the slab's two front sides, below each of these cells that is on the map's edge. */
function drawCliffs({ context, camera, night }: Canvas, cells: readonly Point[]): void {
  const { map, tile } = camera;
  for (const { x, y } of cells) {
    const corner = camera.toScreen(x + 1, y + 1);
    const sides = [
      { isEdge: y === map.height - 1, end: camera.toScreen(x, y + 1), shade: 0.14 },
      { isEdge: x === map.width - 1, end: camera.toScreen(x + 1, y), shade: 0.32 },
    ];
    for (const { end, shade } of sides.filter(({ isEdge }) => isEdge)) {
      for (const [color, depth] of [
        [GROUND.soil, WATER_DEPTH + 0.02],
        [GROUND.land, 0.07],
      ] as const) {
        context.beginPath();
        context.lineTo(end.x, end.y);
        context.lineTo(corner.x, corner.y);
        context.lineTo(corner.x, corner.y + depth * tile);
        context.lineTo(end.x, end.y + depth * tile);
        context.fillStyle = lit(mix(color, "#3b3356", shade), night);
        // The outline hides the gap between one cell's cliff and the next.
        Object.assign(context, { strokeStyle: context.fillStyle, lineWidth: 0.6 });
        context.fill();
        context.stroke();
      }
    }
  }
}

function drawSlab(canvas: Canvas, cells: readonly Placed[], isIsland: boolean): void {
  const { context, camera, night } = canvas;
  const { width, height } = camera.map;
  const west = camera.toScreen(0, height);
  const south = camera.toScreen(width, height);
  const east = camera.toScreen(width, 0);
  const layers = [
    [mix(GROUND.soil, "#5b4a52", 0.45), 0.62],
    [GROUND.soil, 0.42],
    [isIsland ? GROUND.shore : GROUND.land, isIsland ? WATER_DEPTH : 0.09],
  ] as const;
  for (const [color, depth] of layers) {
    for (const [end, shade] of [
      [west, 0.14],
      [east, 0.32],
    ] as const) {
      context.beginPath();
      for (const [{ x, y }, down] of [
        [end, 0],
        [south, 0],
        [south, 1],
        [end, 1],
      ] as const)
        context.lineTo(x, y + down * depth * camera.tile);
      context.fillStyle = lit(mix(color, "#3b3356", shade), night);
      context.fill();
    }
  }
  const paint = (
    color: string,
    areas: readonly Point[],
    margin = 0,
    size = { width: 1, height: 1 },
  ): void => {
    context.beginPath();
    for (const { x, y } of areas)
      trace(canvas, {
        x: x - margin,
        y: y - margin,
        width: size.width + 2 * margin,
        height: size.height + 2 * margin,
      });
    context.fillStyle = lit(color, night);
    context.fill();
  };
  const land = cells.filter(({ tile }) => tile.ground !== "shore");
  const coast = land.filter(({ x, y }) => x === width - 1 || y === height - 1);
  // Where the land reaches the edge, the water lies in narrow bays and ponds, which a wide beach would fill.
  const beach = coast.length > 0 ? 0.09 : 0.24;
  paint(isIsland ? GROUND.shore : GROUND.land, [{ x: 0, y: 0 }], 0, camera.map);
  if (isIsland) {
    // Land may reach the map's edge, and its beach must not hang over that.
    context.save();
    context.clip();
    for (const [color, margin] of [
      ["#9edbe2", beach + 0.18],
      [GROUND.sand, beach],
      [GROUND.land, 0],
    ] as const)
      paint(color, land, margin);
    context.restore();
    drawCliffs(canvas, coast);
  }
  paint(
    GROUND.landAlternate,
    land.filter(({ x, y }) => (x + y) % 2 === 0),
  );
  paint(
    GROUND.sand,
    land.filter(({ tile }) => tile.ground === "beach"),
  );
  for (const shade of new Set(cells.map(({ tile }) => tile.shade))) {
    if (shade)
      paint(
        TONES[shade.tone],
        cells.filter(({ tile }) => tile.shade === shade),
        -0.03,
      );
  }
}

/** The position of each cart at this time, keyed by the cell that it is on. */
function cartsOf({ traffic = [] }: Scene, time: number): Map<string, Point[]> {
  const carts = new Map<string, Point[]>();
  for (const route of traffic) {
    for (let start = 0; start < route.length - 2; start += 4) {
      const along = 0.5 + ((start + 0.6 + time * 1.1) % (route.length - 2));
      const from = route[Math.floor(along)];
      const to = route[Math.floor(along) + 1];
      if (!from || !to) continue;
      const cart = {
        x: from.x + 0.5 + (to.x - from.x) * (along % 1),
        y: from.y + 0.5 + (to.y - from.y) * (along % 1),
      };
      const key = `${Math.floor(cart.x + 0.15)},${Math.floor(cart.y + 0.15)}`;
      carts.set(key, [...(carts.get(key) ?? []), cart]);
    }
  }
  return carts;
}

function blob(context: CanvasRenderingContext2D, color: string, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = color;
  context.fill();
}

function drawCart({ context, camera }: Canvas, cart: Point): void {
  const { x, y } = camera.toScreen(cart.x, cart.y);
  const size = camera.tile / 11;
  blob(context, "#2c2c36", x, y - 1.3 * size, 0.8 * size);
  context.fillStyle = "#d9694a";
  context.fillRect(x - size, y - 1.3 * size, 2 * size, 1.1 * size);
  for (const side of [-0.55, 0.55]) blob(context, "#2c2c36", x + side * size, y - 0.1 * size, 0.33 * size);
}

function drawSmoke({ context, camera, time, night }: Canvas, { x, y, at, tile: { piece } }: Placed): void {
  const [across, down] = project(...(CHIMNEYS[piece?.kind ?? ""] ?? [0, 0, 0]));
  const scale = camera.tile / UNIT;
  const puffs = 1 + Math.round(3 * (piece?.fill ?? 0.8));
  for (let puff = 0; puff < puffs; puff++) {
    const age = (time * 0.3 + puff / puffs + x * 0.37 + y * 0.21) % 1;
    context.globalAlpha = 0.6 * (1 - age);
    blob(
      context,
      night ? "#8a8fa8" : "#8f8b96",
      at.x + (across + age * 10) * scale,
      at.y + (down - 3 - age * 24) * scale,
      (2.5 + age * 6) * scale,
    );
  }
  context.globalAlpha = 1;
}

/** Returns whether anything in view is animated, and so needs another frame. */
export function drawIsometric(canvas: Canvas, drawn: MapContents): boolean {
  const { context, camera, night, pixelRatio } = canvas;
  const { scene, preview, overlay, tool, cursor } = drawn;
  const cells = cellsInView(canvas, scene);
  drawSlab(canvas, cells, scene.tile(0, 0).ground === "shore");
  drawMarks(canvas, drawn);

  const scale = camera.tile / UNIT;
  const sharpness = Math.ceil(scale * pixelRatio * 2) / 2;
  const carts = cartsOf(scene, canvas.time);
  // A building that hides the cell being aimed at is drawn translucent.
  const target = preview && !tool?.removes && cursor && camera.toScreen(cursor.x + 0.5, cursor.y + 0.5);
  const hidesMove = (cell: Point): boolean =>
    Boolean(target) &&
    cell.x + cell.y > (cursor?.x ?? 0) + (cursor?.y ?? 0) &&
    pictureCovers(camera, scene, cell, target as Point);
  for (const { x, y, at, tile } of cells) {
    const isAimed = preview?.cells.some((area) => covers(area, x, y));
    const ghost = isAimed && !tool?.removes ? preview?.scene?.tile(x, y) : undefined;
    const shown = ghost?.piece ? { ...ghost, piece: { ...ghost.piece, trouble: undefined } } : tile;
    const sprite = spriteOf(shown, varietyAt({ x, y }), sharpness, night);
    const isFaint = overlay || hidesMove({ x, y });
    context.globalAlpha = isAimed ? (ghost?.piece ? 0.8 : 0.45) : isFaint ? 0.5 : 1;
    if (sprite)
      context.drawImage(
        sprite,
        at.x - SPRITE.left * scale,
        at.y - SPRITE.top * scale,
        SPRITE.width * scale,
        SPRITE.height * scale,
      );
    if (carts.size > 0) for (const cart of carts.get(`${x},${y}`) ?? []) drawCart(canvas, cart);
  }
  context.globalAlpha = 1;
  for (const { at, tile } of overlay && camera.tile > SMALLEST_MARKED_TILE ? cells : []) {
    if (!tile.shade) continue;
    blob(context, TONES[tile.shade.tone], at.x, at.y + camera.tile / 4, camera.tile / 7.5);
    drawBadge(context, tile.shade.mark, at.x, at.y + camera.tile / 4, Math.max(9, camera.tile / 5));
  }
  const smoking = overlay
    ? []
    : cells.filter(({ tile: { piece } }) => piece && piece.fill !== 0 && CHIMNEYS[piece.kind]);
  const every = Math.ceil(smoking.length / MOST_PLUMES);
  for (const cell of smoking) if ((cell.x * 3 + cell.y * 5) % every === 0) drawSmoke(canvas, cell);
  return smoking.length + carts.size > 0;
}
