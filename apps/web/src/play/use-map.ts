import type { Controller, Point, Screen } from "@simplecity/engine";
import { type RefObject, useLayoutEffect, useState } from "react";
import { listen } from "../map/listen.ts";
import { pictureAt } from "../map/pictures.ts";
import { Pointer } from "../map/pointer.ts";
import { Stage } from "../map/stage.ts";

/** On a map with more cells than this, looking for the built cells would be too slow. */
const MOST_CELLS_FRAMED = 50 * 50;

export interface MapView {
  stage: Stage;
  pointer: Pointer;
  /** Scrolls the previewed move, or else the cursor, into view. */
  showMove(): void;
}

export const hasTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;

/** The cells that are built on, and those that the hint points to. */
function townOf({ size: { width, height }, scene, hint }: Screen): Point[] {
  if (width * height > MOST_CELLS_FRAMED) return [];
  const cells = Array.from({ length: width * height }, (_, i) => ({
    x: i % width,
    y: Math.floor(i / width),
  }));
  const built = cells.filter(({ x, y }) => scene.tile(x, y).piece);
  return built.length > 0 ? [...built, ...(hint?.cells ?? [])] : [];
}

/**
 * Draws a controller's map on a canvas and passes it pointer input. On a phone the view starts zoomed in on the
 * town, unless `whole` is set.
 */
export function useMap(
  canvas: RefObject<HTMLCanvasElement | null>,
  controller: Controller,
  whole = false,
): MapView | undefined {
  const [view, setView] = useState<MapView>();
  // Key handling needs the view, so create it before the first paint.
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const stop = new AbortController();
    let framed = !whole && hasTouchScreen() ? townOf(controller.screen()) : [];
    const stage = new Stage(canvas.current, controller.screen().size, controller.screen, (camera) =>
      camera.frame(framed),
    );
    const { camera } = stage;
    const pointer = new Pointer(controller, camera, (at, scene) => pictureAt(camera, at, scene));
    const showMove = (): void => {
      const { drag, cursor } = controller.screen();
      const cells = drag?.cells ?? [cursor];
      if (hasTouchScreen()) {
        framed = [...cells];
        camera.frame(cells);
      } else for (const cell of cells) camera.reveal(cell);
      stage.redraw();
    };
    const unsubscribe = controller.subscribe(stage.redraw);
    listen(stage, pointer, stop.signal);
    setView({ stage, pointer, showMove });
    canvas.current.focus();
    return () => {
      stop.abort();
      unsubscribe();
      stage.close();
    };
  }, [canvas, controller, whole]);
  return view;
}
