import { type Controller, covers, isOnMove, samePoint } from "@simplecity/engine";
import type { MouseEvent } from "../terminal/keys.ts";
import type { Camera } from "./camera.ts";
import { scrubber } from "./footer.ts";
import type { Layout } from "./layout.ts";

const DOUBLE_CLICK_MS = 400;
const WHEEL_ROWS = 3;

/** Turns the mouse into the controller's intents. */
export class Pointer {
  private holding: "map" | "scrubber" | undefined;
  private lastClick = { time: 0, x: -1, y: -1 };

  constructor(
    private readonly controller: Controller,
    private readonly camera: Camera,
  ) {}

  handle(event: MouseEvent, layout: Layout): void {
    const { controller, camera } = this;
    const screen = controller.screen();
    const { action } = event;
    if (action === "wheelUp" || action === "wheelDown")
      camera.scroll(action === "wheelUp" ? -WHEEL_ROWS : WHEEL_ROWS);
    else if (action === "right" || (action === "down" && screen.celebrating)) controller.command("cancel");
    else if (action === "up") {
      if (this.holding === "map") controller.release();
      this.holding = undefined;
    } else {
      const onChart =
        screen.replaying && [layout.rule, layout.notes].some((area) => covers(area, event.x, event.y));
      if (action === "down" && onChart) this.holding = "scrubber";
      if (this.holding === "scrubber")
        controller.seekTurn(scrubber(screen, layout.notes.width).turnAt(event.x - layout.notes.x));
      else if (this.holding || camera.shows(event)) this.onMap(event);
    }
  }

  private onMap(event: MouseEvent): void {
    const { controller, camera } = this;
    // Dragging past the edge scrolls.
    camera.following = !camera.shows(event);
    const cell = camera.cellAt(event);
    if (this.holding) controller.point(cell);
    else controller.hover(cell);
    if (event.action !== "down") return;
    if (controller.screen().pinned && !isOnMove(controller.screen(), cell)) {
      controller.abandon();
      controller.point(cell);
      return;
    }
    const { cursor, commands, drag } = controller.screen();
    const isDouble = Date.now() - this.lastClick.time < DOUBLE_CLICK_MS && samePoint(this.lastClick, cursor);
    this.lastClick = { time: isDouble ? 0 : Date.now(), ...cursor };
    if (camera.zoomedOut) [camera.zoomedOut, camera.following] = [false, true];
    else if (isDouble && commands.shortcut.enabled) controller.command("shortcut");
    else {
      // A click also ends a line that the keyboard began.
      if (!drag) controller.press();
      this.holding = "map";
    }
  }
}
