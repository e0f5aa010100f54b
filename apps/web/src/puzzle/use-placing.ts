// Pointer input on a puzzle. Pressing shows a preview of the piece, which follows the pointer, and releasing places
// it.
import type { Controller, Point } from "@simplecity/engine";
import { type PointerEvent as ReactPointerEvent, useLayoutEffect, useRef, useState } from "react";

/** A click event this soon after a pointer was released belongs to that press, which has already been handled. */
export const SAME_PRESS_MS = 400;

interface Placing {
  /** Whether the player is pointing at the cursor's cell, so that the piece's preview should show there. */
  isAiming: boolean;
  setAiming(isAiming: boolean): void;
  /** Handles a press on the board, or on a piece that is waiting to be placed. */
  press(event: ReactPointerEvent): void;
  /** Handles a click from the keyboard or a screen reader. */
  click(at: Point, timeStamp: number): void;
}

export function cellUnder({ clientX, clientY }: { clientX: number; clientY: number }): Point | undefined {
  const cell = document
    .elementFromPoint(clientX, clientY)
    ?.closest("td")
    ?.querySelector<HTMLElement>("[data-x]");
  return cell ? { x: Number(cell.dataset.x), y: Number(cell.dataset.y) } : undefined;
}

export function usePlacing(controller: Controller): Placing {
  const [isAiming, setAiming] = useState(false);
  const held = useRef<{ id: number; isFromHand: boolean }>(undefined);
  const releasedAt = useRef(Number.NEGATIVE_INFINITY);

  useLayoutEffect(() => {
    const move = (event: PointerEvent): void => {
      if (held.current ? held.current.id !== event.pointerId : event.pointerType === "touch") return;
      const at = cellUnder(event);
      setAiming(at !== undefined);
      if (at) controller.point(at);
    };
    const end = (event: PointerEvent): void => {
      if (held.current?.id !== event.pointerId) return;
      const at = event.type === "pointerup" ? cellUnder(event) : undefined;
      if (at && held.current.isFromHand && !controller.screen().scene.tile(at.x, at.y).piece)
        controller.press();
      if (at) controller.release();
      else controller.abandon();
      held.current = undefined;
      releasedAt.current = event.timeStamp;
      setAiming(false);
    };
    const stop = new AbortController();
    addEventListener("pointermove", move, stop);
    addEventListener("pointerup", end, stop);
    addEventListener("pointercancel", end, stop);
    return () => stop.abort();
  }, [controller]);

  return {
    isAiming,
    setAiming,
    press(event) {
      if (event.button !== 0 || !event.isPrimary) return;
      const at = cellUnder(event);
      held.current = { id: event.pointerId, isFromHand: !at };
      if (!at) return;
      const { piece, isMovable } = controller.screen().scene.tile(at.x, at.y);
      controller.point(at);
      if (piece && !isMovable) held.current = undefined;
      else controller.press();
      setAiming(true);
    },
    click(at, timeStamp) {
      if (timeStamp - releasedAt.current < SAME_PRESS_MS) return;
      controller.point(at);
      controller.command("confirm");
    },
  };
}
