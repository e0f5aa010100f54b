// Finds under which names and in which form a program reads its files, by trying until its map comes back and grows.
import type { Probe } from "../probes/probe.ts";
import type { InputForm } from "./input-form.ts";
import { settle } from "./learn.ts";
import type { Link } from "./link.ts";
import { rowsIn } from "./prompt.ts";
import { better, compare, hasReadFiles, meritOfFiles, type Trial } from "./trial.ts";

const CONFIG_FORMS: readonly InputForm[] = [[], ["crlf-config"], ["bare"], ["spaced"], ["layout-typed"]];
const LAYOUT_HABITS = ["no-final-newline", "trailing-comma", "lower-case", "crlf"];
/** For a program that shows nothing of the layout until it has read all of it. */
const BLIND_FORMS: readonly InputForm[] = [
  ...LAYOUT_HABITS.map((habit) => [habit]),
  ["layout-typed", "lower-case"],
  ["layout-typed", "lower-case", "no-final-newline"],
  ["crlf-config", "no-final-newline"],
  ["crlf", "no-final-newline"],
  ["bare", "no-final-newline"],
  ["spaced", "no-final-newline"],
  ["spaced", "crlf"],
  ["bare", "trailing-comma"],
  ["spaced", "trailing-comma"],
  ["trailing-comma", "no-final-newline"],
];

/** Whether it found the layout: it drew something like it, even if that is no map of it. */
function hasDrawn({ maps, conversation, link, probe }: Trial): boolean {
  return maps > 0 || rowsIn(conversation.run.output, link.settings).length >= probe.plan.grid.length - 1;
}

/** Every way to the files' names, to be opened at once. */
export function everyName({ hints }: Link): InputForm {
  return [...hints.fixedNames, "argument", "adds-extension"];
}

export class FileSearch {
  /** Every form that was tried. */
  readonly trials = new Map<string, Trial>();
  private readonly link: Link;
  private readonly probe: Probe;

  constructor(private readonly start: Trial) {
    this.link = start.link;
    this.probe = start.probe;
    this.trials.set(String(start.link.form), start);
  }

  async find(): Promise<Trial> {
    const { ownConfig } = this.link.hints;
    const own = ownConfig ? [[`like=${ownConfig}`]] : [];
    const ownBlind = own.map((form) => [...form, "no-final-newline"]);
    let best = hasDrawn(this.start) ? await this.mended(this.start) : this.start;
    for (const form of [...CONFIG_FORMS, ...own, ...BLIND_FORMS, ...ownBlind]) {
      if (best.maps > 0) break;
      const next = await this.attempt([...form, ...everyName(this.link)]);
      const isNew = next.maps > 0 || (hasDrawn(next) && !hasDrawn(this.start));
      if (isNew) best = better(best, await this.mended(next), meritOfFiles);
    }
    return best.maps > 0 ? this.pared(best) : best;
  }

  private async attempt(form: InputForm, script = this.link.script): Promise<Trial> {
    const trial = this.trials.get(String(form)) ?? (await settle({ ...this.link, form, script }, this.probe));
    this.trials.set(String(form), trial);
    return trial;
  }

  /** It has found its files, so what is left to try is how each is written, one habit at a time. */
  async mended(found: Trial): Promise<Trial> {
    let best = found;
    // A time limit that is misread lets nothing grow.
    const habits = [...LAYOUT_HABITS, ...(found.changes < 2 ? ["spaced"] : [])];
    for (const habit of habits.filter((each) => !found.link.form.includes(each))) {
      if (hasReadFiles(best)) break;
      best = better(best, await this.attempt([...best.link.form, habit], best.link.script), meritOfFiles);
    }
    return best;
  }

  /** Without what the program does not need. */
  private async pared(found: Trial): Promise<Trial> {
    const isAsGood = (trial: Trial): boolean => compare(meritOfFiles(trial), meritOfFiles(found)) >= 0;
    const { form, script } = found.link;
    const names = form.filter((habit) => everyName(this.link).includes(habit));
    const habits = form.filter((habit) => !names.includes(habit));
    if (names.length === 0) return found;
    const isTyped = found.turns.some(({ template }) => /\{(config|layout)\}/.test(template));
    const likeliest = [[], ...(isTyped ? [["adds-extension"]] : [names.slice(0, 1), ["argument"]])];
    for (const kept of likeliest) {
      const trial = await this.attempt([...habits, ...kept], script);
      if (isAsGood(trial)) return trial;
    }
    let best = found;
    for (const name of names.toReversed()) {
      const without = best.link.form.filter((habit) => habit !== name);
      const trial = await this.attempt(without, script);
      if (isAsGood(trial)) best = trial;
    }
    return best;
  }
}
