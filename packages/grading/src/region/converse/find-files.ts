// Finds the names and the format that a program needs for its files, by trying until it prints a map that
// grows.
import { compareLists } from "../../core/compare-lists.ts";
import type { Probe } from "../probes/probe.ts";
import { betterAttempt, type ConversationAttempt, fitnessOfFiles, hasReadFiles } from "./attempt.ts";
import type { InputForm } from "./input-form.ts";
import { tryAndCorrect } from "./learn.ts";
import { rowsIn } from "./prompt.ts";
import type { ConversationSetup } from "./setup.ts";

const CONFIG_FORMS: readonly InputForm[] = [[], ["crlf-config"], ["bare"], ["spaced"], ["layout-typed"]];
const LAYOUT_QUIRKS = ["no-final-newline", "trailing-comma", "lower-case", "crlf"];
/** Combinations to try in turn, for a program that prints no part of the map until both files suit it. */
const FALLBACK_FORMS: readonly InputForm[] = [
  ...LAYOUT_QUIRKS.map((quirk) => [quirk]),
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

/** Whether the program found the layout file. It has if it printed something like a map, even a wrong one. */
function hasDrawn({ maps, conversation, setup, probe }: ConversationAttempt): boolean {
  return maps > 0 || rowsIn(conversation.run.output, setup.settings).length >= probe.plan.grid.length - 1;
}

/** A form that offers the files in every possible way at once: under each fixed name, as an argument, and so on. */
export function allNameQuirks({ hints }: ConversationSetup): InputForm {
  return [...hints.fixedNames, "argument", "adds-extension"];
}

export class FileSearch {
  /** The attempt for each form that was tried. */
  readonly attempts = new Map<string, ConversationAttempt>();
  private readonly setup: ConversationSetup;
  private readonly probe: Probe;

  constructor(private readonly start: ConversationAttempt) {
    this.setup = start.setup;
    this.probe = start.probe;
    this.attempts.set(String(start.setup.form), start);
  }

  async find(): Promise<ConversationAttempt> {
    const { ownConfig } = this.setup.hints;
    const own = ownConfig ? [[`like=${ownConfig}`]] : [];
    const ownBlind = own.map((form) => [...form, "no-final-newline"]);
    let best = hasDrawn(this.start) ? await this.withFormatFixed(this.start) : this.start;
    for (const form of [...CONFIG_FORMS, ...own, ...FALLBACK_FORMS, ...ownBlind]) {
      if (best.maps > 0) break;
      const next = await this.attempt([...form, ...allNameQuirks(this.setup)]);
      const isNew = next.maps > 0 || (hasDrawn(next) && !hasDrawn(this.start));
      if (isNew) best = betterAttempt(best, await this.withFormatFixed(next), fitnessOfFiles);
    }
    return best.maps > 0 ? this.withoutUnneededNames(best) : best;
  }

  private async attempt(form: InputForm, script = this.setup.script): Promise<ConversationAttempt> {
    const attempt =
      this.attempts.get(String(form)) ?? (await tryAndCorrect({ ...this.setup, form, script }, this.probe));
    this.attempts.set(String(form), attempt);
    return attempt;
  }

  /**
   * For a program that has found its files, tries each quirk of their format in turn, and keeps those that
   * help.
   */
  async withFormatFixed(found: ConversationAttempt): Promise<ConversationAttempt> {
    let best = found;
    // If nothing grows, the time limit may have been misread for lack of a space after the colon.
    const quirks = [...LAYOUT_QUIRKS, ...(found.changes < 2 ? ["spaced"] : [])];
    for (const quirk of quirks.filter((each) => !found.setup.form.includes(each))) {
      if (hasReadFiles(best)) break;
      best = betterAttempt(
        best,
        await this.attempt([...best.setup.form, quirk], best.setup.script),
        fitnessOfFiles,
      );
    }
    return best;
  }

  /** Removes from the form every way of naming the files that the program does not need. */
  private async withoutUnneededNames(found: ConversationAttempt): Promise<ConversationAttempt> {
    const isAsGood = (attempt: ConversationAttempt): boolean =>
      compareLists(fitnessOfFiles(attempt), fitnessOfFiles(found)) >= 0;
    const { form, script } = found.setup;
    const names = form.filter((quirk) => allNameQuirks(this.setup).includes(quirk));
    const quirks = form.filter((quirk) => !names.includes(quirk));
    if (names.length === 0) return found;
    const isTyped = found.turns.some(({ template }) => /\{(config|layout)\}/.test(template));
    const likeliest = [[], ...(isTyped ? [["adds-extension"]] : [names.slice(0, 1), ["argument"]])];
    for (const kept of likeliest) {
      const attempt = await this.attempt([...quirks, ...kept], script);
      if (isAsGood(attempt)) return attempt;
    }
    let best = found;
    for (const name of names.toReversed()) {
      const without = best.setup.form.filter((quirk) => quirk !== name);
      const attempt = await this.attempt(without, script);
      if (isAsGood(attempt)) best = attempt;
    }
    return best;
  }
}
