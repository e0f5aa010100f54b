// A state machine that turns mouse, pen and touch input into game actions. It uses no DOM: `listen.ts` passes it
// the events.
import { clamp } from "@simplecity/common/numbers";
import type { Controller, Point } from "@simplecity/engine";
import { Aim, type PictureAt } from "./aim.ts";
import { type Camera, distance } from "./camera.ts";
import { Clicks } from "./clicks.ts";

/** A press that moves no farther than this, in pixels, is a click or a tap. */
const SLOP = { mouse: 8, touch: 10 };
/** With a drawing tool, a click may move by a quarter of a tile, up to this many pixels. */
const MOST_SLOP = 20;

export interface PointerInput {
  type: "down" | "move" | "up" | "cancel";
  id: number;
  /** A pen counts as a mouse, since it hovers. */
  device: "mouse" | "touch";
  /** 0 is the left button, or a finger. */
  button: number;
  /** From the map's top left corner. */
  at: Point;
  /** The part of the page that is under the pointer. */
  over: "map" | "trash" | "panel";
  time: number;
}

type State =
  /** No button is down. Moving a mouse moves the cursor. */
  | { name: "idle" }
  /** The button is down but has not moved yet, so this may become a click or a drag. */
  | { name: "pressed"; down: PointerInput }
  /** Dragging the tool. */
  | { name: "drawing"; id: number; at: Point }
  /** Moving the view. Two fingers also zoom it. */
  | { name: "panning"; pointers: Map<number, Point> }
  /** Dragging a tile from the palette to the map. */
  | { name: "placing"; id: number };

const IDLE: State = { name: "idle" };

export class Pointer {
  private state = IDLE;
  /** While the panning tool is on, the id of the tool to go back to. */
  private putDown: string | undefined;
  private readonly aim: Aim;
  private readonly clicks: Clicks;

  constructor(
    private readonly controller: Controller,
    private readonly camera: Camera,
    pictureAt: PictureAt,
  ) {
    this.aim = new Aim(controller, camera, pictureAt);
    this.clicks = new Clicks(controller, camera, this.aim);
    controller.subscribe(() => {
      if (this.hand && controller.screen().tool !== controller.screen().tools[0]) this.putDown = undefined;
    });
  }

  /** Whether the panning tool (the hand) is on, so that every drag scrolls the map. */
  get hand(): boolean {
    return this.putDown !== undefined;
  }

  toggleHand(): void {
    const { tool, tools } = this.controller.screen();
    const next = this.putDown ?? tools[0]?.id ?? tool.id;
    this.putDown = this.hand ? undefined : tool.id;
    this.controller.pick(next);
  }

  pick(tool: string): void {
    this.putDown = undefined;
    this.controller.pick(tool);
  }

  /** A press on a tile of the palette, which may be dragged on to the map. */
  takeFromPalette(tool: string, id: number): void {
    this.pick(tool);
    this.state = { name: "placing", id };
  }

  handle(input: PointerInput): void {
    const { state } = this;
    switch (state.name) {
      case "idle":
        this.state = this.whileIdle(input);
        break;
      case "pressed":
        this.state = this.whilePressed(state, input);
        break;
      case "drawing":
        this.state = this.whileDrawing(state, input);
        break;
      case "panning":
        this.state = this.whilePanning(state, input);
        break;
      case "placing":
        this.state = this.whilePlacing(state, input);
    }
  }

  private whileIdle(input: PointerInput): State {
    const { type, id, at, button, device, over } = input;
    if (over !== "map") return IDLE;
    if (type === "down") {
      if (button === 0) return { name: "pressed", down: input };
      if (button === 2) this.controller.abandon();
      return { name: "panning", pointers: new Map([[id, at]]) };
    }
    const cell = type === "move" && device === "mouse" ? this.aim.cellAt(at) : undefined;
    if (cell) this.controller.hover(cell);
    return IDLE;
  }

  private whilePressed(state: State & { name: "pressed" }, input: PointerInput): State {
    const { down } = state;
    const panning = { name: "panning", pointers: new Map([[down.id, down.at]]) } as const;
    if (input.id !== down.id) return input.type === "down" ? this.whilePanning(panning, input) : state;
    if (input.type === "cancel") return IDLE;
    if (input.type === "up") {
      if (down.device === "touch") this.clicks.tap(down.at, this.hand);
      else this.clicks.click(down.at, down.time, this.hand);
      return IDLE;
    }
    const draws = this.draws(down);
    const slop = clamp(draws ? this.camera.tile / 4 : 0, SLOP[down.device], MOST_SLOP);
    if (distance(input.at, down.at) <= slop || (draws && this.aim.staysOnPicture(down.at, input.at)))
      return state;
    return draws && this.beginDrawing(down.at)
      ? this.whileDrawing({ name: "drawing", id: down.id, at: down.at }, input)
      : this.whilePanning(panning, input);
  }

  private whileDrawing(state: State & { name: "drawing" }, input: PointerInput): State {
    const { controller } = this;
    const { type, id, at, device, over } = input;
    if (id !== state.id && type !== "down") return state;
    const { tool, drag } = controller.screen();
    // A second finger, or a key such as Esc, ends the drag.
    if (id !== state.id || type === "cancel" || !drag) {
      controller.abandon();
      return id === state.id
        ? IDLE
        : {
            name: "panning",
            pointers: new Map([
              [state.id, state.at],
              [id, at],
            ]),
          };
    }
    // A road follows the ground, or it would bend into each tall building that it passes behind.
    const aimed = tool.gesture === "path" ? this.aim.groundAt(at) : this.aim.cellAt(at);
    const cell = over === "map" ? aimed : undefined;
    if (type !== "up") {
      const reachesEdge = over === "map" && tool.gesture !== "brush" && tool.gesture !== "carry";
      if (cell || reachesEdge) controller.point(cell ?? this.camera.cellAt(at));
      else if (tool.gesture === "carry") controller.point(drag.from);
      return { ...state, at };
    }
    if (tool.gesture !== "carry") {
      // A finger hides the cells under it, so the player confirms the stroke after seeing it.
      if (device === "touch" && controller.screen().preview) controller.pin();
      else controller.release();
    } else if (over === "trash") controller.discard();
    else if (cell) controller.release();
    else controller.abandon();
    return IDLE;
  }

  private whilePanning(state: State & { name: "panning" }, { type, id, at }: PointerInput): State {
    const { pointers } = state;
    const before = pointers.get(id);
    if (type === "down") pointers.set(id, at);
    else if (type !== "move") pointers.delete(id);
    else if (before) {
      pointers.set(id, at);
      this.camera.pan((at.x - before.x) / pointers.size, (at.y - before.y) / pointers.size);
      const other = [...pointers].find(([each]) => each !== id)?.[1];
      if (other) {
        const middle = { x: (at.x + other.x) / 2, y: (at.y + other.y) / 2 };
        this.camera.zoom(Math.max(1, distance(at, other)) / Math.max(1, distance(before, other)), middle);
      }
    }
    return pointers.size > 0 ? state : IDLE;
  }

  private whilePlacing(
    state: State & { name: "placing" },
    { type, id, at, over, device }: PointerInput,
  ): State {
    const { controller } = this;
    if (id !== state.id) return state;
    const cell = over === "map" && type !== "cancel" ? this.aim.groundAt(at) : undefined;
    if (cell) controller.point(cell);
    if (cell && type === "up") {
      controller.press();
      controller.release();
    } else if (cell && device === "touch") controller.pin();
    return type === "up" || type === "cancel" ? IDLE : state;
  }

  /** Whether a drag from this press uses the tool. Otherwise it pans. */
  private draws({ at, device }: PointerInput): boolean {
    const { tool, replaying } = this.controller.screen();
    if (this.hand || replaying || tool.gesture === "look" || !this.aim.cellAt(at)) return false;
    // A touch drag pans, unless the tool draws a shape or the drag starts on the selected tile.
    if (device === "mouse") return true;
    return tool.gesture === "carry" ? this.aim.isOnPinned(at) : tool.gesture !== "brush";
  }

  /** Starts a drag with the tool, and returns whether the controller accepted it. */
  private beginDrawing(at: Point): boolean {
    const { controller } = this;
    controller.abandon();
    controller.point(this.aim.cellAt(at) as Point);
    controller.press();
    return controller.screen().drag !== undefined;
  }
}
