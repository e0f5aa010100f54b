// A pointer on a puzzle. A press shows the ghost, which follows the pointer, and letting go places it.
import type { Controller, Point } from "@simplecity/engine";
import { type PointerEvent as ReactPointerEvent, useLayoutEffect, useRef, useState } from "react";

/** A click this soon after a pointer let go is that pointer's, and has been acted on. */
export const SAME_PRESS_MS = 400;

interface Placing {
  /** Whether something is pointing at the cursor's cell, so that its ghost should show. */
  isAiming: boolean;
  setAiming(isAiming: boolean): void;
  /** On the board, or on a piece in the hand. */
  press(event: ReactPointerEvent): void;
  /** From the keyboard or a screen reader. */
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
