import type { Controller } from "@simplecity/engine";
import { type RefObject, useEffect, useState } from "react";
import { Gestures } from "../map/gestures.ts";
import { Stage } from "../map/stage.ts";

export interface MapView {
  stage: Stage;
  gestures: Gestures;
}

/** Keeps a canvas drawn from a controller, and hands it the pointer. A visitor sees the whole map even on a phone. */
export function useMap(
  canvas: RefObject<HTMLCanvasElement | null>,
  controller: Controller,
  whole = false,
): MapView | undefined {
  const [view, setView] = useState<MapView>();
  useEffect(() => {
    if (!canvas.current) return;
    const stop = new AbortController();
    const stage = new Stage(canvas.current, controller.screen().size, controller.screen, (camera, first) => {
      if (first) camera.fit(!whole && matchMedia("(pointer: coarse)").matches);
      if (first && camera.tile > camera.wholeTile) camera.reveal(controller.screen().cursor);
    });
    const unsubscribe = controller.subscribe(stage.redraw);
    setView({ stage, gestures: new Gestures(stage, controller, stop.signal) });
    canvas.current.focus();
    return () => {
      stop.abort();
      unsubscribe();
      stage.close();
    };
  }, [canvas, controller, whole]);
  return view;
}
