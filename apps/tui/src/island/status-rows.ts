// The rows above and below the map: the title, the targets, the score and the legend.
import { clamp, grouped } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import type { RoundScreen, RoundView } from "@simplecity/engine/islands";
import { BOLD, DIM, flowed, justified, type Row, type Span, span, widthOf, wrapped } from "../draw/spans.ts";
import { SELECTED_STYLE, textStyle } from "../draw/theme.ts";
import { LANDMARKS } from "./art.ts";
import { POLLUTED_MARK } from "./map.ts";

/** What the title row says of a game, besides its round. */
export interface Title {
  name: string;
  /** Such as "Practice". */
  tag?: Span;
  /** The result or the par to beat. */
  rival?: string;
}

export function titleRow({ name, tag, rival }: Title, view: RoundView, width: number): Row {
  const round = span(` Round ${view.round} of ${view.targets.length} `, BOLD);
  const left = [span(` ${name} `, SELECTED_STYLE), round, ...(tag ? [tag] : [])];
  const right = [span(rival ?? "", textStyle("gold", true))];
  if (widthOf(left) + widthOf(right) <= width) return justified(left, right, width);
  return justified(left.slice(0, 1), [...left.slice(1), ...(tag ? [] : right)], width);
}

/** Every target and the spare supplies. If a variant has too many targets, those already passed are left out first. */
export function targetsRow({ targets, round, supplies }: RoundView, width: number): Row {
  const spare = supplies.flatMap(({ label, value, waiting }) => [
    span(` ${label} `),
    span(grouped(value), waiting > 0 ? textStyle("bad", true) : BOLD),
  ]);
  const track = targets.map((target, i) =>
    i === round - 1
      ? span(` [${target}]`, textStyle("work", true))
      : span(` ${target}`, i < round ? textStyle("good") : DIM),
  );
  const label = span("Targets");
  for (let i = 1; i < round && widthOf([label, ...track, ...spare]) > width; i++) track.shift();
  return justified([label, ...track], spare, width);
}

/** While Build is counted, `soFar` is the score so far. */
export function scoreRow({ score, target, gapText }: RoundView, width: number, soFar?: number): Row {
  const shown = soFar ?? score;
  const tone = shown >= target ? "good" : "warning";
  const left = [span("Score "), span(grouped(shown), textStyle(tone, true)), span(` of ${grouped(target)} `)];
  const gap = span(` ${shown === score ? gapText : ""}`.padEnd(gapText.length + 1), textStyle(tone, true));
  const room = Math.max(0, width - widthOf([...left, gap]));
  const done = clamp(Math.floor((room * shown) / target) || 0, 0, room);
  return [...left, span("█".repeat(done), textStyle(tone)), span("░".repeat(room - done), DIM), gap];
}

/** What the marks on the map mean: as many as fit on one row, the zones' first. */
export function legendRow({ cells }: RoundView, width: number, first: readonly Row[] = []): Row {
  const entry = (mark: string, label: string): Row => [span(mark, BOLD), span(` ${label}`, DIM)];
  const stops = cells.flatMap(({ zone }) => zone?.stop ?? []);
  const troubles = stops.filter(({ cause }) => cause !== "full");
  const labels = new Map([...troubles, ...stops].map(({ mark, label }) => [mark, label]));
  const sample = cells.find(({ zone }) => zone && zone.people > 0)?.zone;
  const entries = [
    [span("Map:", DIM)],
    ...first,
    ...[...labels].map(([mark, label]) => entry(mark, label)),
    ...(sample
      ? [
          entry(
            `${sample.piece.glyph.charAt(0)}${sample.people}`,
            `${sample.piece.name} of ${counted(sample.people, "person", "people")}`,
          ),
        ]
      : []),
    ...(cells.some(({ isFree, pollution }) => isFree && pollution > 0)
      ? [entry(POLLUTED_MARK, "Pollution")]
      : []),
    ...Object.values(LANDMARKS).map(({ symbol, name }) => entry(symbol, name)),
  ];
  return flowed(entries, width, "  ")[0] ?? [];
}

export function messageRows(
  { text, tone }: Pick<NonNullable<RoundScreen["message"]>, "text" | "tone">,
  width: number,
): Row[] {
  return wrapped([span(text, tone === "plain" ? BOLD : textStyle(tone, true))], width);
}
