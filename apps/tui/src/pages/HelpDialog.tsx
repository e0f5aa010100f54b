import { clamp } from "@simplecity/common/numbers";
import { type History, keyLabel } from "@simplecity/engine";
import { Box, type DOMElement, Text } from "ink";
import { type ReactElement, useLayoutEffect, useRef, useState } from "react";
import { boundsOf } from "../components/Clickable.tsx";
import { Dialog } from "../components/dialogs.tsx";
import { KeyHints } from "../components/KeyHints.tsx";
import { useApp } from "../context.ts";
import { KEY_STYLE } from "../draw/theme.ts";
import { useInput } from "../use-input.ts";

export const CURSOR_HELP = [
  { key: "←↓↑→", name: "Move the cursor", about: "So do h j k l and the mouse. H J K L move eight cells." },
  { key: "Tab", name: "Next tool", about: "The palette shows each tool's own key." },
];
const SCROLL = new Map(
  Object.entries({
    ArrowUp: -1,
    k: -1,
    ArrowDown: 1,
    j: 1,
    wheelUp: -3,
    wheelDown: 3,
    PageUp: -12,
    PageDown: 12,
    " ": 12,
  }),
);

/** The game's instructions and the keys, on two tabs. */
export function HelpDialog({ history, keys }: { history: History; keys: typeof CURSOR_HELP }): ReactElement {
  const { window, closeDialog } = useApp();
  const { game, state } = history;
  const [{ showsKeys, top }, set] = useState({ showsKeys: false, top: 0 });
  const [length, setLength] = useState(0);
  const content = useRef<DOMElement>(null);
  const height = Math.min(window.height - 6, 40);
  useLayoutEffect(() => setLength(boundsOf(content.current).height));
  useInput((input) => {
    const name = typeof input === "string" ? input : input.action;
    if (["Tab", "ArrowLeft", "ArrowRight"].includes(name)) set({ showsKeys: !showsKeys, top: 0 });
    else if (["Escape", "Enter", "q", "?"].includes(name)) closeDialog();
    else if (SCROLL.has(name))
      set({ showsKeys, top: clamp(top + (SCROLL.get(name) ?? 0), 0, Math.max(0, length - height)) });
  });
  return (
    <Dialog title={showsKeys ? "Keys" : `How to play ${game.title}`} width={72}>
      <Box height={height} flexDirection="column" overflowY="hidden">
        <Box ref={content} marginTop={-top} flexDirection="column" flexShrink={0} gap={showsKeys ? 0 : 1}>
          {showsKeys
            ? keys.map(({ key, name, about }) => (
                <Box key={name}>
                  <Box width={28} flexShrink={0}>
                    <Text>
                      <Text {...KEY_STYLE}>{keyLabel(key).padEnd(8)}</Text>
                      {name}
                    </Text>
                  </Box>
                  <Text>{about}</Text>
                </Box>
              ))
            : game.instructions(game.settingsOf(state)).map(({ title, paragraphs }) => (
                <Box key={title} flexDirection="column">
                  <Text bold>{title}</Text>
                  {paragraphs.map((paragraph) => (
                    <Box key={paragraph}>
                      <Box width={2} flexShrink={0}>
                        <Text>·</Text>
                      </Box>
                      <Text>{paragraph}</Text>
                    </Box>
                  ))}
                </Box>
              ))}
        </Box>
      </Box>
      <KeyHints
        hints={[
          { key: "Tab", name: showsKeys ? "Instructions" : "Keys" },
          { key: "PageDown", label: "↑↓", name: top + height < length ? "Scroll: more below" : "Scroll" },
          { key: "Escape", name: "Close" },
        ]}
      />
    </Dialog>
  );
}
