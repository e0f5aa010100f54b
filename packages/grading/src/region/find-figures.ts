// Finds labelled numbers in a student's output, however the labels are worded.
import { type RegionSettings, ZONES, type Zone } from "@simplecity/engine/region/settings";

/** `population` is of all three zones together. */
export type Label = Zone | "workers" | "goods" | "pollution" | "population";

export interface Figure {
  line: number;
  label: Label;
  value: number;
  /** Set for the likes of "industrial workers", which may be the zone's population or may not. */
  isLoose?: true;
  /** Set if it is in a step's heading, as in "Step 4, pollution 0". */
  isOfStep?: true;
}

export const POLLUTION = /p[ou]{1,2}l{1,3}u?t|smog/i;

const STEP =
  /\b(?:time[ _-]?step|step|state|turn|iteration|tick|round|cycle|generation|frame|time|day|month|year|t)\s*(?:number|no\.?|is)?[\s#:=[(]*(\d+)(?:\s*(?:\/|of)\s*\d+)?/i;
const SETTING = /limit|\brate|\bmax|\bevery\b|number of/i;
/** Coordinates, counts of cells and steps, and other sums, whose numbers are not the figures asked for. */
const NOISE =
  /\([^()]*,[^()]*\)|\(\d+ (?:cells?|zones?|tiles?)\)|\b\d+ (?:time ?)?(?:steps?|turns?|iterations?)\b|\b(?:used|employed|assigned|sold|consumed) (?:workers|goods)\W*\d+|\b(?:workers|goods) (?:used|employed|assigned|sold|consumed|needed|required)\W*\d+|\[\d+\s*,\s*\d+\]|\b(?:min|max)?[ _]?[xy][12]?\b(?:\s*=\s*-?\d+)?|\b(?:average|avg|mean|max\w*|highest|peak)\b[^\d]{0,40}[\d.]+|\b[\d.]+ ?%/gi;
const GROSS_SUPPLY = /\btotal (?:workers|goods)\W*\d+/gi;
/** A menu's choice, a remark on one cell, or one source's share of the pollution. */
const NO_FIGURES =
  /^\W*\d+\s*[.):\]]\s*[a-z]+ [a-z]|^\s*\d+[.)]\s.*\s\d+[.)]\s|\b(?:at|cell|position)\s*[([]\d+\s*[,\]]|tion (?:from|due to|caused|reduc|toleran|thresh)|\b(?:resid|indus|comm?er)\w+ (?:zones? )?p[ou]+l+u?t/i;

const WORDS: Readonly<Record<Label, string>> = {
  residential: "resid\\w*|res|homes?|hous\\w*",
  industrial: "indus\\w*|ind|factor\\w*",
  commercial: "comm?er\\w*|comm?|shops?",
  workers: "work(?:er|force)\\w*|labou?r\\w*",
  goods: "goods?|products?",
  pollution: `(?:${POLLUTION.source})\\w*`,
  population: "pop(?:ul|lu)\\w*",
};
const LABELS = Object.keys(WORDS) as Label[];

/** The step that a line announces. */
export function stepIn(line: string): number | undefined {
  const found = STEP.exec(line.slice(0, 2000));
  return found && !SETTING.test(line) ? Number(found[1]) : undefined;
}

function tokenPattern({ zones }: RegionSettings): RegExp {
  const literal = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const own = (zone: Zone): string =>
    `${literal(zones[zone].name)}|${zones[zone].letter}(?=\\)?\\s*(?:pop\\w*|total)?\\s*[:=])`;
  const labels = Object.entries(WORDS).map(([label, words]) => {
    const zone = ZONES.find((each) => each === label);
    return `(?<![a-z])(?<${label}>${zone ? `${own(zone)}|` : ""}${words})(?![a-z])`;
  });
  return new RegExp(
    `${labels.join("|")}|(?<number>(?:(?<=^|[\\s:=])-)?\\d+(?:,\\d{3}(?!\\d))*(?:\\.\\d+)?)`,
    "gi",
  );
}

type Token = Label | number;

function tokensOf(line: string, pattern: RegExp, hasNetSupply: boolean): Token[] {
  const start = line.slice(0, 2000);
  if (NO_FIGURES.test(start)) return [];
  const text = start
    .replace(stepIn(start) === undefined ? /^$/ : STEP, " ")
    .replace(NOISE, " ")
    .replace(hasNetSupply ? GROSS_SUPPLY : /^$/, " ");
  const tokens = [...text.matchAll(pattern)].map(({ groups = {} }) =>
    groups.number
      ? Number(groups.number.replaceAll(",", ""))
      : (LABELS.find((label) => groups[label]) as Label),
  );
  // Beside another label, as in "residential population" or "Residential (R)", a word adds nothing.
  return tokens.filter((token, i) => {
    if (token !== "population") return typeof token === "number" || token !== tokens[i - 1];
    return typeof tokens[i - 1] !== "string" && typeof tokens[i + 1] !== "string";
  });
}

/** `isMap` says which lines belong to a map. */
export function findFigures(
  lines: readonly string[],
  settings: RegionSettings,
  isMap: (line: number) => boolean,
): Figure[] {
  const pattern = tokenPattern(settings);
  const hasNetSupply = lines.some((line) => /\b(ava\w+ble|free|idle|unemployed) (workers|goods)/i.test(line));
  const known = new Map<string, Token[]>();
  const tokens = lines.map((line, i) => {
    if (isMap(i)) return [];
    if (!known.has(line)) known.set(line, tokensOf(line, pattern, hasNetSupply));
    return known.get(line) as Token[];
  });
  const figures = tokens.flatMap((own, line): Figure[] => {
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
    return own.flatMap((label, i): Figure[] => {
      const value = own[i + (numberFirst ? -1 : 1)];
      // In "residential workers: 4" or "industrial goods: 2", the figure is one zone's share.
      const isShare =
        (label === "workers" || label === "goods") && !numberFirst && typeof own[i - 1] === "string";
      if (typeof label !== "string" || typeof value !== "number") return [];
      if (!isShare) return [{ line, label, value }];
      return label === "workers" ? [{ line, label: own[i - 1] as Label, value, isLoose: true }] : [];
    });
  });
  return figures.map((figure) =>
    stepIn(lines[figure.line] as string) === undefined ? figure : { ...figure, isOfStep: true },
  );
}
