// What a click, a double-click and a tap do on the map. `hand` is true while the panning tool is on, when they only
// move the cursor.
import type { Controller, Point } from "@simplecity/engine";
import type { Aim } from "./aim.ts";
import { type Camera, distance } from "./camera.ts";

const DOUBLE_CLICK_MS = 400;
const DOUBLE_CLICK_PIXELS = 6;

export class Clicks {
  private last: { at: Point; time: number; tool: string; edits: number; built: boolean } | undefined;

  constructor(
    private readonly controller: Controller,
    private readonly camera: Camera,
    private readonly aim: Aim,
  ) {}

  click(at: Point, time: number, hand: boolean): void {
    const { controller, last } = this;
    const { history } = controller;
    const { tool, commands } = controller.screen();
    const isDouble =
      last?.tool === tool.id &&
      last.edits === history.edits &&
      time - last.time < DOUBLE_CLICK_MS &&
      distance(at, last.at) <= DOUBLE_CLICK_PIXELS;
    this.last = undefined;
    // If the first click changed the city, ignore the second. It could remove whatever the first one uncovered.
    if (isDouble && last.built) return;
    if (isDouble && commands.shortcut.enabled && !hand) {
      if (controller.screen().drag) controller.abandon();
      controller.command("shortcut");
      return;
    }
    const before = history.edits;
    if (this.singleClick(at, hand))
      this.last = { at, time, tool: tool.id, edits: history.edits, built: history.edits !== before };
  }

  /** A finger cannot hover, so the first tap previews a move and the second confirms it. */
  tap(at: Point, hand: boolean): void {
    const { controller, aim } = this;
    const { tool, tools, drag, replaying } = controller.screen();
    const isActing = !hand && !replaying && tool.gesture !== "look";
    if (isActing && (drag || tool.gesture === "brush") && aim.isOnPinned(at)) {
      controller.command("confirm");
      return;
    }
    const cell = aim.cellAt(at);
    if (!cell) {
      controller.abandon();
      return;
    }
    controller.aim(cell);
    // During a replay, press so that the controller says why nothing can be built. With the default tool a tap only
    // inspects.
    if (replaying && tool !== tools[0]) controller.press();
    if (!isActing) return;
    if (tool.gesture === "carry" && !drag) this.select();
    else {
      if (!drag && tool.gesture !== "brush") controller.press();
      controller.pin();
      if (tool.gesture === "brush") this.camera.closeIn(at);
    }
  }

  /** Returns whether the click was on a cell. */
  private singleClick(at: Point, hand: boolean): boolean {
    const { controller, aim } = this;
    const { tool, drag, pinned, replaying } = controller.screen();
    const isMoveWaiting = pinned && (drag !== undefined || tool.gesture === "brush");
    if (isMoveWaiting && aim.isOnPinned(at)) {
      controller.command("confirm");
      return true;
    }
    if (pinned) controller.abandon();
    const cell = aim.cellAt(at);
    if (!cell) return false;
    controller.aim(cell);
    // A click outside a move that awaits confirmation only cancels it, because no other move was previewed there.
    if (isMoveWaiting || hand) return true;
    if (drag) controller.release();
    else if (tool.gesture === "carry" && !replaying) this.select();
    else {
      controller.press();
      // A road or a line starts here, and the next click ends it.
      if (tool.gesture !== "path" && tool.gesture !== "line") controller.release();
    }
    return true;
  }

  /** Selects the tile at the cursor, so that its buttons stay while the pointer moves to them. */
  private select(): void {
    const { scene, cursor } = this.controller.screen();
    if (scene.tile(cursor.x, cursor.y).piece) this.controller.pin();
  }
}
