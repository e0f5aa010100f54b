import { keyLabel } from "@simplecity/engine";
import { Box, Text } from "ink";
import { type ReactElement, useContext } from "react";
import { KEY_STYLE } from "../draw/theme.ts";
import { InputContext, isKey, useInput } from "../use-input.ts";
import { Clickable } from "./Clickable.tsx";

export interface KeyHint {
  key: string;
  name: string;
  /** What to show in place of the key's own name. */
  label?: string;
  /** Left out when the page handles the key itself. */
  onPress?(): void;
}

/** As many hints as fit, in order. Those in `last` always show, at the right. A click presses the key. */
export function KeyHints({
  hints,
  last = [],
}: {
  hints: readonly KeyHint[];
  last?: readonly KeyHint[];
}): ReactElement {
  const queue = useContext(InputContext);
  useInput((input) => [...hints, ...last].find(({ key }) => isKey(input, key))?.onPress?.());
  const drawn = ({ key, name, label = keyLabel(key) }: KeyHint): ReactElement => (
    <Clickable key={key + name} onClick={() => queue.push(key)}>
      <Text>
        <Text {...KEY_STYLE}> {label}</Text> {name}{" "}
      </Text>
    </Clickable>
  );
  return (
    <Box height={1} flexShrink={0}>
      <Box flexGrow={1} flexWrap="wrap" overflowY="hidden">
        {hints.map(drawn)}
      </Box>
      {last.map(drawn)}
    </Box>
  );
}
