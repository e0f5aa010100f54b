// The ways in which a program's input is not the handout's. Its wording is none, nor is how many corners go on a line.
import { printable, shorten } from "@simplecity/common/escaping";
import type { Manner } from "../conversation.ts";
import { type Attempt, partsOf } from "./attempt.ts";
import { namesAxes, roundOf } from "./find-corners.ts";
import { departuresOfForm } from "./input-form.ts";
import type { Prompt } from "./prompt.ts";
import { CORNER_FIELDS, cornersIn } from "./template.ts";

type Departure = Manner["departures"][number];

export function quoted({ text }: Prompt): string {
  return `"${printable(shorten(text.replace(/\s+/g, " "), 80))}"`;
}

function isHandouts(template: string): boolean {
  return template === "{config}" || cornersIn(template).length > 0;
}

function ofQuestions(attempt: Attempt): Departure[] {
  const { turns, setup } = attempt;
  // What it asks once all is printed holds nothing up.
  const printed = partsOf(attempt);
  const holdsUp = (at: number): boolean =>
    turns.slice(at).some(({ corners }) => corners > 0) ||
    printed.slice(at + 1).some((part) => /\d\s*\n/.test(part));
  // With no configuration it must ask for what that holds, and its form has cost it that already.
  const isInForm = (template: string): boolean =>
    setup.form.includes("layout-typed") && /^\{(layout|limit|rate)\}$/.test(template);
  const isExtra = (template: string): boolean => !isHandouts(template) && !isInForm(template);
  const extra = turns.filter(({ template }, at) => isExtra(template) && holdsUp(at));
  if (extra.length === 0 && !(setup.isAllAtOnce && setup.transcript?.some(isExtra))) return [];
  const example = extra.find(({ prompt }) => prompt.text !== "");
  const text =
    example?.choice && example.choice.purpose !== "unknown"
      ? "has a menu of its own"
      : `asks questions of its own${example ? `, such as ${quoted(example.prompt)}` : ""}`;
  return [{ part: "no questions of its own", text }];
}

function ofCorners(attempt: Attempt): string[] {
  const { setup } = attempt;
  const lines = setup.isAllAtOnce
    ? (setup.transcript ?? [])
    : roundOf(attempt).map(({ template }) => template);
  const corners = lines.filter((line) => cornersIn(line).length > 0);
  const order = corners.flatMap(cornersIn);
  const isInForm = departuresOfForm(setup.form).some(({ part }) => part === "the corners");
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

export function departuresOf(attempt: Attempt): Departure[] {
  return [
    ...departuresOfForm(attempt.setup.form),
    ...ofQuestions(attempt),
    ...ofCorners(attempt).map((text): Departure => ({ part: "the corners", text })),
  ];
}
