// Classic programs that run in this process: the engine with mistakes, printing in other ways.
import { encodeText } from "@simplecity/common/encoding";
import { classicDialogue } from "@simplecity/engine/classic/dialogue";
import { classicRules } from "@simplecity/engine/classic/rules";
import { STANDARD_CLASSIC } from "@simplecity/engine/classic/settings";
import { mistakesCalled } from "../../src/classic/mistakes.ts";
import { dialogueProgram } from "../../src/core/program.ts";
import { markProgram } from "../../src/mark.ts";
import { prepareRubric } from "../../src/rubric-file.ts";

export const rubricFor = (choices = {}, settings = STANDARD_CLASSIC, sanitize = false) =>
  prepareRubric("classic", settings, choices, sanitize).value;

/** `reword` changes each text that is printed, and `change` gives rules that no known mistake has. */
export function* dialogueWith({
  mistakes = [],
  reword = (text) => text,
  change = {},
  settings = STANDARD_CLASSIC,
} = {}) {
  const rules = mistakes.reduce((so, id) => mistakesCalled(id)[0].apply(so), classicRules(settings));
  const dialogue = classicDialogue({ ...rules, ...change });
  let next = dialogue.next();
  while (!next.done) {
    const request = next.value;
    next = dialogue.next(
      yield request.kind === "print" ? { ...request, text: reword(request.text) } : request,
    );
  }
  return next.value;
}

export const programWith = (options) => dialogueProgram(() => dialogueWith(options));

export const idsWith = (verdict, rules) =>
  rules.filter((rule) => rule.verdict === verdict).map(({ id }) => id);

/**
 * The marking, with the rules that are not right by their verdicts. With two jobs, both sets of probes are run
 * and judged together, which is quicker for a faulty program.
 */
export async function marked(program, rubric = rubricFor(), hints = {}, jobs = 1) {
  const marking = await markProgram(rubric, program, hints, jobs);
  const { rules, score, mistakes } = marking.report;
  const faults = Object.fromEntries(
    rules.flatMap(({ id, verdict }) => (verdict === "right" ? [] : [[id, verdict]])),
  );
  return { ...marking, score, mistakes, faults, rule: (id) => rules.find((rule) => rule.id === id) };
}

export const markedFaulty = (program, rubric, hints) => marked(program, rubric, hints, 2);

export const printing = (text) => async () => ({ stdout: encodeText(text), left: new Map() });

const replacing = (pairs) => (text) => pairs.reduce((so, [from, to]) => so.replaceAll(from, to), text);

export const WORDINGS = {
  "one prompt": replacing([["Please enter x y:\n> ", "Which cell (from 0)? "]]),
  "the last choice": replacing([["9. Quit", "9. Leave the game"]]),
  "menus on one line": (text) =>
    text.startsWith("Please select")
      ? `Choose:${text.slice(14, -2).replace(/\n(\d)\./g, " [$1]")}Your choice: `
      : text,
  messages: replacing([
    ["Not enough budget", "You cannot afford that."],
    [/Cannot (construct|demolish).*/g, "That does not work here."],
    [/Building not found.*/g, "Nothing there."],
  ]),
  "Spanish, with the status upside down": (text) =>
    replacing([
      ["Please select", "Elija"],
      ["Please enter x y", "Escriba x y"],
      ["Quit", "Salir"],
      ["Contribution to Population Growth Rate", "Aporte"],
      ["Population Growth Rate", "Tasa"],
      ["Population Growth", "Crecimiento"],
      ["Population Change", "Cambio"],
      ["Max Population", "Capacidad"],
      ["Population", "Población"],
      ["Limited by Quota", "cupo"],
      ["Revenue", "Ingresos"],
      ["Budget", "Dinero"],
      ["Turn:", "Turno ="],
      ["House", "Casa"],
      ["Gold Mine", "Mina de oro"],
    ])(text.startsWith("Turn") ? `${text.trim().split("\n").reverse().join("\n")}\n` : text),
  "colors and dots": (text) =>
    text.replace(/^\d\./gm, "\x1b[1;32m$&\x1b[0m").replace(/\|.*\|/g, (row) => row.replaceAll(" ", ".")),
};

/** Draws each map again, from its rows of cells. */
export const redrawing = (draw) => (text) => {
  const rows = [...text.matchAll(/^[ \d]+\|(.*)\|$/gm)].map(([, row]) => [...row]);
  return rows.length > 0 ? `${draw(rows).join("\n")}\n` : text;
};
