// Rules, their pictures and the marks by component, as HTML for students and staff alike.
import { printable } from "@simplecity/common/escaping";
import { componentMarks, partsByVerdict, scoreText, shownPartOf } from "@simplecity/grading/advice";
import type { Picture } from "@simplecity/grading/core/evidence";
import type { PartVerdict } from "@simplecity/grading/core/judge";
import type { RuleResult } from "@simplecity/grading/verdicts";
import { safeLines } from "@simplecity/grading/visible";
import { commandFor, type FaultInput, type InputsLocation, movedFiles } from "./fault-inputs.ts";
import { type Content, type Html, markup } from "./markup.ts";
import { PART_LABELS } from "./rubric-text.ts";

const PART_CLASSES: Readonly<Record<PartVerdict, string>> = {
  holds: "right",
  broken: "missing",
  unseen: "unjudged",
};

/** Text of several lines quotes a compiler or a program, whose columns matter. */
export function noteMarkup(note: string): Html {
  const [first, ...rest] = safeLines(note.trimEnd()).split("\n");
  return markup`<p>${first}</p>${rest.length > 0 && markup`<pre>\n${rest.join("\n")}</pre>`}`;
}

export function componentsMarkup(rules: readonly RuleResult[]): Html {
  return markup`<div class="components">${componentMarks(rules).map(
    (each) =>
      markup`<div>${each.name}<b>${scoreText(each.score)} <small class="quiet">of ${scoreText(each.max)}</small></b><progress aria-hidden="true" value="${scoreText(each.score)}" max="${scoreText(each.max)}"></progress></div>`,
  )}</div>`;
}

/** A map with more than `widest` cells on a side is cut down to those around its first fault, if it has one. */
function pictureMarkup(picture: Picture, widest: number): Html {
  const { columns, rows, isWhole } = shownPartOf(picture, widest);
  const marked = new Set(picture.marked.map(({ x, y }) => `${x},${y}`));
  const cell = (text = "", x: number, y: number): Html =>
    marked.has(`${x},${y}`) ? markup`<td><mark>${printable(text)}</mark>` : markup`<td>${printable(text)}`;
  const panels = picture.panels.map(
    ({ title, rows: all }) =>
      markup`<table><caption>${title}${!isWhole && " (part)"}</caption><tr><th>y\\x${columns.map((x) => markup`<th>${x}`)}${rows.map(
        (y) => markup`<tr><th>${y}${columns.map((x) => cell(all[y]?.[x], x, y))}`,
      )}</table>`,
  );
  return markup`<div class="maps">${panels}</div>`;
}

function partsMarkup(rule: RuleResult): Content {
  const groups = partsByVerdict(rule).map(
    ([verdict, names]) =>
      markup`<span>${PART_LABELS[verdict]}: ${names.map((name) => markup`<span class="tag ${PART_CLASSES[verdict]}">${name}</span> `)}</span>`,
  );
  return groups.length > 0 && markup`<p class="parts quiet">${groups}</p>`;
}

/** The evidence, its picture, its causes, the handout's rule and its parts. */
export function findingMarkup(rule: RuleResult, causes: readonly string[], widest: number): Html {
  const { evidence, picture, handout } = rule;
  return markup`${[
    evidence && noteMarkup(evidence),
    picture && pictureMarkup(picture, widest),
    causes.map((cause) => markup`<p><b>Cause:</b> ${cause}</p>`),
    handout && markup`<p class="quiet"><b>The rule:</b> ${handout}</p>`,
    partsMarkup(rule),
  ]}`;
}

/** The command that shows a fault again. */
export function commandMarkup(input: FaultInput, location: InputsLocation): Html {
  return markup`<p class="command"><b>To see it:</b> <code>${commandFor(input, location)}</code></p>${movedFiles(input).map(noteMarkup)}`;
}
