// Whether the status adds up, the two panels agree, and every text is the course's.

import { encodeText } from "@simplecity/common/encoding";
import { printable, shorten } from "@simplecity/common/escaping";
import { isHome, makeCityFile } from "@simplecity/engine/classic/course-file";
import { classicDialogue } from "@simplecity/engine/classic/dialogue";
import { statusOf } from "@simplecity/engine/classic/figures";
import { buildingReport } from "@simplecity/engine/classic/reports";
import { CATEGORY, type Category } from "@simplecity/engine/classic/settings";
import {
  buildingIn,
  type City,
  type ClassicRules,
  copyCity,
  pointOf,
} from "@simplecity/engine/classic/state";
import { simulate } from "../../core/program.ts";
import { buildingName, cityRows, type Findings, RULE_OF } from "./findings.ts";
import { type FigureName, figuresIn, labelOf } from "./read-panels.ts";
import { figureOf, play, type Scene, underRules } from "./scenes.ts";
import { piecesOf, type Step } from "./trace.ts";

/** The sum of a figure over the panels, if every building that has it was seen. */
function panelSum({ city, panels }: Scene, category: Category, figure: FigureName): number | undefined {
  let sum = 0;
  for (const cell of city.codes.keys()) {
    const building = buildingIn(city, cell);
    if (building && CATEGORY[building] === category) sum += figureOf(panels.get(cell), figure) ?? Number.NaN;
  }
  return Number.isNaN(sum) ? undefined : sum;
}

/** The rules for the buildings' figures that each figure of the status adds up. */
const SUMMED: Readonly<Record<string, readonly string[]>> = {
  revenue: ["silver-revenue", "gold-revenue"],
  capacity: ["capacity"],
  rate: ["health"],
  change: ["growth"],
};

/** `fitted` are the rules that its buildings seem to follow. `isAlone` says that no other run will have the panels. */
export function judgeStatus(
  scenes: readonly Scene[],
  fitted: ClassicRules,
  isAlone: boolean,
  findings: Findings,
): void {
  for (const scene of scenes) {
    const { status, city } = scene;
    if (!status) continue;
    const computed = statusOf(underRules(city, fitted));
    const health = panelSum(scene, "health", "contribution");
    const sums: Record<keyof typeof computed, number | undefined> = {
      population: panelSum(scene, "residential", "population"),
      revenue: panelSum(scene, "revenue", "revenue"),
      capacity: panelSum(scene, "residential", "capacity"),
      rate: health === undefined ? undefined : health - computed.population,
      change: panelSum(scene, "residential", "growth"),
    };
    for (const [name, sum] of Object.entries(sums) as [keyof typeof sums, number | undefined][]) {
      const printed = status[name];
      if (printed === undefined || (sum === undefined && !isAlone)) continue;
      if (computed[name] !== 0) findings.saw("status");
      if (printed === sum || printed === computed[name] || printed === statusOf(city)[name]) continue;
      // Panels that are wrong for no known cause may not show what the buildings give to the sum.
      if (SUMMED[name]?.some((rule) => findings.of(rule).some(({ causes }) => !causes))) continue;
      const source =
        sum === undefined
          ? `For this city it should be ${computed[name]}`
          : `Its own buildings' panels add up to ${sum}`;
      findings.add("status", scene, `The status says "${labelOf(name)}: ${printed}". ${source}.`, {
        shownBy: scene.reports.filter(({ kind }) => kind === "status"),
      });
    }
  }
}

const PANEL_FIGURES: readonly FigureName[] = ["population", "capacity", "contribution", "revenue", "growth"];

/** Where the two panels of a building differ, the one that is further from the city's own figures is at fault. */
export function judgePanels(scenes: readonly Scene[], fitted: ClassicRules, findings: Findings): void {
  for (const scene of scenes) {
    const city = underRules(scene.city, fitted);
    for (const [cell, panels] of scene.panels) {
      const building = buildingIn(city, cell);
      const right = building && figuresIn(buildingReport(city, cell, building, false));
      const at = pointOf(city, cell);
      for (const length of right ? (["short", "long"] as const) : []) {
        const other = panels[length === "short" ? "long" : "short"];
        const shownBy = scene.reports.filter(
          (step) => step.kind === length && step.at?.x === at.x && step.at.y === at.y,
        );
        for (const figure of PANEL_FIGURES) {
          const value = panels[length]?.[figure];
          const isOwnAffair = figure === "contribution" && isHome(city, cell);
          if (
            value === undefined ||
            value === right?.[figure] ||
            !(isOwnAffair || other?.[figure] === right?.[figure])
          )
            continue;
          const text = `The ${length} panel of ${buildingName(city, cell)} says "${labelOf(figure)}: ${value}". It should be ${right?.[figure]}.`;
          findings.add(RULE_OF[length], scene, text, { shownBy });
        }
      }
    }
  }
}

/** What the reference game prints for these commands, from this city. */
function referenceTexts(city: City, steps: readonly Step[]): string[] {
  const loadable = { ...city, people: city.people.map((people) => Math.max(0, Math.min(people, 1e6))) };
  const stdin = encodeText(`2\ncity\n${steps.flatMap(({ lines }) => lines).join("\n")}\n`);
  const files = new Map([["city", encodeText(makeCityFile(loadable))]]);
  return piecesOf(simulate(classicDialogue(city.rules), { stdin, files }).output).slice(1);
}

const PROMPT = /> ?|\): |filename: /g;
const masked = (text: string): string => text.replace(/(?<=: ?\$?)-?\d+/g, "N");
const squeezed = (text: string): string => masked(text).replace(/\s/g, "");

/** What is left when the menus and the prompts are taken away. */
function bodyOf(text: string): string {
  return text.replace(
    /^[ >]*\d\. .*$|Please (select|enter x y):|Please enter (the filename|grid size.*?\)):|^> ?/gim,
    "",
  );
}

const QUOTED_LENGTH = 70;

function firstDifference(text: string, right: string, ignoring: (line: string) => string): string {
  const [lines, rightLines] = [text, right].map((each) =>
    each.split("\n").filter((line) => ignoring(`${line}\n`) !== ""),
  ) as [string[], string[]];
  const at = Array.from({ length: Math.max(lines.length, rightLines.length) }).findIndex(
    (_, i) => ignoring(lines[i] ?? "\0") !== ignoring(rightLines[i] ?? "\0"),
  );
  const differsAt = [...(lines[at] ?? "")].findIndex((character, i) => character !== rightLines[at]?.[i]);
  // Long lines are quoted from shortly before where they differ.
  const from = differsAt > QUOTED_LENGTH - 15 ? differsAt - 40 : 0;
  const quoted = (line: string): string =>
    `${from > 0 ? "..." : ""}${shorten(line.slice(from), QUOTED_LENGTH)}`;
  const shown = (line: string | undefined): string =>
    line === undefined ? "nothing" : line === "" ? "a blank line" : `"${printable(quoted(line))}"`;
  const isBlankBefore = (own: string[], other: string[]): boolean =>
    own[at] === "" && Boolean(other[at]) && ignoring(own[at + 1] ?? "") === ignoring(other[at] ?? "");
  if (isBlankBefore(lines, rightLines)) return `an extra blank line before ${shown(rightLines[at])}`;
  if (isBlankBefore(rightLines, lines))
    return `no blank line before ${shown(lines[at])}, where the course's program prints one`;
  return `${shown(lines[at])} where the course's program prints ${shown(rightLines[at])}`;
}

function judgeText(scene: Scene, step: Step, right: string, findings: Findings): void {
  const { kind, text, lines } = step;
  const isReport = scene.reports.includes(step) && kind !== "save";
  findings.saw("exact-text", ...(isReport && kind !== "status" ? [RULE_OF[kind]] : []));
  if (masked(text) === masked(right)) return;
  const add = (rule: string, what: string): void =>
    findings.add(rule, scene, `For the command "${printable(lines.join(" "))}" it ${what}.`, {
      shownBy: scene.reports.includes(step) ? [step] : [],
    });
  const prompts = (each: string): number => each.match(PROMPT)?.length ?? 0;
  const hasMessage = (each: string): boolean => bodyOf(each).trim() !== "";
  const filled = (line: string): string => line.trimEnd();
  if (
    kind === "map" &&
    bodyOf(text).split("\n").map(filled).filter(Boolean).join() !==
      bodyOf(right).split("\n").map(filled).filter(Boolean).join()
  ) {
    const marked = cityRows(scene.city).flatMap((row, y) =>
      row.flatMap((letter, x) => ((scene.map?.[y]?.[x] ?? "").replace(" ", ".") === letter ? [] : { x, y })),
    );
    const panels = [
      { title: "Yours", rows: (scene.map ?? []).map((row) => [...row.replaceAll(" ", ".")]) },
      { title: "Right", rows: cityRows(scene.city) },
    ];
    const picture =
      marked.length > 0 && scene.map?.length === scene.city.size ? () => ({ panels, marked }) : undefined;
    findings.add("map", scene, `The map has ${firstDifference(bodyOf(text), bodyOf(right), filled)}.`, {
      shownBy: [step],
      picture,
    });
  } else if (squeezed(text) === squeezed(right))
    add("exact-text", `prints ${firstDifference(text, right, masked)}`);
  else if (isReport && squeezed(bodyOf(text)) !== squeezed(bodyOf(right)))
    add(RULE_OF[kind], `prints ${firstDifference(bodyOf(text), bodyOf(right), squeezed)}`);
  else if (!isReport && prompts(text) !== prompts(right))
    add(
      RULE_OF[kind],
      `asks ${prompts(text) - 1} questions, where the course's program asks ${prompts(right) - 1}`,
    );
  else if (!isReport && hasMessage(text) !== hasMessage(right))
    add(RULE_OF[kind], `prints ${firstDifference(bodyOf(text), bodyOf(right), squeezed)}`);
  else add("exact-text", `prints ${firstDifference(text, right, masked)}`);
}

export function judgeTexts(scenes: readonly Scene[], findings: Findings): void {
  for (const scene of scenes) {
    const { previous, changes, reports, city, trace } = scene;
    const before = previous && copyCity(previous.city);
    const isAsExpected =
      city.budget === scene.expected.budget && String(city.codes) === String(scene.expected.codes);
    for (const [i, step] of changes.entries()) {
      // A change that went wrong has been blamed already, and a run of turns prints the same each time.
      const isWorthIt =
        (i === 0 || step.kind !== "turn") &&
        (isAsExpected || step.kind === "turn") &&
        (i === 0 || before !== undefined);
      const opening = (): string[] =>
        piecesOf(
          simulate(classicDialogue(city.rules), {
            stdin: encodeText(`${step.lines.join("\n")}\n`),
            files: trace.files,
          }).output,
        );
      const [right] = !isWorthIt ? [] : before ? referenceTexts(before, [step]) : opening();
      if (right) judgeText(scene, step, right, findings);
      if (before) play(before, step);
    }
    const asked = reports.filter(({ at }) => !at || Math.max(at.x, at.y) < city.size);
    for (const [i, right] of referenceTexts(city, asked).entries())
      if (asked[i]) judgeText(scene, asked[i], right, findings);
  }
}
