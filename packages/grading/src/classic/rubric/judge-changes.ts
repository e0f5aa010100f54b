// Whether starting, loading, building, demolishing and saving do to the city what they should.
import { decodeText } from "@simplecity/common/encoding";
import { quote } from "@simplecity/common/escaping";
import { makeCityFile } from "@simplecity/engine/classic/course-file";
import { buildingIn, type City, type ClassicRules, pointOf } from "@simplecity/engine/classic/state";
import { buildingName, cityRows, type Fault, type Findings, mistake, RULE_OF } from "./findings.ts";
import { openedBy, peopleIn, play, type Scene, underRules } from "./scenes.ts";
import type { Step } from "./trace.ts";

const SUSPECTS: Readonly<Record<string, string>> = {
  new: "turn-starts-at-zero",
  load: "rows-first-save",
  build: "exact-budget-refused",
  demolish: "demolish-refunds",
};

interface Difference {
  text: string;
  cell?: number;
}

function differenceOf({ city }: Scene, right: City): Difference | undefined {
  if (city.size !== right.size)
    return { text: `the city is ${city.size} cells wide, and should be ${right.size}` };
  const nameIn = (one: City, cell: number): string => {
    const building = buildingIn(one, cell);
    return building ? `a ${one.rules.settings.buildings[building].name}` : "nothing";
  };
  const built = city.codes.findIndex((code, cell) => code !== right.codes[cell]);
  const { x, y } = pointOf(city, Math.max(0, built));
  if (built >= 0)
    return {
      text: `there is ${nameIn(city, built)} at ${x},${y}, where there should be ${nameIn(right, built)}`,
      cell: built,
    };
  const lived = city.people.findIndex((people, cell) => people !== right.people[cell]);
  if (lived >= 0)
    return {
      text: `${buildingName(city, lived)} has ${city.people[lived]} people, and should have ${right.people[lived]}`,
      cell: lived,
    };
  if (city.budget !== right.budget)
    return { text: `the budget is $${city.budget}, and should be $${right.budget}` };
  if (city.turn !== right.turn) return { text: `it is turn ${city.turn}, and should be turn ${right.turn}` };
  return undefined;
}

function describe({ kind, at, building, file }: Step, { settings }: ClassicRules): string {
  if (kind === "new") return "In a new game";
  if (kind === "load") return `After loading ${file}`;
  const doing =
    kind === "build" && building ? `building a ${settings.buildings[building].name}` : "demolishing";
  return `After ${doing}${at ? ` at ${at.x},${at.y}` : ""}`;
}

function expectedUnder(scene: Scene, fault: Fault): City | undefined {
  const rules = fault.apply(scene.city.rules);
  const city = scene.previous
    ? underRules(scene.previous.city, rules)
    : openedBy(rules, scene.trace, scene.changes[0] as Step);
  if (city) for (const step of scene.changes) play(city, step);
  return city;
}

/** Whether a total has gone wrong that was right before, as when a demolished home's people stay in it. */
function lostCount({ status, city, previous }: Scene): Difference | undefined {
  const wasRight = previous?.isKnown && previous.status?.population === peopleIn(previous.city);
  if (!wasRight || status?.population === undefined || status.population === peopleIn(city)) return undefined;
  return { text: `the city's population is ${status.population}, though its homes hold ${peopleIn(city)}` };
}

export function judgeChanges(scenes: readonly Scene[], findings: Findings): void {
  for (const kind of ["new", "load", "build", "demolish"] as const) {
    const own = scenes.filter(
      ({ changes, reports, previous }) =>
        reports.length > 0 &&
        changes.at(-1)?.kind === kind &&
        changes.every((step) => step.kind !== "turn") &&
        // A wrong start is blamed once, not again on the first building.
        changes.every((step) => step.kind === kind || findings.of(RULE_OF[step.kind]).length === 0) &&
        (previous?.isKnown ?? true),
    );
    if (own.length > 0) findings.saw(RULE_OF[kind]);
    const suspect = mistake(SUSPECTS[kind] as string);
    for (const scene of own) {
      const difference = differenceOf(scene, scene.expected) ?? lostCount(scene);
      if (!difference) continue;
      const { text, cell } = difference;
      const guess = expectedUnder(scene, suspect);
      // It explains the first thing that differs, though something else may be wrong too.
      const isExplained =
        guess &&
        differenceOf(scene, guess)?.text !== text &&
        (kind === "load" ? String(guess.codes) === String(scene.city.codes) : !differenceOf(scene, guess));
      const panels = [
        { title: "Yours", rows: cityRows(scene.city) },
        { title: "Right", rows: cityRows(scene.expected) },
      ];
      findings.add(
        RULE_OF[kind],
        scene,
        `${describe(scene.changes.at(-1) as Step, scene.city.rules)}, ${text}.`,
        {
          shownBy: scene.reports.filter(({ kind: asked, at }) =>
            cell === undefined || !at
              ? asked === "status" || asked === "map"
              : asked === "short" && at.x + at.y * scene.city.size === cell,
          ),
          picture: cell === undefined ? undefined : () => ({ panels, marked: [pointOf(scene.city, cell)] }),
          causes: isExplained ? [suspect] : undefined,
        },
      );
    }
  }
}

const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

export function judgeSaves(scenes: readonly Scene[], findings: Findings): void {
  for (const scene of scenes.filter(({ isKnown, trace }) => isKnown && trace.left)) {
    for (const step of scene.reports.filter(({ kind }) => kind === "save")) {
      const bytes = scene.trace.left?.get(step.file ?? "");
      const saved = bytes && decodeText(bytes);
      const right = makeCityFile(scene.city);
      const add = (rule: string, text: string, causes?: Fault[]): void =>
        findings.add(rule, scene, text, { shownBy: [step], causes });
      findings.saw("save");
      if (!saved || saved === scene.trace.run.files[step.file ?? ""]) {
        add(
          "save",
          `After saving, ${step.file} ${saved === undefined ? "does not exist" : saved === "" ? "is empty" : "is as it was before"}.`,
        );
        continue;
      }
      const [words, rightWords] = [saved, right].map(wordsOf) as [string[], string[]];
      const at = Array.from({ length: Math.max(words.length, rightWords.length) }).findIndex(
        (_, i) => words[i] !== rightWords[i],
      );
      const shown = (word: string | undefined): string =>
        word === undefined ? "the end of the file" : quote(word);
      const suspect = mistake("rows-first-save");
      const isByRows =
        String(words) ===
        String(wordsOf(makeCityFile(underRules(scene.city, suspect.apply(scene.city.rules)))));
      if (at >= 0)
        add(
          "save",
          `Item ${at + 1} of the saved ${step.file} is ${shown(words[at])}. For its own city it should be ${shown(rightWords[at])}.`,
          isByRows ? [suspect] : undefined,
        );
      else if (saved !== right)
        add(
          "exact-text",
          `The saved ${step.file} has the right numbers, but not one item a line, with a home's two on one.`,
        );
    }
  }
}
