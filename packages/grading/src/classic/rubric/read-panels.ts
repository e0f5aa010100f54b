// The figures in a status, a building's panel and a map.
import { BUILDINGS, type ClassicSettings, codeOf } from "@simplecity/engine/classic/settings";

const LABELS = {
  turn: "Turn",
  budget: "Budget",
  revenue: "Revenue",
  capacity: "Max Population",
  population: "Population",
  change: "Population Change",
  rate: "Population Growth Rate",
  contribution: "Contribution to Population Growth Rate",
  growth: "Population Growth",
  quota: "Limited by Quota",
} as const;

export type FigureName = keyof typeof LABELS;
export type Figures = Partial<Record<FigureName, number>>;

export interface Panel extends Figures {
  /** The building that it names, 0 if it says that there is none, and undefined if it does neither. */
  code?: number;
}

const squeezed = (text: string): string => text.replace(/\s/g, "").toLowerCase();
const NAMES = new Map(Object.entries(LABELS).map(([name, label]) => [squeezed(label), name as FigureName]));

export function labelOf(name: FigureName): string {
  return LABELS[name];
}

export function figuresIn(text: string): Figures {
  const figures: Figures = {};
  for (const [, label = "", value] of text.matchAll(/([A-Za-z][A-Za-z ]{0,60}):[ \t]*\$?[ \t]*(-?\d+)/g)) {
    const name = NAMES.get(squeezed(label));
    if (name) figures[name] ??= Number(value);
  }
  return figures;
}

export function panelIn({ buildings }: ClassicSettings, text: string): Panel {
  const lines = text.split("\n").map((line) => squeezed(line.replace(/^[^>]*>/, "")));
  const building = BUILDINGS.find((each) => lines.includes(squeezed(buildings[each].name)));
  return { ...figuresIn(text), code: building ? codeOf(building) : /not found/i.test(text) ? 0 : undefined };
}

/** Each row's characters, between its bars. */
export function mapIn(text: string): string[] {
  return [...text.matchAll(/^[ \d]*\|(.*)\|[ \r]*$/gm)].map(([, row = ""]) => row);
}

export function lettersOf({ buildings }: ClassicSettings): string[] {
  return [" ", ...BUILDINGS.map((building) => buildings[building].letter)];
}
