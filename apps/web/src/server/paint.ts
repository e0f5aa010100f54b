// Runs on a worker thread. It draws a city's picture with the same code as the browser.
import { createCanvas, type SKRSContext2D } from "@napi-rs/canvas";
import { parseSave, type Rect, type Scene, type Size } from "@simplecity/engine";
import type { Card } from "@simplecity/engine/islands";
import { claimText, gameTitleOf, latestDateAt, puzzleFor, sceneOf, sizeOf } from "@simplecity/engine/puzzles";
import type { PictureRequest } from "@simplecity/service/site";
import { untitled } from "@simplecity/sharing/wording";
import { mix, TONES } from "../art/colors.ts";
import { surfaces } from "../art/surfaces.ts";
import { Camera } from "../map/camera.ts";
import { drawFlat } from "../map/flat.ts";
import { drawIsometric } from "../map/isometric.ts";
import { drawable, fontOf, linesOf } from "./lettering.ts";

/** Tiles may be drawn this large, so that a small board fills the picture. */
const LARGEST_TILE = 170;

interface Subject {
  scene: Scene;
  size: Size;
  title: string;
  caption: string[];
  /** The cards that are held, in a game in rounds. */
  cards?: readonly Card[];
}

surfaces.make = (width, height) => createCanvas(width, height) as unknown as HTMLCanvasElement;
surfaces.font = fontOf;

function drawCity(target: SKRSContext2D, { scene, size }: Subject, { x, y, width, height }: Rect): void {
  const camera = new Camera(size);
  camera.view = { width, height };
  camera.fit();
  camera.tile = Math.max(camera.tile, Math.min(LARGEST_TILE, camera.wholeTile));
  const context = target as unknown as CanvasRenderingContext2D;
  context.save();
  context.translate(x, y);
  (camera.flat ? drawFlat : drawIsometric)(
    { context, camera, night: false, time: 0, pixelRatio: 1 },
    { scene },
  );
  context.restore();
}

function drawWords(context: SKRSContext2D, { title, caption }: Subject): void {
  const write = (text: string, size: number, color: string, y: number, width: number): void => {
    Object.assign(context, { font: fontOf(size), fillStyle: color });
    context.fillText(text, 52, y, width);
  };
  const size = title.length > 36 ? 36 : 54;
  context.font = fontOf(size);
  for (const [i, line] of linesOf(context, title, 520, size > 40 ? 2 : 3).entries())
    write(line, size, "#33302b", 42 + size * (1 + 1.12 * i), 560);
  for (const [i, line] of caption.toReversed().entries()) write(line, 28, "#686256", 530 - 38 * i, 340);
  write("SimpleCity", 36, "#b84a2b", 582, 340);
}

/** Lists the cards down the top right corner, which the isometric map leaves free. */
function drawCards(context: SKRSContext2D, cards: readonly Card[], right: number): void {
  context.font = fontOf(22);
  for (const [i, { name, factor, tone }] of cards.entries()) {
    const text = factor ? `${name} ×${factor}` : name;
    const width = context.measureText(text).width + 32;
    const top = 26 + 44 * i;
    context.fillStyle = mix(TONES[tone], "#ffffff", 0.45);
    context.beginPath();
    context.roundRect(right - width, top, width, 37, 12);
    context.fill();
    context.fillStyle = "#33302b";
    context.fillText(text, right - width + 16, top + 26);
  }
}

function subjectOf(request: PictureRequest): Subject {
  if (request.kind === "puzzle") {
    const puzzle = puzzleFor(request.challenge, latestDateAt(new Date()));
    const { board } = puzzle;
    return {
      scene: sceneOf({ board, placements: [] }),
      size: sizeOf(board),
      title: claimText(puzzle) ?? "Can you find the best?",
      caption: [`${gameTitleOf(board)} puzzle`, ...(puzzle.kind === "own" ? [] : [puzzle.title])],
    };
  }
  const read = parseSave(request.save, "A stored save");
  if (!read.ok) throw new Error(read.error);
  const { game, state } = read.value;
  return {
    scene: game.scene(state),
    size: game.size(state),
    title: drawable(request.title) ?? untitled(game.id),
    caption: request.caption,
    cards: game.rounds?.view(state).held,
  };
}

export default function paint(request: PictureRequest): Uint8Array {
  const { kind } = request;
  const subject = subjectOf(request);
  const [width, height] = kind === "thumbnail" ? [600, 352] : [1200, 630];
  const canvas = createCanvas(width, height);
  const context = canvas.getContext("2d");
  if (kind === "thumbnail") {
    drawCity(context, subject, { x: 0, y: 0, width, height });
    return canvas.encodeSync("webp", 85);
  }
  const sky = context.createLinearGradient(0, 0, 0, height);
  sky.addColorStop(0, "#dcedf2");
  sky.addColorStop(0.85, "#fbf0dc");
  context.fillStyle = sky;
  context.fillRect(0, 0, width, height);
  const isFlat = new Camera(subject.size).flat;
  drawCity(
    context,
    subject,
    isFlat ? { x: 590, y: 10, width: 600, height: 610 } : { x: 210, y: 40, width: 990, height: 590 },
  );
  drawWords(context, subject);
  drawCards(context, subject.cards ?? [], width - 28);
  return canvas.encodeSync("png");
}
