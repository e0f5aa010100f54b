import { Box, type DOMElement, Text } from "ink";
import { type ReactElement, useRef } from "react";
import { boundsOf, isHit } from "../components/Clickable.tsx";
import { Picture } from "../components/Picture.tsx";
import { chart } from "../draw/charts.ts";
import { painted } from "../draw/picture.ts";
import { KEY_STYLE, textStyle } from "../draw/theme.ts";
import { useInput } from "../use-input.ts";
import type { PanelProps } from "./panels.tsx";

/** A replay's scrubber, over a chart of the figure that the goal measures. */
export function Timeline({
  screen,
  controller,
  width,
  height,
}: PanelProps & { height: number }): ReactElement {
  const { history } = controller;
  const { turn, turns, stats, goal, game } = screen;
  const length = Math.max(1, turns.last - turns.first);
  const turnAt = (column: number): number => turns.first + Math.round((column / (width - 1)) * length);
  const now = Math.round(((turn - turns.first) / length) * (width - 1));

  const box = useRef<DOMElement>(null);
  const isHolding = useRef(false);
  useInput((input) => {
    if (typeof input === "string" || input.action === "paste") return;
    if (input.action !== "move") isHolding.current = input.action === "down" && isHit(box.current, input);
    if (isHolding.current) controller.seekTurn(turnAt(input.x - boundsOf(box.current).x));
  });

  const stat = Math.max(
    0,
    stats.findIndex(({ id }) => id === goal.stat),
  );
  const values = Array.from(
    { length: width },
    (_, column) =>
      history.figuresAt(Math.min(history.position, history.positionOfTurn(turnAt(column))))[stat] ?? 0,
  );
  const rows = chart(values, height - 2).map((row) =>
    painted([
      { text: row.slice(0, now + 1), style: textStyle("shop") },
      { text: row.slice(now + 1), style: { dimColor: true } },
    ]),
  );
  return (
    <Box ref={box} flexDirection="column" marginX={1}>
      <Text>
        <Text {...textStyle("work")}>{"═".repeat(now)}</Text>
        <Text {...KEY_STYLE}>●</Text>
        <Text dimColor>{"─".repeat(width - now - 1)}</Text>
      </Text>
      <Picture rows={rows} width={width} />
      <Text
        dimColor
      >{`${stats[stat]?.label}, ${game.turnName.toLowerCase()}s ${turns.first} to ${turns.last}`}</Text>
    </Box>
  );
}
