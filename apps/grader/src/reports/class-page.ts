// report.html: one page that needs no network, for the staff only.
import { createHash } from "node:crypto";
import { counted, printable } from "@simplecity/engine";
import type { Verdict } from "@simplecity/engine/grading";
import { isFinal, type Mark } from "../class/marks.ts";
import { SCRIPT, STYLE } from "./class-page-assets.ts";
import { escaped } from "./markup.ts";
import { explanationOf, overviewOf } from "./text.ts";

/** A letter for each verdict, so that color is not the only signal. */
const SIGNS: Readonly<Record<Verdict, string>> = {
  pass: "·",
  "wrong-output": "W",
  "wrong-file": "F",
  crash: "C",
  timeout: "T",
  "output-limit": "O",
  "memory-limit": "M",
  sanitizer: "S",
  "build-error": "B",
  "grader-error": "?",
};

const BINS = 10;
const text = (value: string): string => escaped(printable(value));

/** The texts that the grid opens. Many students fail alike, so each is kept once. */
class Details {
  private readonly numbers = new Map<string, number>();

  numberOf(lines: readonly string[]): number {
    const joined = lines.join("\n");
    if (!this.numbers.has(joined)) this.numbers.set(joined, this.numbers.size);
    return this.numbers.get(joined) as number;
  }

  json(): string {
    return JSON.stringify([...this.numbers.keys()]).replaceAll("<", "\\u003c");
  }
}

function distribution(scores: readonly number[], max: number): string {
  const counts = Array.from(
    { length: BINS + 1 },
    (_, bin) =>
      scores.filter((score) => Math.min(BINS, Math.floor((BINS * score) / (max || 1) + 1e-9)) === bin).length,
  );
  const bars = counts.map(
    (count, bin) =>
      `<li><b>${count || ""}</b><i style="height:${Math.round((110 * count) / Math.max(1, ...counts))}px"></i><span>${(100 * bin) / BINS}%</span></li>`,
  );
  return `<section><h2>Scores</h2><ol class="bars">${bars.join("")}</ol></section>`;
}

function ranking(
  title: string,
  keysOfEach: readonly (readonly string[])[],
  about: (key: string) => string,
  none: string,
): string {
  const counts = new Map<string, number>();
  for (const key of keysOfEach.flat()) counts.set(key, (counts.get(key) ?? 0) + 1);
  const rows = [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 8)
    .map(
      ([key, count]) =>
        `<tr><td class="n">${count}<td><meter max="${keysOfEach.length}" value="${count}"></meter><td><code>${text(key)}</code> ${text(about(key))}`,
    );
  return `<section><h2>${title}</h2>${rows.length > 0 ? `<table class="rank">${rows.join("")}</table>` : `<p class="quiet">${none}</p>`}</section>`;
}

function studentRow(mark: Mark, details: Details): string {
  const { person, report, status, score, notes, comment } = mark;
  const about = details.numberOf([
    ...notes,
    ...(comment ? [`Comment: ${comment}`] : []),
    ...overviewOf(report),
  ]);
  const cells = report.cases.map((result) => {
    if (result.verdict === "pass") return `<td class="pass">${SIGNS.pass}`;
    const lines = explanationOf(result);
    const number = details.numberOf([result.verdict, ...(lines.length > 0 ? lines : notes)]);
    return `<td class="${result.verdict}"><button data-text="${number}">${SIGNS[result.verdict]}</button>`;
  });
  const remark = [
    status === "graded" ? [] : status,
    report.mistakes ?? [],
    mark.minutesLate > 0 ? "late" : [],
    report.cases.some(({ review }) => review) ? "look at facts" : [],
  ]
    .flat()
    .join(", ");
  const name = `<button data-text="${about}">${text(person.name)}</button>`;
  return `<tr data-score="${score ?? -1}"><th scope="row">${name}<td class="n">${score ?? "–"}<td class="${isFinal(mark) ? "status" : "status open"}">${text(remark)}${cells.join("")}`;
}

export function classPage(game: string, marks: readonly Mark[], remarks: readonly string[]): string {
  const details = new Details();
  const scores = marks
    .filter(isFinal)
    .map(({ score = 0 }) => score)
    .sort((a, b) => a - b);
  const { max = 0, cases = [] } = marks[0]?.report ?? {};
  const middle = ((scores[(scores.length - 1) >> 1] ?? 0) + (scores[scores.length >> 1] ?? 0)) / 2;
  const figures = [
    ["Students", marks.length],
    ["Mean", (scores.reduce((a, b) => a + b, 0) / (scores.length || 1)).toFixed(1)],
    ["Median", Number(middle.toFixed(2))],
    ["Full marks", scores.filter((score) => score >= max).length],
    ["To look at", marks.length - scores.length],
  ];
  const sentences = new Map(
    marks.flatMap(({ report }) => report.diagnosis ?? []).map(({ id, sentence }) => [id, sentence]),
  );
  const failed = marks.map(({ report }) =>
    report.cases
      .filter(({ verdict }) => verdict !== "pass" && verdict !== "build-error")
      .map(({ name }) => name),
  );
  const explained = marks.some(({ report }) => report.mistakes);
  const rows = marks.map((mark) => studentRow(mark, details));
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${createHash("sha256").update(SCRIPT).digest("base64")}'`;
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Class report: ${game}</title><style>${STYLE}</style>
<header><h1>Class report</h1><p class="quiet">${game}, ${counted(cases.length, "case")}, out of ${max}. For staff: it shows hidden cases.</p></header>
<dl>${figures.map(([label, value]) => `<div><dd>${value}<dt>${label}</div>`).join("")}</dl>
${remarks.length > 0 ? `<section>${remarks.map((remark) => `<p>${text(remark)}</p>`).join("")}</section>` : ""}
<div class="panels">${distribution(scores, max)}
${ranking(
  "Commonest mistakes",
  marks.map(({ report }) => report.mistakes ?? []),
  (id) => sentences.get(id) ?? "",
  explained ? "No known mistake fits any program." : "Grade with --explain to have mistakes named.",
)}
${ranking("Cases failed most", failed, () => "", "No case was failed.")}</div>
<section><h2>Students</h2><p class="tools">
<input type="search" id="find" placeholder="Find a name, status or mistake" aria-label="Find a name, status or mistake">
<label>Order <select id="order"><option value="name">by name<option value="score">lowest first</select></label></p>
<p class="key">${Object.entries(SIGNS)
    .map(([verdict, sign]) => `<span><b class="${verdict}">${sign}</b> ${verdict}</span>`)
    .join("")}</p>
<div class="grid"><table><thead><tr><th>Student<th class="n">Score<th>Remarks${cases.map(({ name }) => `<th class="case"><span>${text(name)}</span>`).join("")}
<tbody>${rows.join("\n")}</table></div></section>
<dialog><h2></h2><pre></pre><form method="dialog"><button>Close</button></form></dialog>
<script type="application/json" id="texts">${details.json()}</script>
<script>${SCRIPT}</script></html>
`;
}
