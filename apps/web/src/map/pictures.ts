// Finds which cell's sprite is at a point on the screen. A tall building covers the cells behind it.
import { isInside, type Point, type Scene } from "@simplecity/engine";
import { UNIT } from "../art/brush.ts";
import { SPRITE, spriteOf } from "../art/sprites.ts";
import type { Camera } from "./camera.ts";

/** How many cells in front of a point to check. A sprite is a little over two cells tall. */
const REACH = 3;
/** The least alpha that counts as part of a building. Shadows are fainter than this. */
const SOLID = 128;

const pixelsOf = new WeakMap<HTMLCanvasElement, ImageData>();

/** Picks one of three variations of a picture for a cell, so that neighbors look different. */
export function varietyAt({ x, y }: Point): number {
  return (x * 7 + y * 13 + ((x * y) >> 1)) % 3;
}

export function pictureCovers(camera: Camera, scene: Scene, cell: Point, at: Point): boolean {
  const corner = camera.toScreen(cell.x, cell.y);
  const x = Math.floor(((at.x - corner.x) * UNIT) / camera.tile + SPRITE.left);
  const y = Math.floor(((at.y - corner.y) * UNIT) / camera.tile + SPRITE.top);
  const tile = scene.tile(cell.x, cell.y);
  const sprite =
    tile.piece && isInside(SPRITE, { x, y }) ? spriteOf(tile, varietyAt(cell), 1, false) : undefined;
  if (!sprite) return false;
  const pixels =
    pixelsOf.get(sprite) ?? sprite.getContext("2d")?.getImageData(0, 0, SPRITE.width, SPRITE.height);
  if (pixels) pixelsOf.set(sprite, pixels);
  return (pixels?.data[4 * (y * SPRITE.width + x) + 3] ?? 0) >= SOLID;
}

export function pictureAt(camera: Camera, at: Point, scene: Scene): Point | undefined {
  if (camera.flat) return undefined;
  const ground = camera.cellAt(at);
  // Search from front to back, which is the reverse of the drawing order.
  for (let y = ground.y + REACH; y >= ground.y - 1; y--)
    for (let x = ground.x + REACH; x >= ground.x - 1; x--)
      if (isInside(camera.map, { x, y }) && pictureCovers(camera, scene, { x, y }, at)) return { x, y };
  return undefined;
}
