// Works out which cell the player is pointing at. That depends on the selected tool.
import { type Controller, isInside, isOnMove, type Point, type Scene, samePoint } from "@simplecity/engine";
import type { Camera } from "./camera.ts";

/** Returns the cell whose sprite covers a point on the screen, if there is one. */
export type PictureAt = (at: Point, scene: Scene) => Point | undefined;

export class Aim {
  constructor(
    private readonly controller: Controller,
    private readonly camera: Camera,
    private readonly pictureAt: PictureAt,
  ) {}

  /** A tool that places something aims at the ground, even behind a building. Other tools aim at the building. */
  cellAt(at: Point): Point | undefined {
    const { tool, drag, replaying, scene } = this.controller.screen();
    const pictured = this.pictureAt(at, scene);
    if (!pictured) return this.groundAt(at);
    const takesPicture =
      replaying ||
      tool.removes ||
      tool.gesture === "look" ||
      (tool.gesture === "carry" && !drag) ||
      // A road can also start or end on the sprite of a building that needs a road.
      (tool.gesture === "path" && scene.tile(pictured.x, pictured.y).piece?.takesRoad);
    return takesPicture ? pictured : this.groundAt(at);
  }

  groundAt(at: Point): Point | undefined {
    const cell = this.camera.cellAt(at);
    return isInside(this.controller.screen().size, cell) ? cell : undefined;
  }

  /**
   * Whether the press was on a building's upper part, which covers another cell, and the pointer is still on that
   * building.
   */
  staysOnPicture(from: Point, to: Point): boolean {
    const pressed = this.cellAt(from);
    const now = this.cellAt(to);
    return Boolean(
      pressed && now && samePoint(pressed, now) && !samePoint(pressed, this.camera.cellAt(from)),
    );
  }

  /** Whether a point is on the move that awaits confirmation: on its cells, or on a sprite in its preview. */
  isOnPinned(at: Point): boolean {
    const screen = this.controller.screen();
    const scene = (!screen.tool.removes && screen.preview?.scene) || screen.scene;
    const cells = [this.cellAt(at), this.pictureAt(at, scene)];
    return screen.pinned && cells.some((cell) => cell && isOnMove(screen, cell));
  }
}
