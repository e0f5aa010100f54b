// `npm run fuzz -- [--seconds N] [--seed N] [PARSER...]`. Exits 1 if it finds anything.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { grouped, MEGABYTE } from "@simplecity/common/numbers";
import type { Finding, Job } from "./runner.ts";
import { TARGETS } from "./targets.ts";

const HEAP_MB = 256;
/** Typed arrays lie outside the heap. */
const RESIDENT_MB = 768;
const HANG_MS = 10_000;
const FINDINGS = join(tmpdir(), "simplecity-findings");

/** Runs until a time, or until an input stops the thread, which is then a finding. */
async function run(job: Job, until: number, note: (finding: Finding) => void): Promise<void> {
  const worker = new Worker(new URL("./runner.mjs", import.meta.url), {
    workerData: job,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  let fault: string | undefined;
  worker.on("message", note).on("error", (error) => {
    fault = error.message;
  });
  for (let tried = 0, since = Date.now(); !fault && Date.now() < until; await sleep(100)) {
    if (Atomics.load(job.counts, 0) !== tried) [tried, since] = [Atomics.load(job.counts, 0), Date.now()];
    if (Date.now() - since > HANG_MS) fault = "an input took too long";
    if (process.memoryUsage.rss() > RESIDENT_MB * MEGABYTE) fault = "the process passed its memory cap";
  }
  await worker.terminate();
  if (fault) note({ fault, input: job.current.slice(0, job.counts[2]) });
}

async function fuzz(name: string, seconds: number, seed: number): Promise<number> {
  const scratch = mkdtempSync(join(tmpdir(), "simplecity-fuzz-"));
  const until = Date.now() + seconds * 1000;
  const counts = new Int32Array(new SharedArrayBuffer(12));
  const current = new Uint8Array(new SharedArrayBuffer(MEGABYTE));
  const found = new Map<string, { path: string; length: number }>();
  const note = ({ fault, input }: Finding): void => {
    const kind = fault.replace(/".*"|\d+/g, "");
    const known = found.get(kind);
    if (known && known.length <= input.length) return;
    const path = known?.path ?? join(FINDINGS, `${name}-${found.size + 1}`);
    mkdirSync(FINDINGS, { recursive: true });
    writeFileSync(path, input);
    found.set(kind, { path, length: input.length });
    if (!known) console.error(`${path}: ${fault}`);
  };
  for (let round = 0; Date.now() < until; round++)
    await run({ name, seed: seed + round, scratch, counts, current }, until, note);
  rmSync(scratch, { recursive: true });
  console.log(
    `${name}: ${grouped(counts[0] ?? 0)} inputs in ${seconds} s, ${grouped(counts[1] ?? 0)} outcomes, ${found.size} findings`,
  );
  return found.size;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: "string", default: "600" }, seed: { type: "string", default: "1" } },
});
if (
  !positionals.every((name) => Object.hasOwn(TARGETS, name)) ||
  !/^\d+ \d+$/.test(`${values.seconds} ${values.seed}`)
) {
  console.error(`Give --seconds and --seed whole numbers, and any of: ${Object.keys(TARGETS).join(", ")}.`);
  process.exit(2);
}
for (const name of positionals.length > 0 ? positionals : Object.keys(TARGETS))
  if ((await fuzz(name, Number(values.seconds), Number(values.seed))) > 0) process.exitCode = 1;
