// The outlines that both views draw on the ground: the hint, the previewed move, the selection and the cursor.
import { covers, type Rect, type Scene, type Screen } from "@simplecity/engine";
import { TONES } from "../art/colors.ts";
import { surfaces } from "../art/surfaces.ts";
import type { Camera } from "./camera.ts";

/** What to draw: a scene and, during play, the cursor and other parts of the player's screen. */
export type MapContents = { scene: Scene } & Partial<
  Pick<Screen, "cursor" | "preview" | "selection" | "hint" | "tool" | "overlay">
>;

export interface Canvas {
  context: CanvasRenderingContext2D;
  camera: Camera;
  night: boolean;
  /** The animation clock, in seconds. It stays at 0 if the player prefers reduced motion. */
  time: number;
  pixelRatio: number;
}

export function trace({ context, camera }: Canvas, { x, y, width, height }: Rect): void {
  const corners = [
    camera.toScreen(x, y),
    camera.toScreen(x + width, y),
    camera.toScreen(x + width, y + height),
    camera.toScreen(x, y + height),
  ];
  for (const [i, corner] of corners.entries()) context[i === 0 ? "moveTo" : "lineTo"](corner.x, corner.y);
  // Draw the last side by hand, because `closePath` gets slower as the whole path gets longer.
  context.lineTo(corners[0]?.x ?? 0, corners[0]?.y ?? 0);
}

export function drawMarks(canvas: Canvas, { hint, preview, selection, cursor }: MapContents): void {
  const { context } = canvas;
  const mark = (areas: readonly Rect[], color: string, fill: string, dashes: number[] = []): void => {
    context.beginPath();
    for (const area of areas) trace(canvas, area);
    // A dark edge makes the line stand out from ground of any color.
    Object.assign(context, {
      fillStyle: color + fill,
      strokeStyle: "#22222a88",
      lineWidth: 4,
      lineJoin: "round",
    });
    context.setLineDash(dashes);
    context.fill();
    context.stroke();
    Object.assign(context, { strokeStyle: color, lineWidth: 2.5 }).stroke();
    context.setLineDash([]);
  };
  const one = { width: 1, height: 1 };
  mark(
    (hint?.cells ?? []).map((cell) => ({ ...cell, ...one })),
    "#9a4fd6",
    "22",
    [5, 5],
  );
  if (selection) mark([selection], "#9a4fd6", "33");
  // A refused move is dotted as well as red.
  const color = preview?.refusal ? TONES.bad : "#ffffff";
  const dashes = preview?.refusal ? [2, 5] : [];
  const marksCursor =
    cursor && !(preview?.refusal && preview.cells.some((area) => covers(area, cursor.x, cursor.y)));
  if (preview) mark(preview.cells, color, "55", dashes);
  if (marksCursor) mark([{ ...cursor, ...one }], color, "22", dashes);
}

/** Draws a short label on a cell, so that color is not the only signal. */
export function drawBadge(
  context: CanvasRenderingContext2D,
  text: string,
  x: number,
  y: number,
  size: number,
): void {
  Object.assign(context, {
    font: surfaces.font(size),
    textAlign: "center",
    textBaseline: "middle",
    fillStyle: "#22222a",
  });
  context.fillText(text, x, y);
}
