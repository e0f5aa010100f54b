import { APP_COMMANDS, type Controller, type Goal, type Tone } from "@simplecity/engine";
import { Box, Text } from "ink";
import { type ReactElement, useRef } from "react";
import { Dialog } from "../components/dialogs.tsx";
import { KeyHints } from "../components/KeyHints.tsx";
import { useApp } from "../context.ts";
import { painted } from "../draw/picture.ts";
import { textStyle } from "../draw/theme.ts";
import { useInput } from "../use-input.ts";

const WIDTH = 52;
const BANNER = `█ █ █▀█ █ █   █ █ █ █▀█ █▄ █ █
▀█▀ █ █ █ █   █ █ █ █ █ █ ▀█ ▀
 ▀  ▀▀▀ ▀▀▀   ▀▀▀▀▀ ▀▀▀ ▀  ▀ ▀`;
const SKYLINE = "▂▄▄ ▆▆▃▃██ ▄▄▇▇▂▂▅▅ ██▆▆▃▃ ▄▄▇▇▅▅ ▃▃██▄▄ ▆▆▂▂▅▅ ▃▃▄▂";
const COLORS: readonly Tone[] = ["gold", "home", "shop", "health", "work", "leisure"];
const HINTS = [
  { key: "Enter", name: "Keep playing" },
  { key: "t", name: "Watch the replay" },
  APP_COMMANDS.share,
];

const colorful = (row: string, run: number): string =>
  painted(
    [...row].map((text, x) => ({
      text,
      style: textStyle(COLORS[Math.floor(x / run) % COLORS.length] ?? "gold"),
    })),
  );

const confetti = (y: number): string =>
  colorful(
    Array.from({ length: WIDTH }, (_, x) => "*·+·"[(x * 7 + y * 5 + ((x * x) >> 3)) % 17] ?? " ").join(""),
    1,
  );

/** Keys still go to the game under this dialog. Any command, or a click, closes it. */
export function WinDialog({
  won,
  controller,
}: {
  won: NonNullable<Goal["won"]>;
  controller: Controller;
}): ReactElement {
  const { theme } = useApp();
  // Releasing the click that made the winning move must not close the dialog.
  const isPressed = useRef(false);
  useInput((input) => {
    if (typeof input === "string") return;
    isPressed.current ||= input.action === "down";
    if (input.action === "right" || (input.action === "up" && isPressed.current))
      controller.command("cancel");
  });
  return (
    <Dialog width={WIDTH}>
      <Box flexDirection="column" alignItems="center">
        <Text>{`${confetti(0)}\n${confetti(1)}`}</Text>
        <Text {...textStyle("gold", true)}>{theme.ascii ? "Y O U   W O N !" : BANNER}</Text>
      </Box>
      <Box flexDirection="column" alignItems="center">
        <Text bold>★ {won.title} ★</Text>
        <Text>{won.detail}</Text>
      </Box>
      <Text>{colorful(SKYLINE, 2)}</Text>
      <KeyHints hints={HINTS} />
    </Dialog>
  );
}
