// Each cell as the round's screen shows it, and as the inspector explains it.
import { counted, listed } from "@simplecity/common/phrases";
import type { Point } from "../core/grid.ts";
import type { CellView, ZoneView } from "../core/rounds.ts";
import type { Line } from "../core/view.ts";
import { pointAt } from "../region/land.ts";
import { pollutionOf } from "../region/pollution.ts";
import { ZONES, type Zone } from "../region/settings.ts";
import type { Charter } from "./charters.ts";
import { type Ghost, ghostsOf } from "./ghosts.ts";
import { CELLS, cellAt, type Ground, ISLAND_SIZE } from "./island.ts";
import { basePoints, type Grown, isFree, isSquare, multiplies, pointsAt, zoneAt } from "./score.ts";
import { type Letter, zoneOfLetter } from "./settings.ts";
import { builtCity, type CharterState, forecastOf, forecastWith, offerOf } from "./state.ts";
import { stopsOf } from "./stops.ts";
import { capital, cellName, GROUND_NAMES, peopleText, signed, ZONE_WORDS, zonePiece } from "./words.ts";

const GROUND_NOTES: Readonly<Record<Ground, string | undefined>> = {
  land: undefined,
  water: "Nothing can be built here.",
  rock: "Nothing can be built here.",
  tree: "Nothing can be built here.",
  line: "People move into any zone that touches it, at a side or a corner.",
};

function charterOf({ rules }: Grown, id: string): Charter {
  return rules.settings.charters[id] as Charter;
}

/** Those of these charters that multiply, or would multiply, any of these kinds of zone on a cell. */
export function chartersAt(
  grown: Grown,
  ids: readonly string[],
  cell: number,
  zones: readonly Zone[],
): string[] {
  return ids.filter((id) => zones.some((zone) => multiplies(charterOf(grown, id), grown, cell, zone)));
}

function namesOf(grown: Grown, ids: readonly string[]): string {
  return listed(
    ids.map((id) => `${charterOf(grown, id).name} ×${charterOf(grown, id).factor}`),
    "and",
  );
}

function ghostText(zone: Letter, { gain, staysEmpty }: Pick<Ghost, "gain" | "staysEmpty">): string {
  const piece = ZONE_WORDS[zoneOfLetter(zone)].one;
  return `A ${piece} here: ${signed(gain)}${staysEmpty ? ", and it stays empty for now" : ""}`;
}

function labelOf(grown: Grown, view: Omit<CellView, "label">, held: Letter | undefined): string {
  const { name, ground, zone, ghost, favoredBy, pollution } = view;
  const parts = zone
    ? [
        `${zone.isNew ? "New " : ""}${zone.isNew ? zone.piece.name.toLowerCase() : zone.piece.name}`,
        `${peopleText(zone.people)}, ${counted(zone.points, "point")}`,
        zone.stop.label,
      ]
    : [
        view.isSquare ? "Square" : GROUND_NAMES[ground],
        ghost && held && `${ghostText(held, ghost)}${ghost.isBest ? ", the most" : ""}`,
        favoredBy.length > 0 && namesOf(grown, favoredBy),
      ];
  const polluted = pollution > 0 && ground === "land" && `Pollution ${pollution}`;
  return `${name}: ${[...parts, polluted].filter(Boolean).join(". ")}.`;
}

export function cellsOf(state: CharterState, held: Letter | undefined): CellView[] {
  const grown = forecastOf(state);
  const { city, rules } = grown;
  const before = builtCity(state);
  const stops = stopsOf(grown);
  const ghosts = held ? ghostsOf(state, held) : new Map<number, Ghost>();
  const mostGain = Math.max(1, ...[...ghosts.values()].map(({ gain }) => gain));
  const inPlay = state.picks.charter ? rules.held : [...rules.held, ...offerOf(state).charters];
  const zoneView = (cell: number, zone: Zone): ZoneView => {
    const people = city.people[cell] as number;
    const mostPeople = rules.growth.settings.zones[zone].needs.length;
    return {
      piece: zonePiece(zone, people, mostPeople),
      people,
      peopleNow: before.people[cell] as number,
      mostPeople,
      isNew: !zoneAt({ city: before }, cell),
      points: pointsAt(grown, cell),
      cards: chartersAt(grown, rules.held, cell, [zone]),
      stop: stops.get(cell) as ZoneView["stop"],
    };
  };
  return CELLS.map((cell) => {
    const at = pointAt(ISLAND_SIZE, cell);
    const zone = zoneAt(grown, cell);
    const ghost = ghosts.get(cell);
    const view = {
      ...at,
      name: cellName(at),
      ground: state.island.ground[cell] as Ground,
      zone: zone && zoneView(cell, zone),
      isFree: isFree(grown, cell),
      isSquare: isSquare(grown, cell),
      pollution: pollutionOf(city).levels[cell] as number,
      ghost: ghost && { gain: ghost.gain, isBest: ghost.gain === mostGain, staysEmpty: ghost.staysEmpty },
      favoredBy: isFree(grown, cell)
        ? chartersAt(grown, inPlay, cell, held ? [zoneOfLetter(held)] : ZONES)
        : [],
    };
    return { ...view, label: labelOf(grown, view, held) };
  });
}

/** As in "(3 people - 1 pollution) × 4 Sea view = 8". */
function sumText(grown: Grown, cell: number, zone: Zone): string {
  const { city, rules } = grown;
  const people = city.people[cell] as number;
  const { worth } = rules.settings.zones[zone];
  const harm = people - basePoints(grown, cell, zone) / worth;
  const factors = [
    ...(worth === 1 ? [] : [String(worth)]),
    ...chartersAt(grown, rules.held, cell, [zone]).map(
      (id) => `${charterOf(grown, id).factor} ${charterOf(grown, id).name}`,
    ),
  ];
  const base = harm > 0 ? `${peopleText(people)} - ${harm} pollution` : peopleText(people);
  const product = [harm > 0 && factors.length > 0 ? `(${base})` : base, ...factors].join(" × ");
  return `${product} = ${counted(pointsAt(grown, cell), "point")}`;
}

function zoneLines(grown: Grown, cell: number, zone: Zone): Line[] {
  const { cause, text } = stopsOf(grown).get(cell) as ZoneView["stop"];
  return [
    { text: sumText(grown, cell, zone), style: "formula" },
    // Lacking neighbors is the usual state of a zone, and no fault.
    cause === "few neighbors" ? { text } : { text, style: cause === "full" ? "good" : "bad" },
  ];
}

export function inspectCell(state: CharterState, at: Point, held?: Letter): Line[] {
  const grown = forecastOf(state);
  const cell = cellAt(at);
  const zone = zoneAt(grown, cell);
  const title = (text: string): Line => ({ text: `${cellName(at)} ${text}`, style: "title" });
  if (zone) return [title(capital(ZONE_WORDS[zone].one)), ...zoneLines(grown, cell, zone)];
  const ground = state.island.ground[cell] ?? "water";
  if (ground === "land" && held) {
    const { picks } = state;
    const after = forecastWith(state, { ...picks, pieces: [...picks.pieces, { zone: held, ...at }] });
    const gain = after.score - grown.score;
    const [sum, stop] = zoneLines(after, cell, zoneOfLetter(held)) as [Line, Line];
    const elsewhere = gain - pointsAt(after, cell);
    return [
      title(ghostText(held, { gain, staysEmpty: false })),
      elsewhere === 0 ? sum : { ...sum, text: `${sum.text}, and ${signed(elsewhere)} from other zones` },
      stop,
    ];
  }
  const favoring = ground === "land" ? chartersAt(grown, grown.rules.held, cell, ZONES) : [];
  const pollution = ground === "land" ? (pollutionOf(grown.city).levels[cell] as number) : 0;
  const notes = [
    GROUND_NOTES[ground],
    favoring.length > 0 && `Favored by ${namesOf(grown, favoring)}.`,
    pollution > 0 && `Pollution ${pollution}: a home here scores for ${peopleText(pollution)} fewer.`,
  ];
  return [
    title(isSquare(grown, cell) ? "Square" : GROUND_NAMES[ground]),
    ...notes.flatMap((text) => (text ? [{ text }] : [])),
  ];
}
