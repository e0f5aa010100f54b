import { type Controller, isOnMove, type Point, type Screen, type Size, samePoint } from "@simplecity/engine";
import { Box, type DOMElement } from "ink";
import { type ReactElement, useRef } from "react";
import { boundsOf, isHit } from "../components/Clickable.tsx";
import { Picture } from "../components/Picture.tsx";
import { useApp } from "../context.ts";
import { mapRows } from "../draw/map.ts";
import { overviewRows } from "../draw/overview.ts";
import { useInput } from "../use-input.ts";
import type { Camera } from "./use-camera.ts";

const DOUBLE_CLICK_MS = 400;
const WHEEL_ROWS = 3;

interface MapPanelProps {
  screen: Screen;
  controller: Controller;
  camera: Camera;
  room: Size;
}

/** The map, which turns the mouse into the controller's intents. */
export function MapPanel({ screen, controller, camera, room }: MapPanelProps): ReactElement {
  const { theme } = useApp();
  const { cells, tileScale, overview } = camera;
  const box = useRef<DOMElement>(null);
  const isHolding = useRef(false);
  const lastClick = useRef({ time: 0, x: -1, y: -1 });

  /** The cell under a point of the screen, which may be off the map. */
  const cellAt = (at: Point): Point => {
    const corner = boundsOf(box.current);
    const x = at.x - corner.x;
    const y = at.y - corner.y;
    if (overview) return { x: x * overview, y: 2 * y * overview };
    return { x: cells.x + Math.floor(x / 2 / tileScale), y: cells.y + Math.floor(y / tileScale) };
  };

  const press = (cell: Point): void => {
    const { cursor, commands, drag, pinned } = controller.screen();
    if (pinned && !isOnMove(controller.screen(), cell)) {
      controller.abandon();
      controller.point(cell);
      return;
    }
    const isDouble =
      Date.now() - lastClick.current.time < DOUBLE_CLICK_MS && samePoint(lastClick.current, cursor);
    lastClick.current = { time: isDouble ? 0 : Date.now(), ...cursor };
    if (overview) camera.toggleZoom();
    else if (isDouble && commands.shortcut.enabled) controller.command("shortcut");
    else {
      // A click also ends a line that the keyboard began.
      if (!drag) controller.press();
      isHolding.current = true;
    }
  };

  useInput((input) => {
    if (typeof input === "string" || input.action === "paste") return;
    const isInside = isHit(box.current, input);
    if (input.action === "wheelUp") camera.scroll(-WHEEL_ROWS);
    else if (input.action === "wheelDown") camera.scroll(WHEEL_ROWS);
    else if (input.action === "right") controller.command("cancel");
    else if (input.action === "up") {
      if (isHolding.current) controller.release();
      isHolding.current = false;
    } else if (isHolding.current || isInside) {
      // Dragging past the edge scrolls.
      camera.follow(!isInside);
      if (isHolding.current) controller.point(cellAt(input));
      else controller.hover(cellAt(input));
      if (input.action === "down") press(cellAt(input));
    }
  });

  const rows = overview
    ? overviewRows(screen.scene, screen.size, overview, theme, screen.cursor)
    : mapRows(screen, cells, tileScale, theme);
  const width = overview ? Math.ceil(screen.size.width / overview) : 2 * tileScale * cells.width;
  return (
    <Box
      {...room}
      flexShrink={0}
      paddingLeft={(room.width - width) >> 1}
      paddingTop={(room.height - rows.length) >> 1}
      alignItems="flex-start"
    >
      <Box ref={box}>
        <Picture rows={rows} width={width} />
      </Box>
    </Box>
  );
}
