// Turns mouse, pen and fingers into the controller's intents and the camera's moves.
import { type Controller, isInside, type Point, samePoint } from "@simplecity/engine";
import type { Stage } from "./stage.ts";

/** A press that moves less than this is a click or a tap. */
const SLOP = 8;

export class Gestures {
  /** While set, every drag scrolls. */
  hand = false;
  private readonly pointers = new Map<number, Point>();
  private mode: "undecided" | "pan" | "tool" | "palette" | undefined;
  private start: Point = { x: 0, y: 0 };
  private lastWasTouch = false;
  /** The tool that the last tap was made with: a tap with another is a first tap. */
  private previewed: string | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly controller: Controller,
    signal: AbortSignal,
  ) {
    const { element, camera } = stage;
    element.addEventListener("pointerdown", (event) => this.down(event), { signal });
    element.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    element.addEventListener(
      "dblclick",
      () => !this.lastWasTouch && !this.hand && controller.command("shortcut"),
      { signal },
    );
    const wheel = (event: WheelEvent): void => {
      event.preventDefault();
      camera.zoom(
        Math.exp(-event.deltaY * (event.deltaMode === 0 ? 0.002 : 0.05) * (event.ctrlKey ? 4 : 1)),
        this.place(event),
      );
      stage.redraw();
    };
    element.addEventListener("wheel", wheel, { signal, passive: false });
    window.addEventListener("pointermove", (event) => this.move(event), { signal });
    for (const type of ["pointerup", "pointercancel"] as const)
      window.addEventListener(type, (event) => this.up(event), { signal });
  }

  /** A tile is being dragged out of the palette. */
  dragOut(): void {
    this.mode = "palette";
  }

  private place({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.stage.element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  private cellAt(at: Point): Point | undefined {
    const cell = this.stage.camera.cellAt(at);
    return isInside(this.stage.camera.map, cell) ? cell : undefined;
  }

  /** Begins a drag of the tool, if the tool can do anything from there. */
  private grab(at: Point): boolean {
    const cell = this.cellAt(at);
    if (!cell || this.hand) return false;
    this.controller.point(cell);
    this.controller.press();
    return this.controller.screen().drag !== undefined;
  }

  private down(event: PointerEvent): void {
    this.start = this.place(event);
    this.lastWasTouch = event.pointerType === "touch";
    this.pointers.set(event.pointerId, this.start);
    if (this.pointers.size > 1 || event.button !== 0) {
      if (this.mode === "tool" || event.button === 2) this.controller.abandon();
      this.mode = "pan";
    } else if (this.lastWasTouch) this.mode = "undecided";
    else this.mode = this.grab(this.start) ? "tool" : "pan";
  }

  private move(event: PointerEvent): void {
    const { camera, element, redraw } = this.stage;
    const [at, before] = [this.place(event), this.pointers.get(event.pointerId)];
    if (this.mode === "undecided" && before) {
      if (Math.hypot(at.x - this.start.x, at.y - this.start.y) < SLOP) return;
      // A finger that drags a building tool means to look around, not to build a row.
      this.mode = this.controller.screen().tool.gesture !== "brush" && this.grab(this.start) ? "tool" : "pan";
    }
    if (before) this.pointers.set(event.pointerId, at);
    if (this.mode === "pan" && before) {
      const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
      camera.pan((at.x - before.x) / this.pointers.size, (at.y - before.y) / this.pointers.size);
      const apart = (point: Point): number =>
        other ? Math.max(1, Math.hypot(point.x - other.x, point.y - other.y)) : 1;
      if (other) camera.zoom(apart(at) / apart(before), { x: (at.x + other.x) / 2, y: (at.y + other.y) / 2 });
      redraw();
    } else if (
      this.mode === "tool" ||
      (event.target === element && event.pointerType !== "touch" && this.cellAt(at))
    ) {
      this.controller.point(camera.cellAt(at));
    }
  }

  private up(event: PointerEvent): void {
    const { controller, mode } = this;
    this.pointers.delete(event.pointerId);
    if (this.pointers.size > 0) return;
    this.mode = undefined;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const cell = this.cellAt(this.place(event));
    if (event.type === "pointercancel") {
      if (mode === "tool") controller.abandon();
    } else if (mode === "undecided" && cell) this.tap(cell);
    else if (mode === "palette" && under === this.stage.element && this.grab(this.place(event)))
      controller.release();
    else if (mode === "tool") {
      const carrying = controller.screen().tool.gesture === "carry";
      if (carrying && under?.closest("[data-trash]")) controller.discard();
      else if (carrying && !cell) controller.abandon();
      // A finger's stroke stays as a preview until it is confirmed.
      else if (!this.lastWasTouch || carrying) controller.release();
    }
  }

  /** With no hover, a first tap previews and a second confirms. */
  private tap(cell: Point): void {
    const { controller } = this;
    const { cursor, tool, drag, replaying } = controller.screen();
    const draws = tool.gesture !== "brush" && tool.gesture !== "carry";
    const isSecond = samePoint(cursor, cell) && this.previewed === tool.id;
    controller.point(cell);
    this.previewed = tool.id;
    if (this.hand || replaying) return;
    if (isSecond && (drag || !draws)) controller.command("confirm");
    else if (draws && !drag) controller.press();
  }
}
