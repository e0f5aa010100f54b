import { Box, type DOMElement, Text } from "ink";
import { createContext, type ReactElement, useContext, useLayoutEffect, useRef } from "react";
import type { FrameWriter } from "../terminal/frame-writer.ts";
import { ActiveContext } from "../use-input.ts";
import { boundsOf } from "./Clickable.tsx";

export const PicturesContext = createContext<FrameWriter["pictures"]>(new Set());

/**
 * Rows that already hold their escape codes. Ink is slow to parse so many colors, so it only lays out a blank box,
 * and FrameWriter draws the rows over it. While a dialog is open they do go through Ink, so that the dialog covers them.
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
