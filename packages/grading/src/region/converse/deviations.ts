// Finds how a program's input deviates from the handout's. Neither its wording nor the number of corners on a
// line counts as a deviation.
import { printable, shorten } from "@simplecity/common/escaping";
import type { InputProfile } from "../conversation.ts";
import { type ConversationAttempt, printedPartsOf } from "./attempt.ts";
import { namesAxes, roundOf } from "./find-corners.ts";
import { deviationsOfForm } from "./input-form.ts";
import type { Prompt } from "./prompt.ts";
import { CORNER_FIELDS, cornersIn } from "./template.ts";

type Deviation = InputProfile["deviations"][number];

export function quotedPrompt({ text }: Prompt): string {
  return `"${printable(shorten(text.replace(/\s+/g, " "), 80))}"`;
}

function isHandouts(template: string): boolean {
  return template === "{config}" || cornersIn(template).length > 0;
}

function ofQuestions(attempt: ConversationAttempt): Deviation[] {
  const { turns, setup } = attempt;
  // A question that comes after all the output does not count, since it delays nothing.
  const printed = printedPartsOf(attempt);
  const holdsUp = (at: number): boolean =>
    turns.slice(at).some(({ corners }) => corners > 0) ||
    printed.slice(at + 1).some((part) => /\d\s*\n/.test(part));
  // A program that takes no configuration must ask for those values. It is already charged for that in its
  // form.
  const isInForm = (template: string): boolean =>
    setup.form.includes("layout-typed") && /^\{(layout|limit|rate)\}$/.test(template);
  const isExtra = (template: string): boolean => !isHandouts(template) && !isInForm(template);
  const extra = turns.filter(({ template }, at) => isExtra(template) && holdsUp(at));
  if (extra.length === 0 && !(setup.isAllAtOnce && setup.transcript?.some(isExtra))) return [];
  const example = extra.find(({ prompt }) => prompt.text !== "");
  const text =
    example?.choice && example.choice.purpose !== "unknown"
      ? "has a menu of its own"
      : `asks questions of its own${example ? `, such as ${quotedPrompt(example.prompt)}` : ""}`;
  return [{ part: "no questions of its own", text }];
}

function ofCorners(attempt: ConversationAttempt): string[] {
  const { setup } = attempt;
  const lines = setup.isAllAtOnce
    ? (setup.transcript ?? [])
    : roundOf(attempt).map(({ template }) => template);
  const corners = lines.filter((line) => cornersIn(line).length > 0);
  const order = corners.flatMap(cornersIn);
  const isInForm = deviationsOfForm(setup.form).some(({ part }) => part === "the corners");
  if (/\{(width|height)\}/.test(corners.join()))
    return ["asks for the area's size in place of its second corner"];
  if (order.length > CORNER_FIELDS.length) return ["asks for more than two corners"];
  const isReordered = order.length === CORNER_FIELDS.length && String(order) !== String(CORNER_FIELDS);
  if (isReordered && (namesAxes(attempt) || !isInForm))
    return [`asks for the corners as ${order.join(", ")}`];
  const marked = corners.find((line) => /\S/.test(line.replace(/\{\w+\}/g, "")));
  return marked && !isInForm
    ? [`needs the corners written as ${printable(marked.replace(/[{}]/g, ""))}`]
    : [];
}

export function deviationsOf(attempt: ConversationAttempt): Deviation[] {
  return [
    ...deviationsOfForm(attempt.setup.form),
    ...ofQuestions(attempt),
    ...ofCorners(attempt).map((text): Deviation => ({ part: "the corners", text })),
  ];
}
