// Judges whether every text is exactly the course's, apart from its numbers.
import { encodeText } from "@simplecity/common/encoding";
import { printable, shorten } from "@simplecity/common/escaping";
import { clamp } from "@simplecity/common/numbers";
import { makeCityFile } from "@simplecity/engine/classic/course-file";
import { classicDialogue } from "@simplecity/engine/classic/dialogue";
import type { ClassicSettings } from "@simplecity/engine/classic/settings";
import type { City } from "@simplecity/engine/classic/state";
import type { Folder } from "@simplecity/engine/dialogues";
import { simulate } from "../../core/program.ts";
import type { ProbeCommand } from "../converse/commands.ts";
import { RULE_OF_COMMAND } from "../ids.ts";
import type { Checkpoint } from "../read/checkpoints.ts";
import { asksOtherwise, commandText, type Step, stepsIn } from "../read/steps.ts";
import { type Assumption, type ClassicObservation, observation, ruleCheck } from "./observe.ts";
import { savedItems, savesIn } from "./save.ts";

const WORDING = "the wording";
const SPACING = "spaces and blank lines";
const QUOTED_LENGTH = 70;
const LOAD: ProbeCommand = { kind: "load", lines: ["2", "city"] };

const masked = (text: string): string => text.replace(/(:\s*\$?)-?\d+(?:\.\d+)?/g, "$1N");
const squeezed = (text: string): string => masked(text).replace(/\s/g, "");

/** A class's programs mostly reach the same cities, so the reference texts are kept, by city and input. */
const knownTexts = new WeakMap<ClassicSettings, Map<string, string[]>>();
const MAX_KNOWN_TEXTS = 2000;

/**
 * Returns what the reference game prints for these commands, starting from `city`, or from the run's start if
 * there is none.
 */
function referenceTexts(
  { trace, city: { rules } }: Checkpoint,
  city: City | undefined,
  steps: readonly Step[],
): string[] {
  if (steps.length === 0) return [];
  const commands = city ? [LOAD, ...steps] : steps;
  const loadable = city && {
    ...city,
    people: city.people.map((people) => clamp(Math.trunc(people), 0, 1e6)),
  };
  const typed = `${commands.flatMap(({ lines }) => lines).join("\n")}\n`;
  const play = (files: Folder): string[] => {
    const { output } = simulate(classicDialogue(rules), { stdin: encodeText(typed), files });
    const printed = stepsIn(output, commands);
    return printed.extraMenus > 0 ? [] : printed.steps.slice(city ? 1 : 0).map(({ text }) => text);
  };
  if (!loadable) return play(trace.files);
  const file = makeCityFile(loadable);
  const known = knownTexts.get(rules.settings) ?? new Map<string, string[]>();
  if (known.size >= MAX_KNOWN_TEXTS) known.clear();
  const key = `${file}\0${typed}`;
  const texts = known.get(key) ?? play(new Map([["city", encodeText(file)]]));
  knownTexts.set(rules.settings, known.set(key, texts));
  return texts;
}

function describeDifference(text: string, right: string, ignoring: (line: string) => string): string {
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

/**
 * A command that does the wrong thing also prints the wrong text. Its text is judged only if the command's own
 * rule holds, so that the fault costs once.
 */
function doneRightly({ status }: Checkpoint, step: Step): Assumption[] {
  const showsBehavior =
    step.kind === "status"
      ? status?.absent.length
      : step.kind !== "turn" && step.kind !== "save" && step.kind !== "load";
  return showsBehavior ? [[RULE_OF_COMMAND[step.kind]]] : [];
}

function compare(
  checkpoint: Checkpoint,
  step: Step,
  right: string | undefined,
): ClassicObservation<typeof WORDING | typeof SPACING>[] {
  if (right === undefined || asksOtherwise(step)) return [];
  const isExact = step.text === right || masked(step.text) === masked(right);
  const isWorded = isExact || squeezed(step.text) === squeezed(right);
  const text = (): string =>
    `For the command ${commandText(step)} it prints ${describeDifference(step.text, right, isWorded ? masked : squeezed)}.`;
  const shownBy = [step];
  if (!isWorded)
    return observation(checkpoint, WORDING, {
      holds: () => false,
      text,
      shownBy,
      assumes: doneRightly(checkpoint, step),
    });
  return [
    ...observation(checkpoint, WORDING, { holds: () => true, text, shownBy }),
    ...observation(checkpoint, SPACING, {
      holds: () => isExact,
      text,
      shownBy,
      assumes: step.kind === "map" ? doneRightly(checkpoint, step) : [],
    }),
  ];
}

function textsIn(checkpoint: Checkpoint): ClassicObservation<typeof WORDING | typeof SPACING>[] {
  const { changes, reports, city, previous, trace } = checkpoint;
  const start = previous?.city;
  const changed = referenceTexts(checkpoint, start, changes);
  const asked = reports.filter(({ at }) => !at || Math.max(at.x, at.y) < city.size);
  const reported = referenceTexts(checkpoint, city, asked);
  const rightFile = makeCityFile(city);
  const isLast = trace.hasQuit && (reports.at(-1) ?? changes.at(-1))?.index === trace.commands.length - 1;
  return [
    ...changes.flatMap((step, i) => compare(checkpoint, step, changed[i])),
    ...asked.flatMap((step, i) => compare(checkpoint, step, reported[i])),
    ...savesIn(checkpoint).flatMap(({ step, saved = "" }) =>
      observation(checkpoint, SPACING, {
        holds: () => saved === rightFile || String(savedItems(saved)) !== String(savedItems(rightFile)),
        text: () =>
          `The saved ${step.file} has the right numbers, but not one item a line, with a home's two on one.`,
        shownBy: [step],
        isTrivial: true,
      }),
    ),
    ...observation(checkpoint, WORDING, {
      holds: () => !isLast || !/\p{L}/u.test(trace.afterLastMenu),
      text: () =>
        `After Quit it prints "${printable(shorten(trace.afterLastMenu.trim(), QUOTED_LENGTH))}", where the course's program prints nothing.`,
      isTrivial: true,
    }),
  ];
}

export const EXACT_TEXT = ruleCheck({
  dependsOn: ["new-game", "load"],
  parts: { [WORDING]: [2], [SPACING]: [1] },
  // A city of the wrong size is skipped, because what it should print is not known.
  observe: ({ checkpoints }) =>
    checkpoints.filter(({ city, expected }) => city.size === expected.size).flatMap(textsIn),
});
