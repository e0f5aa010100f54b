import { Box, Text, useStdin } from "ink";
import { memo, type ReactElement, useLayoutEffect, useSyncExternalStore } from "react";
import type { App } from "./app.ts";
import { type Pane, painted } from "./draw/text.ts";
import type { Theme } from "./draw/theme.ts";
import { decodeInput } from "./terminal/keys.ts";

/** How long a lone Escape waits to see whether it begins a sequence. */
const ESCAPE_MS = 30;

function useInputs(app: App): void {
  const { stdin } = useStdin();
  useLayoutEffect(() => {
    let pending = "";
    let timer: NodeJS.Timeout | undefined;
    const take = (text: string, flush = false): void => {
      clearTimeout(timer);
      const { inputs, rest } = decodeInput(pending + text, flush);
      pending = rest;
      if (rest !== "") timer = setTimeout(() => take("", true), ESCAPE_MS);
      for (const input of inputs) app.handle(input);
    };
    stdin.setEncoding("utf8");
    stdin.on("data", take);
    return () => {
      clearTimeout(timer);
      stdin.off("data", take);
    };
  }, [app, stdin]);
}

// One string a row: a <Text> for each cell costs three times as much.
const PaintedRow = memo(({ text }: { text: string }): ReactElement => <Text>{text || " "}</Text>);

function PaneView({ pane, theme }: { pane: Pane; theme: Theme }): ReactElement {
  const rows = pane.rows
    .slice(0, pane.height)
    .map((row, y) => ({ y, text: painted(row, pane.width, theme) }));
  return (
    <Box position="absolute" marginLeft={pane.x} marginTop={pane.y} width={pane.width} flexDirection="column">
      {rows.map(({ y, text }) => (
        <PaintedRow key={y} text={text} />
      ))}
    </Box>
  );
}

export function Frame({ app }: { app: App }): ReactElement {
  useInputs(app);
  const panes = useSyncExternalStore(app.subscribe, app.panes).map((pane, layer) => ({ pane, layer }));
  const { width, height } = app.world.size();
  return (
    <Box width={width} height={height}>
      {panes.map(({ pane, layer }) => (
        <PaneView key={layer} pane={pane} theme={app.world.theme} />
      ))}
    </Box>
  );
}
