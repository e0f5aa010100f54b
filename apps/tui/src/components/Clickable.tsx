import { covers, type Point, type Rect } from "@simplecity/engine";
import { Box, type BoxProps, type DOMElement } from "ink";
import { type ReactElement, type ReactNode, useRef } from "react";
import { useInput } from "../use-input.ts";

/** Where a `Box` is on the screen. */
export function boundsOf(box: DOMElement | null | undefined): Rect {
  if (!box?.yogaNode) return { x: 0, y: 0, width: 0, height: 0 };
  const { left, top, width, height } = box.yogaNode.getComputedLayout();
  const parent = boundsOf(box.parentNode);
  return { x: parent.x + left, y: parent.y + top, width, height };
}

/** Whether a point is in the visible part of a box. A part that overflows a parent box is hidden. */
export function isHit(box: DOMElement | null, at: Point): boolean {
  return covers(boundsOf(box), at.x, at.y) && (!box?.parentNode || isHit(box.parentNode, at));
}

export function Clickable({
  onClick,
  ...props
}: BoxProps & { onClick?(): void; children: ReactNode }): ReactElement {
  const box = useRef<DOMElement>(null);
  useInput((input) => {
    if (typeof input !== "string" && input.action === "down" && isHit(box.current, input)) onClick?.();
  });
  return <Box ref={box} flexShrink={0} {...props} />;
}
