// The layout that playing, the ending and the replay share: a header, the map beside a panel, a footer and the keys.
import type { Point, Size } from "@simplecity/engine";
import { Box, type DOMElement } from "ink";
import { type ReactElement, useContext, useRef } from "react";
import { boundsOf } from "../components/Clickable.tsx";
import { type KeyHint, KeyHints } from "../components/KeyHints.tsx";
import { Picture } from "../components/Picture.tsx";
import { useApp } from "../context.ts";
import { painted } from "../draw/picture.ts";
import { justified, type Row, span, spanAt, widthOf } from "../draw/spans.ts";
import { InputContext, useInput } from "../use-input.ts";
import { GUTTER, islandRows, type MapView } from "./map.ts";

const SMALLEST_CELL: Size = { width: 4, height: 2 };
const LARGER_CELLS: readonly Size[] = [
  { width: 8, height: 4 },
  { width: 6, height: 3 },
  { width: 6, height: 2 },
];
const PANEL = { minWidth: 41, maxWidth: 58, roomyHeight: 28 };
/** The header, the footer and the keys. */
const OTHER_ROWS = 5;

export interface Layout {
  cell: Size;
  panel: Size;
  width: number;
  /** The rows that the header and the footer share. */
  textRows: number;
}

/** The largest cells that leave room for the panel. */
export function useLayout(map: Size): Layout {
  const { window } = useApp();
  const widthWith = (cell: Size): number => GUTTER + map.width * cell.width + 1;
  const heightWith = (cell: Size): number => 1 + map.height * cell.height;
  const cell =
    LARGER_CELLS.find(
      (each) =>
        widthWith(each) + PANEL.minWidth <= window.width && heightWith(each) + OTHER_ROWS <= window.height,
    ) ?? SMALLEST_CELL;
  const panel = {
    width: Math.min(PANEL.maxWidth, window.width - widthWith(cell)),
    height: Math.max(heightWith(cell), Math.min(PANEL.roomyHeight, window.height - OTHER_ROWS)),
  };
  const textRows = Math.min(OTHER_ROWS, window.height - panel.height) - 1;
  return { cell, panel, width: widthWith(cell) + panel.width, textRows };
}

interface FrameProps {
  layout: Layout;
  header: readonly Row[];
  view: MapView;
  panel: readonly Row[];
  footer: readonly Row[];
  hints: readonly KeyHint[];
  lastHints: readonly KeyHint[];
  /** The pointer is on a cell, and may have pressed it. */
  onCell?(at: Point, isPressed: boolean): void;
  onCard?(id: string | undefined): void;
}

export function IslandFrame(props: FrameProps): ReactElement {
  const { layout, header, view, panel, footer, hints, lastHints, onCell, onCard } = props;
  const { theme } = useApp();
  const queue = useContext(InputContext);
  const box = useRef<DOMElement>(null);
  const { cell, width } = layout;
  const map = islandRows(view, cell, theme);
  const fitted = (row: Row | undefined, room: number): Row =>
    row && widthOf(row) > room ? justified(row, [], room) : (row ?? []);
  const mapWidth = GUTTER + view.width * cell.width;
  const rows = [
    ...header.map((row) => fitted(row, width)),
    ...Array.from({ length: layout.panel.height }, (_, y) => [
      ...(map[y] ?? [span(" ".repeat(mapWidth))]),
      span(" "),
      ...fitted(panel[y], layout.panel.width),
    ]),
    ...Array.from({ length: layout.textRows - header.length }, (_, y) => fitted(footer[y], width)),
  ];

  useInput((input) => {
    if (typeof input === "string" || (input.action !== "move" && input.action !== "down")) return;
    const corner = boundsOf(box.current);
    const column = input.x - corner.x;
    const row = input.y - corner.y;
    const x = Math.floor((column - GUTTER) / cell.width);
    const y = Math.floor((row - header.length - 1) / cell.height);
    const isOnMap = x >= 0 && x < view.width && y >= 0 && y < view.height;
    const hit = isOnMap || column < 0 ? undefined : spanAt(rows[row] ?? [], column);
    onCard?.(input.action === "move" ? hit?.cardId : undefined);
    if (isOnMap) onCell?.({ x, y }, input.action === "down");
    else if (hit?.key && input.action === "down") queue.push(hit.key);
  });

  return (
    <Box ref={box} width={width} flexDirection="column">
      <Picture rows={rows.map(painted)} width={width} />
      <KeyHints hints={hints} last={lastHints} />
    </Box>
  );
}
