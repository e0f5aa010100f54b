// Which cell a point on the screen means, for the tool in hand.
import { type Controller, isInside, isOnMove, type Point, type Scene, samePoint } from "@simplecity/engine";
import type { Camera } from "./camera.ts";

/** The cell whose picture is drawn at a point, if any is. */
export type PictureAt = (at: Point, scene: Scene) => Point | undefined;

export class Aim {
  constructor(
    private readonly controller: Controller,
    private readonly camera: Camera,
    private readonly pictureAt: PictureAt,
  ) {}

  /** A tool that places something aims at the ground, even behind a building. The others aim at what is drawn. */
  cellAt(at: Point): Point | undefined {
    const { tool, drag, replaying, scene } = this.controller.screen();
    const pictured = this.pictureAt(at, scene);
    if (!pictured) return this.groundAt(at);
    const takesPicture =
      replaying ||
      tool.removes ||
      tool.gesture === "look" ||
      (tool.gesture === "carry" && !drag) ||
      // A road can also begin or end on the picture of what it serves.
      (tool.gesture === "path" && scene.tile(pictured.x, pictured.y).piece?.takesRoad);
    return takesPicture ? pictured : this.groundAt(at);
  }

  groundAt(at: Point): Point | undefined {
    const cell = this.camera.cellAt(at);
    return isInside(this.controller.screen().size, cell) ? cell : undefined;
  }

  /** Whether a building was pressed above its own ground, and the pointer has not left it. */
  staysOnPicture(from: Point, to: Point): boolean {
    const pressed = this.cellAt(from);
    const now = this.cellAt(to);
    return Boolean(
      pressed && now && samePoint(pressed, now) && !samePoint(pressed, this.camera.cellAt(from)),
    );
  }

  /** Whether a point is on the pinned move: on its ground, or on a picture in its ghost. */
  isOnPinned(at: Point): boolean {
    const screen = this.controller.screen();
    const scene = (!screen.tool.removes && screen.preview?.scene) || screen.scene;
    const cells = [this.cellAt(at), this.pictureAt(at, scene)];
    return screen.pinned && cells.some((cell) => cell && isOnMove(screen, cell));
  }
}
