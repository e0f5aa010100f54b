// Runs a program on one probe, and records what was printed and what was typed.
import { decodeText, decodeUtf8 } from "@simplecity/common/encoding";
import type { RegionSettings } from "@simplecity/engine/region/settings";
import type { ProbeRun } from "../../core/evidence.ts";
import type { Program } from "../../core/program.ts";
import type { Conversation, Manner } from "../conversation.ts";
import { fieldsOf } from "../plan.ts";
import type { Probe } from "../rubric/probes.ts";
import { filesFor, type Hints, type InputForm } from "./input-form.ts";
import { Typist } from "./typist.ts";

/** Enough for hundreds of steps, and little enough that a flood is soon stopped. */
const OUTPUT_BYTES = 600_000;

/** How to talk to one program. */
export interface Link {
  program: Program;
  settings: RegionSettings;
  hints: Hints;
  form: InputForm;
  template?: string;
  manner?: Manner;
}

export async function runProbe(link: Link, probe: Probe): Promise<Conversation> {
  return (await converse(link, probe)).conversation;
}

export async function converse(
  { program, settings, hints, form, template, manner }: Link,
  probe: Probe,
): Promise<{ conversation: Conversation; typist: Typist }> {
  const { plan, outside, wantsArea = false } = probe;
  const files = filesFor(settings, plan, form, hints);
  const args = form.includes("argument") ? [plan.config] : [];
  const typist = new Typist(plan, { form, wantsArea, outside, template });
  const outcome = await program({
    stdin: new Uint8Array(),
    files: new Map([...hints.data, ...files]),
    args,
    fields: fieldsOf(plan),
    answer: (printed) => typist.answer(printed),
    wanted: [],
    outputBytes: OUTPUT_BYTES,
    sanitize: false,
  });
  const exchanges = typist.exchanges.map(({ printed, typed, template: fields }) => ({
    printed,
    typed,
    corners: fields.match(/\{[xy]/g)?.length ?? 0,
  }));
  const rest = decodeUtf8(outcome.stdout.subarray(typist.bytesHeard));
  const fault = outcome.fault?.status === undefined ? outcome.fault : undefined;
  const run: ProbeRun = {
    name: probe.name,
    args,
    stdin: exchanges.map(({ typed }) => `${typed}\n`).join(""),
    files: Object.fromEntries([...files].map(([name, bytes]) => [name, decodeText(bytes)])),
    output: exchanges.map(({ printed, typed }) => `${printed}${typed}\n`).join("") + rest,
    fault: fault?.message,
  };
  const conversation = { probe, run, exchanges, rest, isLeftWaiting: typist.hasGivenUp, fault, manner };
  return { conversation, typist };
}
