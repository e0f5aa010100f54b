// Finds labelled numbers in a student's output, however the labels are worded.
import { type RegionSettings, ZONES, type Zone } from "../settings.ts";

export type Label = Zone | "workers" | "goods" | "pollution";

export interface Figure {
  line: number;
  label: Label;
  value: number;
}

const STEP =
  /\b(?:time[ _-]?step|step|turn|iteration|tick|round|cycle|generation|time|day|t)\s*(?:number|no\.?)?[\s#:=[(]*(\d+)(?:\s*(?:\/|of)\s*\d+)?/i;
/** Coordinates, counts of cells and steps, and other sums, whose numbers are not the figures asked for. */
const NOISE =
  /\([^()]*,[^()]*\)|\(\d+ (?:cells?|zones?|tiles?)\)|\b\d+ (?:time ?)?(?:steps?|turns?|iterations?)\b|\b(?:total|used|employed) (?:workers|goods)\W*\d+|\[\d+\s*,\s*\d+\]|\b(?:min|max)?[ _]?[xy][12]?\b(?:\s*=\s*-?\d+)?|\b(?:average|avg|mean|max\w*|highest|peak)\b[^\d]{0,40}[\d.]+/gi;

const WORDS: Readonly<Record<Label, string>> = {
  residential: "resid\\w*|res|homes?|hous\\w*",
  industrial: "indus\\w*|ind|factor\\w*",
  commercial: "comm?er\\w*|comm?|shops?",
  workers: "work(?:er|force)\\w*|labou?r\\w*",
  goods: "goods?|products?",
  pollution: "pol+ut\\w*|smog",
};

/** The step that a line announces. */
export function stepIn(line: string): number | undefined {
  const found = /limit|rate/i.test(line) ? null : STEP.exec(line);
  return found ? Number(found[1]) : undefined;
}

function tokenPattern({ zones }: RegionSettings): RegExp {
  const literal = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const own = (zone: Zone): string =>
    `${literal(zones[zone].name)}|${zones[zone].letter}(?=\\s*(?:pop\\w*|total)?\\s*[:=])`;
  const labels = Object.entries(WORDS).map(([label, words]) => {
    const zone = ZONES.find((each) => each === label);
    return `(?<![a-z])(?<${label}>${zone ? `${own(zone)}|` : ""}${words})(?![a-z])`;
  });
  return new RegExp(
    `${labels.join("|")}|(?<number>(?:(?<=^|[\\s:=])-)?\\d+(?:,\\d{3}(?!\\d))*(?:\\.\\d+)?)`,
    "gi",
  );
}

function tokensOf(line: string, pattern: RegExp): (Label | number)[] {
  // The numbers of a menu's choices are no figures.
  if (/^\s*\d+[.)]\s.*\s\d+[.)]\s/.test(line.slice(0, 2000))) return [];
  const text = line
    .slice(0, 2000)
    .replace(stepIn(line) === undefined ? /^$/ : STEP, " ")
    .replace(NOISE, " ");
  return [...text.matchAll(pattern)].map(({ groups = {} }) =>
    groups.number
      ? Number(groups.number.replaceAll(",", ""))
      : (Object.keys(WORDS).find((label) => groups[label]) as Label),
  );
}

/** `isMap` says which lines belong to a map. */
export function findFigures(
  lines: readonly string[],
  settings: RegionSettings,
  isMap: (line: number) => boolean,
): Figure[] {
  const pattern = tokenPattern(settings);
  const tokens = lines.map((line, i) => (isMap(i) ? [] : tokensOf(line, pattern)));
  return tokens.flatMap((own, line): Figure[] => {
    const labels = own.filter((token) => typeof token === "string");
    if (labels.length === 0) return [];
    if (labels.length === own.length) {
      // Headings with their numbers under them, as in a table.
      const under = /^[^\w]*$/.test(lines[line + 1] ?? "") ? line + 2 : line + 1;
      const values = /[a-z]/i.test(lines[under] ?? "") || isMap(under + 1) ? [] : (tokens[under] ?? []);
      return values.length === labels.length
        ? labels.map((label, i) => ({ line, label, value: values[i] as number }))
        : [];
    }
    // As in "workers/goods: 5/0".
    if (
      own.length === 2 * labels.length &&
      own.slice(0, labels.length).every((token) => typeof token === "string")
    ) {
      return labels.map((label, i) => ({ line, label, value: own[labels.length + i] as number }));
    }
    const numberFirst = typeof own[0] === "number" && typeof own.at(-1) === "string";
    return own.flatMap((label, i) => {
      const value = own[i + (numberFirst ? -1 : 1)];
      return typeof label === "string" && typeof value === "number" ? [{ line, label, value }] : [];
    });
  });
}
