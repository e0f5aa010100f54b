// Finds out what input a program takes, by trying a small town until its map comes back and its area is answered.

import type { RegionSettings } from "@simplecity/engine/region/settings";
import type { ProbeRun } from "../../core/evidence.ts";
import type { Program } from "../../core/program.ts";
import type { NotUnderstood, RubricOptions } from "../../core/rubric.ts";
import type { Conversation, Manner } from "../conversation.ts";
import { type Glance, glance } from "../read/glance.ts";
import { turned } from "../rubric/layouts.ts";
import { firstProbe, LARGE_SIDE, type Probe, type Scale, SMALL_SIDE } from "../rubric/probes.ts";
import { departuresOf, HANDOUT_FORM, Hints, type InputForm, parseForm } from "./input-form.ts";
import { converse, type Link } from "./run-probe.ts";
import type { Typist } from "./typist.ts";

type Trace = Conversation & Glance & { typist: Typist };

async function runProbe(link: Link, probe: Probe): Promise<Trace> {
  const { conversation, typist } = await converse(link, probe);
  return { ...conversation, ...glance(conversation, link.settings), typist };
}

/** Below 10, so that it is read rightly by a program that reads one digit. */
const FIRST_LIMIT = 6;
const USUAL_LIMIT = 40;
/** For a program that grows one cell a step. */
const LONG_LIMIT = 400;

const FILE_FORMS: readonly InputForm[] = [
  [],
  ["no-final-newline"],
  ["crlf-config"],
  ["bare"],
  ["spaced"],
  ["trailing-comma"],
  ["crlf"],
  ["layout-typed"],
  ["lower-case"],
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

/** It printed its map without a flaw, grew for several steps, and ended well. */
const BEST = 15;

/** How well a program did on the first probe. 0 is that its map never came back. */
function meritOf({ maps, changes, isFlawless, fault, typist }: Trace): number {
  if (maps === 0) return 0;
  const hasEnded = !fault || typist.corners.typed.length > 0;
  return (
    1 + 6 * Number(changes > 0) + 4 * Number(changes > 1) + 2 * Number(hasEnded) + 2 * Number(isFlawless)
  );
}

interface Try {
  form: InputForm;
  trace: Trace;
  merit: number;
}

export interface Understood {
  link: Link;
  scale: Scale;
  /** In words that the sheet's `form` column accepts. */
  form: string;
  /** What was typed, as the sheet's `input` column would have it. */
  template?: string;
  firstRuns: ProbeRun[];
}

class Search {
  readonly tries: Try[] = [];

  constructor(private readonly link: Link) {}

  async attempt(form: InputForm): Promise<Try> {
    const known = this.tries.find((each) => String(each.form) === String(form));
    if (known) return known;
    const link = { ...this.link, form };
    const probe = firstProbe(SMALL_SIDE, FIRST_LIMIT);
    const trace = await runProbe(link, probe);
    // A misread last row or column may do no harm until homes grow there.
    const upsideDown = {
      ...probe,
      wantsArea: false,
      plan: { ...probe.plan, grid: turned(probe.plan.grid, 3) },
    };
    const merit = meritOf(trace) === BEST ? BEST + meritOf(await runProbe(link, upsideDown)) : meritOf(trace);
    this.tries.push({ form, trace, merit });
    return { form, trace, merit };
  }

  /** Every way to the files' names is opened at once. What the program does not need is then taken away. */
  async fileForm(): Promise<Try> {
    const { fixedNames, ownConfig } = this.link.hints;
    const anyName = ["argument", "adds-extension", ...fixedNames];
    const ownForms = ownConfig ? [[`like=${ownConfig}`], [`like=${ownConfig}`, "no-final-newline"]] : [];
    let best = await this.attempt([]);
    for (const form of [...FILE_FORMS, ...ownForms]) {
      if (best.merit === 2 * BEST) break;
      // A program that reads its files already may take an argument for something else.
      const next = await this.attempt(
        (this.tries[0] as Try).merit > 0 ? [...form, ...fixedNames] : [...form, ...anyName],
      );
      if (next.merit > best.merit) best = next;
    }
    for (const habit of best.merit > 0 ? best.form.toReversed() : []) {
      const without = await this.attempt(best.form.filter((each) => each !== habit));
      if (without.merit >= best.merit) best = without;
    }
    return best;
  }

  /** An order is guessed only where the prompts name no axis: a program that calls its row x is wrong, not different. */
  async cornerForm(start: Try): Promise<Try> {
    const { corners, exchanges = [] } = start.trace.typist ?? {};
    if (!corners?.typed.length) return start;
    const prompts = exchanges.flatMap(({ topic, prompt }) => (topic === "corner" ? prompt : [])).join(" ");
    const separators = corners.isGrouped ? [[], ["x,y"], ["x,y,x,y"], ["(x,y)"]] : [[]];
    const orders = corners.isNamed ? [[]] : [[], ["yxyx"], ["xxyy"]];
    const bases = /\b1\s*(-|to|and|\.\.)\s*\d|\b1.(based|indexed)|(at|from) 1\b/i.test(prompts)
      ? [["from-1"], []]
      : [[]];
    const merit = ({ trace }: Try): number => (trace.area === "right" ? 3 : Number(trace.area !== "none"));
    let best = start;
    for (const habits of separators.flatMap((a) =>
      orders.flatMap((b) => bases.map((c) => [...a, ...b, ...c])),
    )) {
      if (merit(best) === 3) break;
      const next = await this.attempt([...start.form, ...habits]);
      if (merit(next) > merit(best)) best = next;
    }
    return best;
  }
}

async function scaleOf(link: Link, first: Trace): Promise<Scale> {
  const large = await runProbe(link, firstProbe(LARGE_SIDE, USUAL_LIMIT));
  const side = meritOf(large) >= meritOf(first) ? LARGE_SIDE : SMALL_SIDE;
  const long = side === LARGE_SIDE ? large : await runProbe(link, firstProbe(side, USUAL_LIMIT));
  const people = long.people;
  const isSlow = long.changes >= USUAL_LIMIT - 2 && people >= long.changes && people <= 3 * USUAL_LIMIT;
  return isSlow ? { side: SMALL_SIDE, timeLimit: LONG_LIMIT } : { side, timeLimit: USUAL_LIMIT };
}

function notUnderstood(reason: string, runs: ProbeRun[]): NotUnderstood {
  return { question: { reason, text: "What should be typed?", column: "input", choices: [] }, runs };
}

/** A form that the staff gave is the only one tried. */
export async function discover(
  program: Program,
  options: RubricOptions<RegionSettings>,
): Promise<Understood | NotUnderstood> {
  const given = parseForm(options.form ?? "");
  if (!given.ok) return notUnderstood(given.error, []);
  const isFixed = options.form !== undefined;
  const { settings, template } = options;
  const start: Link = {
    program,
    settings,
    hints: new Hints(options.submission),
    form: given.value,
    template,
  };
  const search = new Search(start);
  const found = isFixed ? await search.attempt(start.form) : await search.fileForm();
  if (found.merit === 0)
    return notUnderstood(
      "The program never printed the region that it was given.",
      search.tries.map(({ trace }) => trace.run),
    );
  const { form, trace } = isFixed ? found : await search.cornerForm(found);
  const refused = search.tries.find((each) => each.form.length === 0 && each.trace !== trace)?.trace.run;
  const departures: Manner["departures"] = departuresOf(form).map((text) => ({
    part: "the files' form",
    text,
  }));
  if (trace.typist.exchanges.some(({ topic }) => topic === "other"))
    departures.push({ part: "no questions of its own", text: "asks questions of its own" });
  const link = { ...start, form, manner: { departures, shownBy: refused ?? trace.run, doubts: [] } };
  return {
    link,
    scale: await scaleOf(link, trace),
    form: form.join(" ") || HANDOUT_FORM,
    template: trace.typist.exchanges.map((exchange) => `${exchange.template}\n`).join(""),
    firstRuns: refused ? [trace.run, refused] : [trace.run],
  };
}
