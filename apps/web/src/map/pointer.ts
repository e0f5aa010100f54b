// What the mouse, a pen and fingers mean, as one state machine. It knows no DOM: `listen.ts` feeds it.
import { type Controller, isInside, isOnMove, type Point, type Scene, type Screen } from "@simplecity/engine";
import type { Camera } from "./camera.ts";

/** A press that moves no farther than this, in pixels, is a click or a tap. */
const SLOP = { mouse: 6, touch: 10 };
const DOUBLE_CLICK_MS = 400;

export interface PointerInput {
  type: "down" | "move" | "up" | "cancel";
  id: number;
  /** A pen counts as a mouse, since it hovers. */
  device: "mouse" | "touch";
  /** 0 is the left button, or a finger. */
  button: number;
  /** From the map's top left corner. */
  at: Point;
  /** What is drawn there. */
  over: "map" | "trash" | "panel";
  time: number;
}

type State =
  /** Nothing is held, and a mouse moves the cursor. */
  | { name: "idle" }
  /** Held where it went down, so it may yet be a click or a drag. */
  | { name: "pressed"; down: PointerInput }
  /** Dragging the tool. */
  | { name: "drawing"; id: number }
  /** Moving the view. Two fingers also zoom it. */
  | { name: "panning"; pointers: Map<number, Point> }
  /** Bringing a tile from the palette. */
  | { name: "placing"; id: number };

const IDLE: State = { name: "idle" };

/** The cell whose picture is drawn at a point, if any is. */
export type PictureAt = (at: Point, scene: Scene) => Point | undefined;

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** A tool that places something aims at the ground, even behind a building. The others aim at what is drawn. */
function aimsAtPictures({ tool, drag, replaying }: Screen): boolean {
  if (tool.gesture === "carry") return drag === undefined;
  return replaying || tool.removes === true || tool.gesture === "look" || tool.gesture === "path";
}

export class Pointer {
  private state = IDLE;
  /** While the hand is out: the tool that was put down for it. */
  private putDown: string | undefined;
  private lastClick: { input: PointerInput; tool: string; edits: number; built: boolean } | undefined;

  constructor(
    private readonly controller: Controller,
    private readonly camera: Camera,
    private readonly pictureAt: PictureAt,
  ) {
    controller.subscribe(() => {
      if (this.hand && controller.screen().tool !== controller.screen().tools[0]) this.putDown = undefined;
    });
  }

  /** Whether every drag scrolls. */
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
    const cell = type === "move" && device === "mouse" ? this.cellAt(at) : undefined;
    if (cell) this.controller.hover(cell);
    return IDLE;
  }

  private whilePressed(state: State & { name: "pressed" }, input: PointerInput): State {
    const { down } = state;
    const panning = { name: "panning", pointers: new Map([[down.id, down.at]]) } as const;
    if (input.id !== down.id) return input.type === "down" ? this.whilePanning(panning, input) : state;
    if (input.type === "cancel") return IDLE;
    if (input.type === "up") {
      if (down.device === "touch") this.tap(down.at);
      else this.click(down);
      return IDLE;
    }
    if (distance(input.at, down.at) <= SLOP[down.device]) return state;
    return this.beginDrawing(down)
      ? this.whileDrawing({ name: "drawing", id: down.id }, input)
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
      return id === state.id ? IDLE : { name: "panning", pointers: new Map([[id, at]]) };
    }
    const cell = over === "map" ? this.cellAt(at) : undefined;
    if (type !== "up") {
      const reachesEdge = over === "map" && tool.gesture !== "brush" && tool.gesture !== "carry";
      if (cell || reachesEdge) controller.point(cell ?? this.camera.cellAt(at));
      else if (tool.gesture === "carry") controller.point(drag.from);
      return state;
    }
    if (tool.gesture !== "carry") {
      // A finger hides what it draws, so its stroke waits to be confirmed.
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
    const cell = over === "map" && type !== "cancel" ? this.cellAt(at) : undefined;
    if (cell) controller.point(cell);
    if (cell && type === "up") {
      controller.press();
      controller.release();
    } else if (cell && device === "touch") controller.pin();
    return type === "up" || type === "cancel" ? IDLE : state;
  }

  /** The cell that the tool in hand would act on. */
  private cellAt(at: Point): Point | undefined {
    const screen = this.controller.screen();
    const cell = (aimsAtPictures(screen) && this.pictureAt(at, screen.scene)) || this.camera.cellAt(at);
    return isInside(screen.size, cell) ? cell : undefined;
  }

  /** Whether a point is on the pinned move: on its ground, or on a picture in its ghost. */
  private isOnPinned(at: Point): boolean {
    const screen = this.controller.screen();
    const scene = (!screen.tool.removes && screen.preview?.scene) || screen.scene;
    const cells = [this.cellAt(at), this.pictureAt(at, scene)];
    return screen.pinned && cells.some((cell) => cell && isOnMove(screen, cell));
  }

  /** Says whether the tool can do anything from there. */
  private beginDrawing({ at, device }: PointerInput): boolean {
    const { controller } = this;
    const { tool, replaying } = controller.screen();
    if (this.hand || replaying || tool.gesture === "look" || !this.cellAt(at)) return false;
    // A finger means to look around, unless it draws a shape or drags the tile that it has selected.
    const isHeld = tool.gesture === "carry" && this.isOnPinned(at);
    if (device === "touch" && !isHeld && (tool.gesture === "brush" || tool.gesture === "carry")) return false;
    controller.abandon();
    controller.point(this.cellAt(at) as Point);
    controller.press();
    return controller.screen().drag !== undefined;
  }

  private click(input: PointerInput): void {
    const { controller, lastClick } = this;
    const { history } = controller;
    const { tool, commands } = controller.screen();
    const isDouble =
      lastClick?.tool === tool.id &&
      lastClick.edits === history.edits &&
      input.time - lastClick.input.time < DOUBLE_CLICK_MS &&
      distance(input.at, lastClick.input.at) <= SLOP.mouse;
    this.lastClick = undefined;
    // The second half of a double-click must not trash whatever the first half uncovered.
    if (isDouble && lastClick.built) return;
    if (isDouble && commands.shortcut.enabled && !this.hand) {
      if (controller.screen().drag) controller.abandon();
      controller.command("shortcut");
      return;
    }
    const before = history.edits;
    if (this.singleClick(input.at))
      this.lastClick = { input, tool: tool.id, edits: history.edits, built: history.edits !== before };
  }

  /** Says whether it was on a cell. */
  private singleClick(at: Point): boolean {
    const { controller } = this;
    const { tool, drag, pinned } = controller.screen();
    const isMoveWaiting = pinned && (drag !== undefined || tool.gesture === "brush");
    if (isMoveWaiting && this.isOnPinned(at)) {
      controller.command("confirm");
      return true;
    }
    if (pinned) controller.abandon();
    const cell = this.cellAt(at);
    if (!cell) return false;
    controller.aim(cell);
    // A click beside a waiting move only drops it, since nothing else was previewed there.
    if (isMoveWaiting || this.hand) return true;
    if (drag) controller.release();
    else if (tool.gesture === "carry") this.select();
    else {
      controller.press();
      const { preview } = controller.screen();
      // A road or a line that can do nothing on this one cell starts here, and the next click ends it.
      const draws = tool.gesture === "path" || tool.gesture === "line";
      if (!draws || preview?.scene) controller.release();
    }
    return true;
  }

  /** With no hover, a first tap previews and a second confirms. */
  private tap(at: Point): void {
    const { controller, camera } = this;
    const { tool, drag, replaying } = controller.screen();
    const isActing = !this.hand && !replaying && tool.gesture !== "look";
    if (isActing && (drag || tool.gesture === "brush") && this.isOnPinned(at)) {
      controller.command("confirm");
      return;
    }
    const cell = this.cellAt(at);
    if (!cell) {
      controller.abandon();
      return;
    }
    controller.aim(cell);
    if (!isActing) return;
    if (tool.gesture === "carry" && !drag) this.select();
    else {
      if (!drag && tool.gesture !== "brush") controller.press();
      controller.pin();
      if (tool.gesture === "brush") camera.closeIn(at);
    }
  }

  /** Holds the tile at the cursor, so that its buttons stay. */
  private select(): void {
    const { scene, cursor } = this.controller.screen();
    if (scene.tile(cursor.x, cursor.y).piece) this.controller.pin();
  }
}
