import { Box, type DOMElement, Text } from "ink";
import { createContext, type ReactElement, useContext, useLayoutEffect, useRef } from "react";
import type { Frames } from "../terminal/frames.ts";
import { ActiveContext } from "../use-input.ts";
import { boundsOf } from "./Clickable.tsx";

export const PicturesContext = createContext<Frames["pictures"]>(new Set());

/**
 * Rows that are painted already. Ink only leaves room for them, since it takes several frames' time to
 * parse a map's colors. Under a dialog they do go through Ink, which knows what covers what.
 */
export function Picture({ rows, width }: { rows: readonly string[]; width: number }): ReactElement {
  const pictures = useContext(PicturesContext);
  const isOnTop = useContext(ActiveContext);
  const box = useRef<DOMElement>(null);
  useLayoutEffect(() => {
    const picture = { ...boundsOf(box.current), rows };
    if (isOnTop) pictures.add(picture);
    return () => void pictures.delete(picture);
  });
  return (
    <Box ref={box} width={width} height={rows.length} flexShrink={0}>
      {!isOnTop && <Text>{rows.join("\n")}</Text>}
    </Box>
  );
}
