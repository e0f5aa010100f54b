// Finds out how to talk to a program. It tries a small town in different ways, until the program prints the
// town's map and the totals of an area.

import type { RegionSettings } from "@simplecity/engine/region/settings";
import { compareLists } from "../../core/compare-lists.ts";
import type { ProbeRun } from "../../core/evidence.ts";
import type { Program } from "../../core/program.ts";
import type { NotUnderstood, RubricOptions } from "../../core/rubric.ts";
import { turned } from "../probes/layouts.ts";
import { firstProbe, LARGE_SIDE, type Probe, type Scale, SMALL_SIDE } from "../probes/probe.ts";
import { showsRegion } from "../read/quick-read.ts";
import { betterAttempt, type ConversationAttempt, fitnessOfFiles, hasReadFiles, tryOn } from "./attempt.ts";
import { deviationsOf } from "./deviations.ts";
import { doubtsOf, questionOfNoMap } from "./doubts.ts";
import { type AnswerSearchResult, findAnswers } from "./find-answers.ts";
import { roundOf } from "./find-corners.ts";
import { allNameQuirks, FileSearch } from "./find-files.ts";
import { findTranscript, firstTranscript, tryAllAtOnce } from "./find-transcript.ts";
import { FileHints, HANDOUT_FORM, type InputForm, parseForm } from "./input-form.ts";
import { tryAndCorrect } from "./learn.ts";
import { recordRun } from "./run-probe.ts";
import { type AskedPrompt, EMPTY_SCRIPT, type ReplyScript, textReply, withReply } from "./script.ts";
import type { ConversationSetup } from "./setup.ts";
import { makeTemplate } from "./template.ts";

/**
 * The first time limit has one digit, which every program reads correctly, and ends the run while the town is
 * growing.
 */
const FIRST_LIMIT = 5;
const USUAL_LIMIT = 40;
/** The time limit for a program that grows only one cell in a step. */
const LONG_LIMIT = 400;

export interface DiscoveryResult {
  setup: ConversationSetup;
  scale: Scale;
  /** The first town, in a size that the program accepts. */
  town: Probe;
  /** The program's form of input, as it would be written in the sheet's `form` column. */
  form: string;
  /** What was typed, as it would be written in the sheet's `input` column. */
  template?: string;
  firstRuns: ProbeRun[];
}

function upsideDown(probe: Probe): Probe {
  return { ...probe, wantsArea: false, plan: { ...probe.plan, grid: turned(probe.plan.grid, 3) } };
}

function isWorse(one: ConversationAttempt, other: ConversationAttempt): boolean {
  return compareLists(fitnessOfFiles(one), fitnessOfFiles(other)) < 0;
}

/** Returns the point at which a run ended because the program waited, before any map, without printing a prompt. */
function silenceIn({ responder }: ConversationAttempt): AskedPrompt | undefined {
  const asked = responder?.stoppedAt;
  return asked?.prompt.isSilent && !asked.isAfterMap ? asked : undefined;
}

class Discovery {
  /** Attempts that failed. They are shown to staff if none succeeds. */
  readonly failures: ConversationAttempt[] = [];

  constructor(private readonly isFormFixed: boolean) {}

  /** `first` is the attempt in which every prompt got its first guess. */
  async search(first: ConversationAttempt): Promise<AnswerSearchResult> {
    const { setup, probe, responder, turns } = first;
    if (!responder) return this.allAtOnce(first, setup.transcript);
    // If the corners come before any map, the output after them is not only the area's, so give all the input
    // at once.
    if (turns.some(({ corners, isAfterMap }) => corners > 0 && !isAfterMap) && first.maps > 0)
      return this.allAtOnce(
        first,
        turns.map(({ template }) => template),
      );
    const silence = silenceIn(first);
    const early = silence && (await this.allAtOnce(first, setup.transcript));
    if (silence && early?.best.maps) {
      // The program may only have been waiting for one more line feed.
      const script = withReply(setup.script, silence.key, textReply(""));
      const nudged =
        early.best.area === "right" ? undefined : await tryAndCorrect({ ...setup, script }, probe);
      return nudged?.maps && !silenceIn(nudged) ? this.search(nudged) : early;
    }

    const found = await this.withFiles(first);
    if (found.maps > 0) return findAnswers(found, this.isFormFixed);
    const opened = this.isFormFixed
      ? first
      : await tryAndCorrect({ ...setup, form: allNameQuirks(setup) }, probe);
    const { best } = await findAnswers(opened, this.isFormFixed);
    if (best.maps === 0) return early ?? this.allAtOnce(first, setup.transcript);
    return findAnswers(this.isFormFixed ? best : await new FileSearch(best).find(), this.isFormFixed);
  }

  private async allAtOnce(
    { setup, probe }: ConversationAttempt,
    transcript: readonly string[] = [],
  ): Promise<AnswerSearchResult> {
    const start = await tryAllAtOnce(setup, probe, transcript);
    return { best: await findTranscript(start, this.isFormFixed), ties: [] };
  }

  private async withFiles(first: ConversationAttempt): Promise<ConversationAttempt> {
    if (hasReadFiles(first)) return first;
    // Some programs work only in a region of some size.
    const large =
      first.conversation.fault && (await tryAndCorrect(first.setup, firstProbe(LARGE_SIDE, FIRST_LIMIT)));
    const start = large ? betterAttempt(first, large, fitnessOfFiles) : first;
    if (this.isFormFixed) return start;
    const search = new FileSearch(start);
    const found = await search.find();
    this.failures.push(...search.attempts.values());
    return found;
  }
}

/** Makes the script that repeats an attempt's answers on any probe. */
async function scriptOf(attempt: ConversationAttempt): Promise<ReplyScript> {
  const { setup, probe, turns, conversation, responder } = attempt;
  const round = roundOf(attempt);
  const asked = [...turns, ...(responder?.stoppedAt?.reply.kind === "corners" ? [responder.stoppedAt] : [])];
  const replies = new Map(asked.toReversed().map(({ key, reply }) => [key, reply]));
  if (round.length === 0) return { ...setup.script, replies };
  const at = turns.findIndex(({ corners }) => corners > 0);
  const later = [...turns.slice(at + 1).map(({ printed }) => printed), conversation.rest].join("\n");
  const endsWithArea = !showsRegion(later, probe.plan, setup.settings);
  const hasPauses = turns.slice(0, at).some(({ isAfterMap }) => isAfterMap);
  const script = { ...setup.script, replies, round, hasPauses, endsWithArea };
  if (round.length === 1) return script;
  // Give only invalid numbers, to see after how many lines the program checks them.
  const outside = probe.plan.corners.map((value) => value + 2 * LARGE_SIDE);
  const refusal = await recordRun({ ...setup, script }, { ...probe, outside });
  return { ...script, checksAfter: refusal.responder?.corners.refusedAfter };
}

async function finalSetupOf(attempt: ConversationAttempt): Promise<ConversationSetup> {
  const { setup, turns, responder } = attempt;
  if (setup.isAllAtOnce) return setup;
  const script = await scriptOf({
    ...attempt,
    setup: { ...setup, script: { ...setup.script, listed: responder?.listed } },
  });
  return { ...setup, script, transcript: turns.map(({ template }) => template) };
}

/**
 * Finds the region size and the time limit that suit a program. The town is turned upside down, since a misread
 * last row or column may do no harm until homes grow there. If another form of the files then does better, that
 * form is returned.
 */
async function scaleOf(
  setup: ConversationSetup,
  first: ConversationAttempt,
  isFormFixed: boolean,
): Promise<{ scale: Scale; form: InputForm }> {
  const longRun = (side: number, form = setup.form): Promise<ConversationAttempt> =>
    tryOn({ ...setup, form }, upsideDown(firstProbe(side, USUAL_LIMIT)));
  let long = await longRun(LARGE_SIDE);
  if (isWorse(long, first)) {
    const own = first.probe.plan.grid.length === LARGE_SIDE ? long : await longRun(SMALL_SIDE);
    const withFormatFixed =
      isWorse(own, first) && !isFormFixed ? await new FileSearch(own).withFormatFixed(own) : own;
    long =
      withFormatFixed === own
        ? own
        : betterAttempt(
            await longRun(LARGE_SIDE, withFormatFixed.setup.form),
            withFormatFixed,
            fitnessOfFiles,
          );
  }
  const { changes, people, probe } = long;
  const isSlow = changes >= USUAL_LIMIT - 2 && people >= changes && people <= 3 * USUAL_LIMIT;
  const scale = isSlow
    ? { side: SMALL_SIDE, timeLimit: LONG_LIMIT }
    : { side: probe.plan.grid.length, timeLimit: USUAL_LIMIT };
  return { scale, form: long.setup.form };
}

function shown({ conversation, setup }: ConversationAttempt): ProbeRun {
  return { ...conversation.run, name: `tried: ${setup.form.join(" ") || "the handout's input"}` };
}

export function firstTown(): Probe {
  return firstProbe(SMALL_SIDE, FIRST_LIMIT);
}

/** The setup to start from, before anything is known about a program. */
export function firstSetup(
  program: Program,
  { settings, submission, template }: RubricOptions<RegionSettings>,
  form: InputForm,
): ConversationSetup {
  const transcript = firstTranscript(template);
  return {
    program,
    settings,
    hints: new FileHints(submission),
    form,
    template,
    transcript,
    script: EMPTY_SCRIPT,
  };
}

/** If the staff gave a form of input, no other is tried. */
export async function discover(
  program: Program,
  options: RubricOptions<RegionSettings>,
): Promise<DiscoveryResult | NotUnderstood> {
  const { form: given } = options;
  const parsed = parseForm(given ?? "");
  if (!parsed.ok) {
    const choices = [{ answer: HANDOUT_FORM, meaning: "The handout's own." }];
    return {
      question: { reason: parsed.error, text: "Which form of input does it take?", column: "form", choices },
      runs: [],
    };
  }
  const isFormFixed = given !== undefined;
  const first = await tryAndCorrect(firstSetup(program, options, parsed.value), firstTown());
  const discovery = new Discovery(isFormFixed);
  const answers = await discovery.search(first);
  const { best } = answers;
  if (best.maps === 0)
    return {
      question: questionOfNoMap(first, isFormFixed),
      runs: [...new Set([first, ...discovery.failures])].map(shown),
    };

  const settled = await finalSetupOf(best);
  const { scale, form } = await scaleOf(settled, best, isFormFixed);
  const { run } = best.conversation;
  const refused =
    !isFormFixed && form.length > 0 ? { ...first.conversation.run, name: "the handout's input" } : undefined;
  const inputProfile = {
    deviations: deviationsOf({ ...best, setup: { ...best.setup, form } }),
    shownBy: refused ?? run,
    doubts: await doubtsOf(answers, first.responder !== undefined),
  };
  return {
    setup: { ...settled, form, inputProfile },
    scale,
    town: best.probe,
    form: form.join(" ") || HANDOUT_FORM,
    template: settled.isAllAtOnce ? `${settled.transcript?.join("\n")}\n` : makeTemplate(best.turns),
    firstRuns: refused ? [run, refused] : [run],
  };
}
