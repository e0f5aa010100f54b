// All that staff see of one student. It is packed, and the page unpacks it when that student is opened.
import { gzipSync } from "node:zlib";
import { decodeText } from "@simplecity/common/encoding";
import { printable, shorten } from "@simplecity/common/escaping";
import { counted } from "@simplecity/common/phrases";
import type { Folder } from "@simplecity/engine/dialogues";
import { adviceFor, scoreText } from "@simplecity/grading/advice";
import type { ProbeRun } from "@simplecity/grading/core/evidence";
import { causesOf } from "@simplecity/grading/report";
import { HAND_MARKED } from "@simplecity/grading/rubric-file";
import type { RuleResult } from "@simplecity/grading/verdicts";
import { safeLines } from "@simplecity/grading/visible";
import type { Details } from "../marks/assessment.ts";
import type { Mark } from "../marks/marks.ts";
import { type Item, itemsOf, KINDS } from "./class-page-data.ts";
import { faultInputs, type InputsPlace } from "./fault-inputs.ts";
import { type Content, type Html, markup } from "./markup.ts";
import { holdMarkup } from "./question.ts";
import { commandMarkup, componentsMarkup, findingMarkup, noteMarkup, pointsText } from "./rule-markup.ts";
import { explanationOf, overviewOf } from "./text.ts";

/** What is kept of a student's work beside their mark. The paths are from the page. */
export interface Material {
  feedback: string;
  inputs: InputsPlace;
  details?: Details;
  sources?: Folder;
  folder?: string;
}

/** How much is shown: runs beside those that a rule cites, and characters of each text and of all sources. */
interface Room {
  otherRuns: number;
  text: number;
  sources: number;
}

/** The first that fits is used. */
const ROOMS: readonly Room[] = [
  { otherRuns: 400, text: 41_000, sources: 400_000 },
  { otherRuns: 6, text: 6000, sources: 100_000 },
  { otherRuns: 3, text: 2000, sources: 0 },
  { otherRuns: 0, text: 0, sources: 0 },
];
const WIDEST_MAP = 20;
const LONGEST_NOTE = 4000;
const MOST_SOURCES = 200;
const TO_SEE_ALL =
  "To see more, grade again with --only this student and another --out that has a copy of seed.json.";

function block(text: string, most: number): Html {
  if (text === "") return markup`<p class="quiet">Nothing.</p>`;
  const shown = safeLines(shorten(text, most).replaceAll("\r\n", "\n"));
  // A parser drops the first line break of a pre.
  return markup`<pre>\n${shown}</pre>${text.length > most && markup`<p class="quiet">The rest is left out.</p>`}`;
}

function runMarkup({ name, args, stdin, files, output, fault }: ProbeRun, index: number, room: Room): Html {
  const names = new Map<string, string[]>();
  for (const [file, text] of Object.entries(files)) names.set(text, [...(names.get(text) ?? []), file]);
  const part = (title: string, text: string): Html =>
    markup`<b>${printable(title)}</b>${block(text, room.text)}`;
  return markup`<details id="run-${index}"><summary>${index + 1}. ${printable(name)} ${fault && markup`<span class="tag missing">ended badly</span>`}</summary><div class="run"><div>${[
    args.length > 0 && part("Arguments", args.join(" ")),
    part("Typed", stdin),
    [...names].map(([text, all]) => part(all.join(", "), text)),
  ]}</div><div>${part("Printed", output)}${fault && part("How it ended", fault)}</div></div></details>`;
}

/** The place of the run that shows each rule or case, or -1. */
function citedRuns({ report }: Mark, runs: readonly ProbeRun[]): number[] {
  return report.rules
    ? report.rules.map(({ run }) => (run && runs[run.index]?.name === run.name ? run.index : -1))
    : report.cases.map(({ name }) => runs.findIndex((run) => run.name === name));
}

function awardField({ id, max, component }: RuleResult): Html {
  return markup`<span class="award"><label>${component === HAND_MARKED ? "Points" : "Award"} <input type="number" name="award:${id}" aria-label="Points for ${id}" min="0" max="${Math.max(max, Number(scoreText(max)))}" step="any"></label> <button type="button" data-all="award:${id}">All ${scoreText(max)}</button></span>`;
}

/** A picture's titles are worded for the student. */
function forStaff({ picture, ...rule }: RuleResult): RuleResult {
  const panels = picture?.panels.map(({ title, rows }) => ({ title: title.replace(/^Your/, "Their"), rows }));
  return { ...rule, picture: picture && panels && { ...picture, panels } };
}

function itemsMarkup(
  mark: Mark,
  place: InputsPlace,
  cited: readonly number[],
  shown: ReadonlySet<number>,
): Content {
  const { report } = mark;
  const items = itemsOf(report, mark.wasMarked);
  const inputs = faultInputs(report);
  const itemMarkup = (item: Item, i: number): Html => {
    const rule = report.rules?.[i];
    const result = report.cases[i];
    const run = cited[i] ?? -1;
    const why = result ? explanationOf(result).join("\n") : "";
    const verdict = item.component === HAND_MARKED ? "by hand" : (result?.verdict ?? KINDS[item.kind]);
    const input = inputs.get(item.id);
    return markup`<article id="item-${i}"><header><h3>${item.id} <span class="tag ${item.kind}">${verdict}</span> <span class="quiet">${pointsText(item)}${rule?.byStaff && ", given by staff"}</span></h3>${rule && awardField(rule)}</header>${[
      rule && findingMarkup(forStaff(rule), causesOf(report, rule), WIDEST_MAP),
      why && block(why, LONGEST_NOTE),
      shown.has(run) &&
        markup`<details data-run="${run}"><summary>That run's input and output</summary></details>`,
      input && commandMarkup(input, place),
    ]}</article>`;
  };
  const part = (title: string, isOpen: boolean, belongs: (item: Item) => boolean): Content => {
    const own = items.flatMap((item, i) => (belongs(item) ? itemMarkup(item, i) : []));
    return (
      own.length > 0 &&
      markup`<section><details${isOpen && markup` open`}><summary><h2>${title} (${own.length})</h2></summary>${own}</details></section>`
    );
  };
  return [
    part("To mark by hand", true, ({ component }) => component === HAND_MARKED),
    part(
      mark.wasMarked ? "Not right" : "Not judged",
      mark.wasMarked,
      ({ kind, component }) => kind !== "right" && component !== HAND_MARKED,
    ),
    part("Right", false, ({ kind }) => kind === "right"),
  ];
}

function sourcesMarkup({ sources = new Map(), folder }: Material, room: Room): Content {
  let left = room.sources;
  const shown = [...sources].slice(0, MOST_SOURCES).flatMap(([path, bytes]) => {
    if (left <= 0) return [];
    const text = block(decodeText(bytes), left);
    left -= bytes.length;
    return markup`<details><summary>${printable(path)}</summary>${text}</details>`;
  });
  const absent = sources.size - shown.length;
  return (
    sources.size > 0 &&
    markup`<section id="sources"><h2>Sources</h2>${shown}<p class="quiet">${absent > 0 && `Left out to keep this page small: ${counted(absent, "file")}. `}All are in ${folder}/.</p></section>`
  );
}

function overviewMarkup(mark: Mark, { feedback }: Material): Html {
  const { hold, report, notes, staffNotes = [], person } = mark;
  const note = (text: string): Html => noteMarkup(shorten(text, LONGEST_NOTE));
  const results = report.rules
    ? [componentsMarkup(report.rules), adviceFor(report).general.map(note)]
    : block(overviewOf(report).join("\n"), 4 * LONGEST_NOTE);
  return markup`${hold && markup`<section class="alert"><h2>Needs a decision</h2>${holdMarkup(hold, true)}</section>`}<section>${[
    mark.wasMarked && results,
    [...notes, ...staffNotes].map(note),
    report.input && markup`<p><b>Form of input:</b> ${printable(report.input.form)}</p>`,
    report.input?.template && markup`<p><b>Typed:</b> <code>${printable(report.input.template)}</code></p>`,
  ]}<p>${person.ids.length > 0 && `Id: ${printable(person.ids.join(", "))}. `}<a href="${feedback}" target="_blank">What the student is told</a></p></section>`;
}

function studentMarkup(mark: Mark, material: Material, room: Room): Html {
  const { runs = [], buildLog = "" } = material.details ?? {};
  const cited = citedRuns(mark, runs);
  const places = runs.map((_, i) => i);
  // Every failed case of a suite cites its run, so those are not all worth their room.
  const first = mark.report.rules ? cited.filter((i) => i >= 0) : [];
  const others = new Set([...places.slice(0, 1), ...places.filter((i) => runs[i]?.fault), ...places]);
  const shown = new Set(room.text === 0 ? [] : [...first, ...[...others].slice(0, room.otherRuns)]);
  const absent = runs.length - shown.size;
  const runsPart =
    runs.length > 0 &&
    markup`<section id="runs"><details${!mark.wasMarked && runs.length < 12 && markup` open`}><summary><h2>${mark.report.rules ? "Runs" : "Runs that failed"} (${runs.length})</h2></summary>${[
      absent > 0 &&
        markup`<p class="quiet">Left out to keep this page small: ${counted(absent, "run")}. ${TO_SEE_ALL}</p>`,
      runs.map((run, i) => shown.has(i) && runMarkup(run, i, room)),
    ]}</details></section>`;
  const firstRun =
    !mark.wasMarked &&
    shown.has(0) &&
    markup`<section><details data-run="0" open><summary><h2>The first run</h2></summary></details></section>`;
  const log = markup`<section id="log"><details${!mark.wasMarked && runs.length === 0 && markup` open`}><summary><h2>Build log</h2></summary>${block(buildLog, room.text)}</details></section>`;
  return markup`${[overviewMarkup(mark, material), firstRun, itemsMarkup(mark, material.inputs, cited, shown), runsPart, log, sourcesMarkup(material, room)]}`;
}

function packed({ text }: Html): string {
  return gzipSync(text).toString("base64");
}

/** As much of a student's work as fits in `bytes`, as HTML in gzip and base64. */
export function packedStudent(
  mark: Mark,
  material: Material,
  bytes: number,
): { blob: string; isCut: boolean } {
  for (const room of ROOMS) {
    const blob = packed(studentMarkup(mark, material, room));
    if (blob.length <= bytes) return { blob, isCut: room !== ROOMS[0] };
  }
  const bare = markup`<section>${mark.hold && holdMarkup(mark.hold, true)}<p>The evidence is left out to keep this page small. ${TO_SEE_ALL}</p><p><a href="${material.feedback}" target="_blank">What the student is told</a></p>${mark.report.rules?.map(
    (rule, i) =>
      markup`<article id="item-${i}"><header><h3>${rule.id}</h3>${awardField(rule)}</header></article>`,
  )}</section>`;
  return { blob: packed(bare), isCut: true };
}
