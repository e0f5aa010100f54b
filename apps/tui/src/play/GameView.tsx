import {
  APP_COMMANDS,
  type AppCommandId,
  COMMANDS,
  type Controller,
  CURSOR_KEYS,
  commandForKey,
  type Screen,
  type Size,
} from "@simplecity/engine";
import { Box } from "ink";
import { type ReactElement, useCallback, useContext, useEffect, useSyncExternalStore } from "react";
import { useApp } from "../context.ts";
import { ActiveContext, useInput } from "../use-input.ts";
import { MapPanel } from "./MapPanel.tsx";
import { MapDivider, Notes } from "./Notes.tsx";
import { Palette, SidePanel } from "./panels.tsx";
import { Timeline } from "./Timeline.tsx";
import { useCamera } from "./use-camera.ts";
import { WinDialog } from "./WinDialog.tsx";

const ALIASES = new Map([
  ["Ctrl-R", "U"],
  ["Ctrl-Y", "U"],
  ["Ctrl-S", "s"],
  ["Backspace", "u"],
]);

/** Updates only after all queued input is handled, so that a burst of keys is drawn once. */
function useScreen(controller: Controller): Screen {
  const subscribe = useCallback(
    (changed: () => void) => controller.subscribe(() => setImmediate(changed)),
    [controller],
  );
  return useSyncExternalStore(subscribe, () => controller.screen());
}

/** Lays out the panels. A small map is drawn up to three times as large, and the panels stay next to it. */
function sizesOf(
  window: Size,
  map: Size,
): Record<"palette" | "side" | "gap" | "margin" | "notes" | "tileScale", number> & { room: Size } {
  // The palette gives up three columns if that lets the whole width of the map show.
  const spare = window.width - 48 - 2 * map.width;
  const across =
    window.width >= 110
      ? { palette: 24, side: 38, gap: 2 }
      : { palette: spare >= 0 && spare < 3 ? 18 : 21, side: 28, gap: 1 };
  const margin = window.height >= 28 ? 1 : 0;
  const notes = window.height >= 24 ? 5 : 4;
  const width = window.width - across.palette - across.side - 2 * across.gap;
  const height = window.height - 3 - notes - 2 * margin;
  const tileScale =
    [3, 2].find((scale) => 2 * scale * map.width <= width && scale * map.height <= height) ?? 1;
  const room = {
    width: Math.min(width, Math.max(2 * tileScale * map.width + 4, 44)),
    height: Math.min(height, Math.max(tileScale * map.height, 19)),
  };
  return { ...across, margin, notes, tileScale, room };
}

interface GameViewProps {
  controller: Controller;
  titleBar(screen: Screen, width: number): ReactElement;
  keysRow(screen: Screen): ReactElement;
  commands: Partial<Record<AppCommandId, () => void>>;
  /** Handles any other key. Returns false if the key does nothing. */
  play(key: string): boolean;
}

/** The screen for open play and for puzzles: a palette, the map, figures and notes. */
export function GameView({ controller, titleBar, keysRow, commands, play }: GameViewProps): ReactElement {
  const { window } = useApp();
  const isActive = useContext(ActiveContext);
  const screen = useScreen(controller);
  const { palette, side, gap, margin, notes, tileScale, room } = sizesOf(window, screen.size);
  const width = palette + room.width + side + 2 * gap;
  const camera = useCamera(room, screen, tileScale);

  useEffect(() => {
    const clock = screen.running && isActive ? setInterval(() => controller.tick(), screen.pace) : undefined;
    return () => clearInterval(clock);
  }, [controller, screen.running, screen.pace, isActive]);

  const handlers = { ...commands, zoom: camera.toggleZoom };
  const onKey = (key: string): void => {
    const { turn, turns, cursor, tools, tool } = controller.screen();
    const command = commandForKey(APP_COMMANDS, key);
    const step = Object.hasOwn(CURSOR_KEYS, key) ? CURSOR_KEYS[key] : undefined;
    if (step || key === COMMANDS.hint.key) camera.follow(true);
    if (command) handlers[command]?.();
    else if (key === "Tab" || key === "ShiftTab")
      controller.pick((tools.at((tools.indexOf(tool) + (key === "Tab" ? 1 : -1)) % tools.length) ?? tool).id);
    else if (controller.isReplaying && (step?.x || key === "Home" || key === "End"))
      controller.seekTurn(step ? turn + step.x : key === "End" ? turns.last : turns.first - 1);
    else if (step && camera.overview)
      controller.point({ x: cursor.x + step.x * camera.overview, y: cursor.y + step.y * camera.overview });
    else if (!play(key) && /^[A-Z]$/.test(key)) controller.tell(`${key} does nothing. Is Caps Lock on?`);
  };
  useInput((input) => {
    if (typeof input === "string") onKey(ALIASES.get(input) ?? input);
    else if (input.action === "paste") controller.tell("Pasted text is not played as keys.");
  });

  const shown = { screen, controller };
  return (
    <>
      <Box width={width} flexDirection="column">
        {titleBar(screen, width)}
        <Box height={room.height} gap={gap} marginY={margin}>
          <Palette {...shown} width={palette} height={room.height} />
          <ActiveContext value={isActive && !screen.celebrating}>
            <MapPanel {...shown} camera={camera} room={room} />
          </ActiveContext>
          <SidePanel {...shown} width={side} />
        </Box>
        {screen.replaying ? (
          <Timeline {...shown} width={width - 2} height={notes + 1} />
        ) : (
          <>
            <MapDivider camera={camera} map={screen.size} />
            <Notes screen={screen} height={notes} />
          </>
        )}
        {keysRow(screen)}
      </Box>
      {screen.celebrating && screen.goal.won && <WinDialog won={screen.goal.won} controller={controller} />}
    </>
  );
}
