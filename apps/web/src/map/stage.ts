import type { Size } from "@simplecity/engine";
import { Camera } from "./camera.ts";
import { drawFlat } from "./flat.ts";
import { drawIsometric } from "./isometric.ts";
import type { MapContents } from "./marks.ts";

const AMBIENT_FRAME_MS = 40;

/**
 * Draws a map on a canvas. It requests a frame only after a change or while something is animated, and gets none in
 * a hidden tab.
 */
export class Stage {
  readonly camera: Camera;
  private readonly dark = matchMedia("(prefers-color-scheme: dark)");
  private readonly still = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly resizes: ResizeObserver;
  private frame = 0;
  private timer = 0;
  private sized = false;

  /** `fit` sets the camera whenever the canvas is resized, until the player pans or zooms. */
  constructor(
    readonly element: HTMLCanvasElement,
    map: Size,
    private readonly drawn: () => MapContents,
    fit: (camera: Camera) => void = (camera) => camera.fit(),
  ) {
    this.camera = new Camera(map);
    this.resizes = new ResizeObserver(() => {
      this.camera.view = { width: element.clientWidth || 1, height: element.clientHeight || 1 };
      if (!this.camera.isMoved) fit(this.camera);
      this.sized = true;
      this.redraw();
    });
    this.resizes.observe(element);
    for (const query of [this.dark, this.still]) query.addEventListener("change", this.redraw);
  }

  readonly redraw = (): void => {
    this.frame ||= requestAnimationFrame(this.draw);
  };

  close(): void {
    cancelAnimationFrame(this.frame);
    clearTimeout(this.timer);
    this.resizes.disconnect();
    for (const query of [this.dark, this.still]) query.removeEventListener("change", this.redraw);
  }

  private readonly draw = (now: number): void => {
    const { element, camera } = this;
    const context = element.getContext("2d");
    this.frame = 0;
    clearTimeout(this.timer);
    if (!context || !this.sized) return;
    const pixelRatio = Math.min(2, devicePixelRatio);
    const width = Math.round(camera.view.width * pixelRatio);
    const height = Math.round(camera.view.height * pixelRatio);
    if (element.width !== width || element.height !== height) Object.assign(element, { width, height });
    context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    context.clearRect(0, 0, camera.view.width, camera.view.height);
    const canvas = {
      context,
      camera,
      pixelRatio,
      night: this.dark.matches,
      time: this.still.matches ? 0 : now / 1000,
    };
    if (camera.flat) drawFlat(canvas, this.drawn());
    else if (drawIsometric(canvas, this.drawn()) && !this.still.matches)
      this.timer = window.setTimeout(this.redraw, AMBIENT_FRAME_MS);
    // Lets a script or a test find a tile on the screen.
    element.dataset.camera = JSON.stringify({
      tile: camera.tile,
      origin: camera.toScreen(0, 0),
      flat: camera.flat,
    });
  };
}
