// What one student is told, as a web page. It holds nothing that is meant for staff, and nothing of a hidden case.

import { printable } from "@simplecity/common/escaping";
import { adviceFor, type Fix, unweightedSentences } from "@simplecity/grading/advice";
import type { Report } from "@simplecity/grading/report";
import type { RuleResult } from "@simplecity/grading/verdicts";
import type { Mark } from "../marks/marks.ts";
import { pointsText } from "../marks/points-text.ts";
import { type FaultInput, faultInputs, type InputsLocation, textsOf } from "./fault-inputs.ts";
import { isAwaited, markLine, NOT_A_ZERO, ownMarkLines, showsResults, suiteLines } from "./feedback.ts";
import { pageOf } from "./feedback-layout.ts";
import { type Content, type Html, markup } from "./markup.ts";
import { allRight, inputsAdvice, stillToMark, unjudgedByReason } from "./rubric-text.ts";
import { commandMarkup, componentsMarkup, findingMarkup, noteMarkup } from "./rule-markup.ts";

const WIDEST_MAP = 10;

function section(title: string, parts: readonly Content[]): Content {
  return parts.length > 0 && markup`<section><h2>${title}</h2>${parts}</section>`;
}

function named(rule: RuleResult): Html {
  return markup`<b>${rule.id}</b> <span class="quiet">(${pointsText(rule)})</span>`;
}

function inputMarkup(input: FaultInput | undefined, location: InputsLocation): Content {
  if (!input) return undefined;
  const texts = textsOf(input).map(({ title, text }) => markup`<div>${title}<pre>\n${text}</pre></div>`);
  return markup`${commandMarkup(input, location)}<details><summary>That input</summary><div class="texts">${texts}</div></details>`;
}

function fixesMarkup(report: Report, fixes: readonly Fix[], location: InputsLocation): Content[] {
  const inputs = faultInputs(report);
  const articles = fixes.map(({ rules: [first, ...others], causes }, i) => {
    const input = inputs.get(first.id);
    return markup`<article><h3>${i + 1}. ${named(first)}</h3>${[
      findingMarkup(first, causes, WIDEST_MAP),
      inputMarkup(input, location),
      others.map((rule) => [
        markup`<p>Likewise ${named(rule)}: ${printable(rule.evidence.split("\n")[0] ?? "")}</p>`,
        inputs.get(rule.id) !== input && inputMarkup(inputs.get(rule.id), location),
      ]),
    ]}</article>`;
  });
  return inputs.size > 0 ? [markup`<p class="quiet">${inputsAdvice(location)}</p>`, ...articles] : articles;
}

function rubricMarkup(report: Report, location: InputsLocation): Content {
  const { right, isAllRight, unweighted, fixes, missing, unjudged, byStaff, general, toMarkByHand } =
    adviceFor(report);
  const rightOnes = isAllRight
    ? allRight(report)
    : right.map(({ id, handout }) => markup`<span class="tag right" title="${handout}">${id}</span> `);
  return [
    section("By component", [
      componentsMarkup(report.rules ?? []),
      toMarkByHand.length > 0 && markup`<p>${stillToMark(toMarkByHand)}</p>`,
      general.map((sentence) => markup`<p>${sentence}</p>`),
    ]),
    right.length > 0 && section("What is right", [markup`<p>${rightOnes}</p>`]),
    section("To fix, the most basic first", fixesMarkup(report, fixes, location)),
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
      "Structure",
      unweightedSentences(unweighted).map((sentence) => markup`<p>${sentence}</p>`),
    ),
    section(
      "Marked by the staff",
      byStaff.map((rule) => markup`<p>${named(rule)}</p>`),
    ),
  ];
}

export function feedbackPage(mark: Mark, location: InputsLocation): string {
  const { person, comment, notes, report } = mark;
  const name = printable(person.name);
  const results =
    showsResults(mark) &&
    (report.rules
      ? rubricMarkup(report, location)
      : section("Results", [markup`<pre class="lines">${suiteLines(report).join("\n")}</pre>`]));
  return pageOf({
    title: `Feedback for ${name}`,
    body: markup`<main><p class="quiet">Feedback for ${name}</p><h1>${markLine(mark)}</h1>${[
      isAwaited(mark) && markup`<p>${NOT_A_ZERO}</p>`,
      comment && section("Comment from the staff", [markup`<p>${comment}</p>`]),
      section(
        "Your own mark",
        ownMarkLines(mark).map((line) => markup`<p>${line}</p>`),
      ),
      results,
      section("Notes", notes.map(noteMarkup)),
    ]}</main>`,
  });
}
