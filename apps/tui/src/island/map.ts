// Draws an island with its town, the ghost's gains and the marks on its cells.
import { signed } from "@simplecity/common/numbers";
import { type Point, type Size, samePoint } from "@simplecity/engine";
import type { BuildMoment, CellView, RoundView, ZoneView } from "@simplecity/engine/islands";
import { DIM, type Row, type Span } from "../draw/spans.ts";
import { fillStyle, paletteColor, SELECTED_STYLE, type Style, type Theme } from "../draw/theme.ts";
import { COLORS, colored, LANDMARKS, roofRows, waves } from "./art.ts";

/** The columns that the rows' numbers take. */
export const GUTTER = 2;
export const POLLUTED_MARK = ":";

export interface MapView extends RoundView {
  cursor?: Point;
  /** The letter of the piece in hand, which the cursor shows. */
  tool?: string;
  building?: BuildMoment;
  /** What marks a cell that cards favor. */
  favorMark?(cell: CellView): string;
}

const centered = (text: string, width: number): string =>
  text.padStart((width + text.length) >> 1).padEnd(width);

/** A number that is too wide for a cell is given in thousands. */
function figure(amount: number, width: number, format: (amount: number) => string = String): string {
  const text = format(amount);
  return text.length <= width ? text : `${format(Math.round(amount / 1000))}k`.slice(-width);
}

/** What Build has counted for a zone so far. */
function countedPoints({ passes, gain, phase }: BuildMoment, at: Point): number | undefined {
  const gains = passes.flatMap((pass, i) =>
    phase === "done" || i < passes.length - 1
      ? pass.gains
      : pass.gains.slice(0, gain ? pass.gains.indexOf(gain) + 1 : 0),
  );
  return gains.findLast((each) => samePoint(each.at, at))?.points;
}

function landColor({ pollution, ghost }: CellView): number {
  if (ghost?.isBest) return COLORS.bestLand;
  return pollution > 0 ? COLORS.pollutedLand : COLORS.land;
}

function seaRows(cell: CellView, view: MapView, { width, height }: Size, theme: Theme): Row[] {
  const above = view.cells[(cell.y - 1) * view.width + cell.x];
  const hasCliff = theme.color && !theme.ascii && above !== undefined && above.ground !== "water";
  return Array.from({ length: height }, (_, row) => [
    hasCliff && row === 0
      ? { text: "▀".repeat(width), style: colored(COLORS.cliff, COLORS.sea) }
      : {
          text: waves(cell.x, cell.y * height + row, width, theme.color),
          style: { ...colored(COLORS.wave, COLORS.sea), dimColor: !theme.color },
        },
  ]);
}

function freeRows(cell: CellView, view: MapView, { width, height }: Size, theme: Theme): Row[] {
  const { ghost, pollution } = cell;
  const land = landColor(cell);
  const faint = { ...colored(COLORS.faint, land), dimColor: !theme.color };
  const marks = (view.favorMark?.(cell) ?? "").slice(0, width - 1);
  const rows: Row[] = Array.from({ length: height }, () => [{ text: " ".repeat(width), style: faint }]);
  const gainRow = height >> 1;
  rows[gainRow - 1] = [
    { text: centered(marks, width - 1), style: colored(COLORS.favored, land) },
    { text: pollution > 0 ? POLLUTED_MARK : " ", style: faint },
  ];
  const gain = ghost?.gain ?? 0;
  const text = gain !== 0 ? figure(gain, width, signed) : "·";
  const [before = "", after = ""] = centered(text, width - 1)
    .padEnd(width)
    .split(text);
  const isBest = ghost?.isBest ?? false;
  const style = { ...colored(gain > 0 ? COLORS.gain : COLORS.loss, land), bold: isBest, underline: isBest };
  rows[gainRow] = [
    { text: before, style: faint },
    { text, style: gain === 0 ? faint : style },
    { text: after, style: faint },
  ];
  return rows;
}

/** The label has the people that the zone will have. The roof has those it has now, so that the town rises during Build. */
function zoneRows(cell: CellView, zone: ZoneView, view: MapView, size: Size, theme: Theme): Row[] {
  const { building } = view;
  const { piece, peopleNow, mostPeople, stop } = zone;
  const width = size.width - 1;
  const land = landColor(cell);
  const wall = { ...fillStyle(piece.tone, 1), inverse: !theme.color };
  const isCounting = building?.gain !== undefined && samePoint(building.gain.at, cell);
  const points = building ? countedPoints(building, cell) : zone.points;
  const hasPointsRow = size.height > 2;
  const roofSize = { width, height: size.height - (hasPointsRow ? 2 : 1) };
  const parts = roofRows(piece.kind, peopleNow / mostPeople, roofSize, theme.ascii).map(
    (text): Span => ({ text, style: { color: wall.backgroundColor, backgroundColor: paletteColor(land) } }),
  );
  if (zone.isNew && !building)
    parts[parts.length - 1] = { text: centered("new", width), style: colored(COLORS.text, land) };

  const people = building ? peopleNow : zone.people;
  const label = `${piece.glyph.charAt(0)}${people}${hasPointsRow ? " " : ""}${building ? " " : stop.mark}`;
  const isCutOff = stop.cause === "no power" && !building;
  parts.push({ text: centered(label, width), style: isCutOff ? { ...wall, ...fillStyle("bad") } : wall });
  const pointsPart = {
    text: centered(points === undefined ? "" : figure(points, width), width),
    style: { ...wall, bold: true, ...(isCounting && colored(COLORS.text, COLORS.counted)) },
  };
  if (hasPointsRow) parts.push(pointsPart);
  else if (building && points !== undefined) parts[1] = pointsPart;

  const mark = isCounting ? "+" : (view.favorMark?.(cell) ?? "").charAt(0);
  return parts.map((part, row) => [
    { ...part, text: part.text.slice(0, width) },
    { text: (row === roofSize.height && mark) || " ", style: colored(COLORS.favored, land) },
  ]);
}

function cellRows(cell: CellView, view: MapView, size: Size, theme: Theme): Row[] {
  if (cell.zone) return zoneRows(cell, cell.zone, view, size, theme);
  if (cell.ground === "water") return seaRows(cell, view, size, theme);
  const landmark = LANDMARKS[cell.ground];
  if (!landmark) return freeRows(cell, view, size, theme);
  const picture = size.height > 2 ? landmark.large : landmark.small;
  return Array.from({ length: size.height }, (_, row) => [
    {
      text: centered(picture[row - size.height + picture.length] ?? "", size.width - 1),
      style: landmark.style,
    },
    { text: " ", style: colored(COLORS.text, COLORS.land) },
  ]);
}

/** The cursor, or a cell that the ending names, gets a bar along its top. Brackets and arrows show it without color. */
function barOver(cell: CellView, view: MapView, width: number, theme: Theme): Span | undefined {
  const style = (background: number): Style => ({
    ...colored(COLORS.white, background),
    bold: true,
    inverse: !theme.color,
  });
  if (view.ending?.marks.some((at) => samePoint(at, cell)))
    return { text: `>${centered(cell.name, width - 2)}<`, style: style(COLORS.loss) };
  if (!view.cursor || view.building || !samePoint(view.cursor, cell)) return undefined;
  const inside = cell.isFree && view.tool ? view.tool + (view.favorMark?.(cell) ?? "").charAt(0) : cell.name;
  return { text: `[${centered(inside, width - 2)}]`, style: style(COLORS.cursor) };
}

/** A row of the columns' letters, and then the map with the rows' numbers at its left. */
export function islandRows(view: MapView, size: Size, theme: Theme): Row[] {
  const { cells, width, height, building } = view;
  const cursor = building ? undefined : view.cursor;
  const letters = cells
    .slice(0, width)
    .flatMap(({ name, x }) => [
      { text: centered(name.charAt(0), size.width - 1), style: x === cursor?.x ? SELECTED_STYLE : DIM },
      { text: " " },
    ]);
  const rows: Row[] = [[{ text: " ".repeat(GUTTER) }, ...letters]];
  for (let y = 0; y < height; y++) {
    const drawn = cells.slice(y * width, (y + 1) * width).map((cell) => {
      const bar = barOver(cell, view, size.width, theme);
      return cellRows(cell, view, size, theme).map((row, i) => (bar && i === 0 ? [bar] : row));
    });
    for (let row = 0; row < size.height; row++) {
      const number =
        row === size.height >> 1
          ? { text: String(y + 1), style: y === cursor?.y ? SELECTED_STYLE : DIM }
          : { text: " " };
      rows.push([number, { text: " " }, ...drawn.flatMap((cell) => cell[row] ?? [])]);
    }
  }
  return rows;
}
