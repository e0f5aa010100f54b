// What one student is told, as a web page. It holds nothing that is meant for staff, and nothing of a hidden case.
import { printable } from "@simplecity/common/escaping";
import { adviceFor, type Fix } from "@simplecity/grading/advice";
import type { Report } from "@simplecity/grading/report";
import type { RuleResult } from "@simplecity/grading/verdicts";
import { safeLines } from "@simplecity/grading/visible";
import type { Mark } from "../class/marks.ts";
import { isAwaited, markLine, NOT_A_ZERO, showsResults, suiteLines } from "./feedback.ts";
import { type Content, type Html, markup } from "./markup.ts";
import { pageOf } from "./page.ts";
import { stillToMark, unjudgedByReason } from "./rubric-text.ts";
import { commandsMarkup, componentsMarkup, findingMarkup, pointsText } from "./rule-markup.ts";

const WIDEST_MAP = 10;

function section(title: string, parts: readonly Content[]): Content {
  return parts.length > 0 && markup`<section><h2>${title}</h2>${parts}</section>`;
}

function named(rule: RuleResult): Html {
  return markup`<b>${rule.id}</b> <span class="quiet">(${pointsText(rule)})</span>`;
}

function fixMarkup({ rules: [first, ...others], causes }: Fix, i: number): Html {
  const commands = commandsMarkup(first);
  return markup`<article><h3>${i + 1}. ${named(first)}</h3>${[
    findingMarkup(first, causes, WIDEST_MAP),
    others.map((rule) => markup`<p>Likewise ${named(rule)}: ${printable(rule.evidence)}</p>`),
    commands &&
      markup`<details${i === 0 && markup` open`}><summary>An input that shows it</summary><p class="quiet">Run this in an empty folder, with your program in place of ./program.</p>${commands}</details>`,
  ]}</article>`;
}

function rubricMarkup(report: Report): Content {
  const { right, fixes, missing, unjudged, byStaff, general, toMarkByHand } = adviceFor(report);
  const rightOnes =
    right.length === report.rules?.length
      ? "Every rule is right."
      : right.map(({ id, handout }) => markup`<span class="tag right" title="${handout}">${id}</span> `);
  return [
    section("By component", [
      componentsMarkup(report.rules ?? []),
      toMarkByHand.length > 0 && markup`<p>${stillToMark(toMarkByHand)}</p>`,
      general.map((sentence) => markup`<p>${sentence}</p>`),
    ]),
    right.length > 0 && section("What is right", [markup`<p>${rightOnes}</p>`]),
    section("To fix, the most basic first", fixes.map(fixMarkup)),
    section(
      "Not in your output",
      missing.map((rule) => markup`<article><h3>${named(rule)}</h3>${findingMarkup(rule, [], 0)}</article>`),
    ),
    section(
      "Could not be judged",
      unjudgedByReason(unjudged).map(
        ([reason, rules]) =>
          markup`<article><p>${printable(reason)}</p><p>${rules.map((rule, i) => [i > 0 && ", ", named(rule)])}</p></article>`,
      ),
    ),
    section(
      "Marked by the staff",
      byStaff.map((rule) => markup`<p>${named(rule)}</p>`),
    ),
  ];
}

/** A note of several lines quotes a compiler or a program, whose columns matter. */
export function noteMarkup(note: string): Html {
  const [first, ...rest] = safeLines(note).split("\n");
  return markup`<p>${first}</p>${rest.length > 0 && markup`<pre>${rest.join("\n")}</pre>`}`;
}

export function feedbackPage(mark: Mark): string {
  const { person, comment, notes, report } = mark;
  const name = printable(person.name);
  const results =
    showsResults(mark) &&
    (report.rules
      ? rubricMarkup(report)
      : section("Results", [markup`<pre class="lines">${suiteLines(report).join("\n")}</pre>`]));
  return pageOf({
    title: `Feedback for ${name}`,
    body: markup`<main><p class="quiet">Feedback for ${name}</p><h1>${markLine(mark)}</h1>${[
      isAwaited(mark) && markup`<p>${NOT_A_ZERO}</p>`,
      comment && section("Comment from the staff", [markup`<p>${comment}</p>`]),
      results,
      section("Notes", notes.map(noteMarkup)),
    ]}</main>`,
  });
}
