// The staff's page for a whole class: one file, which needs no server or network.

import { printable } from "@simplecity/common/escaping";
import { MEGABYTE } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import { scoreText } from "@simplecity/grading/advice";
import { HAND_MARKED } from "@simplecity/grading/rubric-file";
import type { ClassResults } from "../class/class-results.ts";
import type { RosterEntry } from "../class/register.ts";
import { isFinal, type Mark } from "../marks/marks.ts";
import { itemsOf, KINDS, pageData } from "./class-page-data.ts";
import { DECISIONS_SCRIPT } from "./class-page-decisions.ts";
import { VIEW_SCRIPT } from "./class-page-script.ts";
import { type Material, packedStudent } from "./class-page-student.ts";
import { CLASS_STYLE } from "./class-page-style.ts";
import { type Content, Html, markup } from "./markup.ts";
import { pageOf } from "./page.ts";
import { holdMarkup } from "./question.ts";

const CLASS_BYTES = 24 * MEGABYTE;
const STUDENT_BYTES = 400_000;
/** A student who needs a decision gets this many shares of the page. */
const HELD_SHARES = 4;
const MOST_MISSED_SHOWN = 6;

/** What one student does not use of their share goes to those after them. */
function packedClass(
  marks: readonly Mark[],
  materialOf: (mark: Mark) => Material,
): { blobs: Html[]; cut: number } {
  const sharesOf = (mark: Mark): number => (isFinal(mark) ? 1 : HELD_SHARES);
  let shares = marks.reduce((sum, mark) => sum + sharesOf(mark), 0);
  let bytes = CLASS_BYTES;
  let cut = 0;
  const blobs = marks.map((mark, i) => {
    const allowed = Math.min(STUDENT_BYTES, (bytes * sharesOf(mark)) / shares);
    const { blob, isCut } = packedStudent(mark, materialOf(mark), allowed);
    bytes -= blob.length;
    shares -= sharesOf(mark);
    cut += Number(isCut);
    return markup`<script type="text/plain" id="blob-${i}">${new Html(blob)}</script>\n`;
  });
  return { blobs, cut };
}

function summaryText(marks: readonly Mark[]): string {
  const scores = marks
    .filter(isFinal)
    .map(({ score = 0 }) => score)
    .sort((a, b) => a - b);
  const count = `Marked: ${scores.length} of ${counted(marks.length, "student")}.`;
  if (scores.length === 0) return count;
  const mean = scores.reduce((a, b) => a + b) / scores.length;
  const median = ((scores[(scores.length - 1) >> 1] ?? 0) + (scores[scores.length >> 1] ?? 0)) / 2;
  return `${count} Mean ${scoreText(mean)} and median ${scoreText(median)}, of ${scoreText(marks[0]?.max ?? 0)}.`;
}

function isolationMarkup(isolated: boolean): Html {
  if (isolated)
    return markup`<p class="quiet">Programs were isolated from this machine's files and network.</p>`;
  return markup`<section class="alert"><p><b>Programs were not isolated.</b> They could read and change whatever the grader's user can, these marks included.</p><p>Install bubblewrap, on Linux, and grade again. On Ubuntu 24.04, AppArmor stops it for users other than root: run the grader with sudo, or first run <code>sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0</code></p></section>`;
}

function decisionsMarkup(marks: readonly Mark[]): Html {
  const chip = ({ person, provisional }: Mark, i: number): Html =>
    markup`<button type="button" class="chip" data-student="${i}">${printable(person.name)}${provisional !== undefined && markup` <span>would get ${scoreText(provisional)}</span>`}</button> `;
  const holds = new Map<string, { asked: Html; chips: Html[] }>();
  marks.forEach((mark, i) => {
    if (!mark.hold) return;
    const asked = markup`${holdMarkup(mark.hold, false)}`;
    const hold = holds.get(asked.text) ?? { asked, chips: [] };
    hold.chips.push(chip(mark, i));
    holds.set(asked.text, hold);
  });
  const unbuilt = marks.flatMap((mark, i) => (mark.status === "build-error" ? chip(mark, i) : []));
  return markup`<section id="decisions"><h2>Needs a decision <span class="quiet" id="waiting"></span></h2>${[
    holds.size === 0 && markup`<p>Nothing. Every student has a mark.</p>`,
    [...holds.values()]
      .sort((a, b) => a.chips.length - b.chips.length)
      .map(({ asked, chips }) => markup`<article><div class="chips">${chips}</div>${asked}</article>`),
    unbuilt.length > 0 &&
      markup`<article><div class="chips">${unbuilt}</div><p class="quiet">Did not build. The mark is final, unless you give another.</p></article>`,
  ]}</section>`;
}

function mostMissedMarkup(marks: readonly Mark[]): Content {
  // A group's program counts once.
  const programs = new Map(
    marks.filter((mark) => mark.wasMarked).map((mark) => [mark.submission ?? mark, mark]),
  );
  const table = [...programs.values()].map(({ report }) => itemsOf(report));
  const missed = (table[0] ?? [])
    .map((item, i) => {
      const count = table.filter((items) =>
        ["wrong", "part", "missing"].includes(items[i]?.kind ?? ""),
      ).length;
      return { ...item, i, count };
    })
    .filter(({ count, component }) => count > 0 && component !== HAND_MARKED)
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_MISSED_SHOWN);
  return (
    missed.length > 0 &&
    markup`<section id="missed"><h2>Most often wrong or missing <span class="quiet">of ${counted(table.length, "program")} that ran</span></h2>${missed.map(
      ({ id, handout, count, i }) =>
        markup`<div class="rank"><button type="button" class="link" data-item="${i}" title="Show who">${id}</button><progress aria-hidden="true" value="${count}" max="${table.length}"></progress><b>${count}</b><p class="quiet">${handout}</p></div>`,
    )}</section>`
  );
}

const TABLE = markup`<section id="class"><header><h2>Students</h2>
<input id="search" type="search" placeholder="Name or group" aria-label="Find a student or a group">
<select id="order" aria-label="Order"><option value="name">By name<option value="low">Lowest first<option value="high">Highest first</select>
<button type="button" id="only" hidden></button>
<span class="key">${Object.entries(KINDS).map(([kind, label]) => markup`<span class="tag ${kind}">${label}</span> `)}</span></header>
<div class="grid"><table><thead></thead><tbody></tbody></table></div><button type="button" id="more" hidden></button></section>`;

const DIALOG = markup`<dialog aria-labelledby="name"><header><h2 id="name"></h2><span id="mark" role="status"></span>
<button type="button" id="previous">Previous</button><button type="button" id="next">Next</button>
<button type="button" id="next-held">Next to decide</button><button type="button" id="close">Close</button></header>
<div class="sides"><div id="work" tabindex="-1"></div><aside><h2>Your decision</h2>
<label id="accept"><input type="checkbox" name="accept"> <span>Accept the mark</span></label>
<label>A score in place of the mark<input type="number" name="score" min="0" step="any"></label>
<label>Points to add or take off<input type="number" name="points" step="any"></label>
<label>Comment for the student<textarea name="comment" rows="4"></textarea></label>
<details><summary>Run it another way</summary>
<label>Answers about its output<input name="answer" placeholder="name=value"></label>
<label>Form of input<input name="form" placeholder="handout"></label>
<label>What to type, a line for each question<textarea name="input" rows="3"></textarea></label>
<label>Build command<input name="build"></label><label>Run command<input name="run"></label>
<label>Seconds for each run<input type="number" name="timeout" min="0.01" step="any"></label></details>
<details><summary>Lateness</summary>
<label>Handed in at<input name="handed_in" placeholder="2030-03-01 23:59"></label>
<label>Extension<input name="extension" placeholder="2d or 36h"></label></details>
<p><button type="button" id="to-group">Same for the whole group</button> <button type="button" id="undo">Undo changes</button></p>
<p class="quiet">Decisions count once you download the sheet and grade again with <code>--adjust adjustments.csv</code></p>
</aside></div></dialog>`;

export function classPage(
  results: ClassResults,
  roster: readonly RosterEntry[],
  materialOf: (mark: Mark) => Material,
): string {
  const { game, marks, remarks, isolated } = results;
  const { blobs, cut } = packedClass(marks, materialOf);
  const data = JSON.stringify(pageData(results, roster)).replaceAll("<", "\\u003c");
  const title = `Class report: ${game}`;
  const body = markup`<header><div><h1>${title}</h1><p>${summaryText(marks)}</p></div>
<p id="changes" role="status"></p><button type="button" id="download">Download adjustments.csv</button></header>
<noscript><p>The table and each student's work need JavaScript. The marks are in grades.csv too.</p></noscript>
<main>${isolationMarkup(isolated)}${remarks.map((remark) => markup`<p>${remark}</p>`)}
<div class="panels">${decisionsMarkup(marks)}${mostMissedMarkup(marks)}</div>${TABLE}
${cut > 0 && markup`<p class="quiet">To keep this page small, some of the work of ${counted(cut, "student")} is left out. Each says what.</p>`}</main>
${DIALOG}<script type="application/json" id="data">${new Html(data)}</script>`;
  return pageOf({ title, body, style: CLASS_STYLE, script: DECISIONS_SCRIPT + VIEW_SCRIPT, tail: blobs });
}
