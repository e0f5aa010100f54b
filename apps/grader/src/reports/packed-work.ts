// As much of one submission's work as fits in its share of report.html.
import { gzipSync } from "node:zlib";
import type { ProbeRun } from "@simplecity/grading/core/evidence";
import { cutLine } from "@simplecity/grading/visible";
import type { Work } from "../review/contract.ts";
import type { ShownWork } from "../review/report-file.ts";

export interface PackedWork {
  /** Empty if nothing fits. */
  blob: string;
  isCut: boolean;
}

/** Limits on the runs that no rule or question cites, the characters in each text, and the characters in all sources. */
interface SizeLimits {
  otherRuns: number;
  text: number;
  sources: number;
}

/** The first that fits is used. */
const SIZE_LIMITS: readonly SizeLimits[] = [
  { otherRuns: 400, text: 41_000, sources: 400_000 },
  { otherRuns: 6, text: 6000, sources: 100_000 },
  { otherRuns: 3, text: 2000, sources: 0 },
  { otherRuns: 0, text: 0, sources: 0 },
];
const MOST_SOURCES = 200;

/** Chooses the runs that rules and questions cite, and a few others, starting with the first run and any that crashed. */
function runsToShow({ assessment: { report, doubts = [] }, runs }: Work, limits: SizeLimits): Set<number> {
  if (limits.text === 0) return new Set();
  const cited = [
    ...doubts.flatMap(({ question }) => question.run ?? []),
    ...(report.rules ?? []).flatMap(({ run }) => run?.index ?? []),
  ];
  const all = runs.map((_, i) => i);
  const others = new Set([...all.slice(0, 1), ...all.filter((i) => runs[i]?.fault), ...all]);
  return new Set([...cited, ...[...others].slice(0, limits.otherRuns)]);
}

function fitted(work: Work, limits: SizeLimits): ShownWork {
  let isCut = false;
  const cut = (text: string, most = limits.text): string => {
    isCut ||= text.length > most;
    return cutLine(text, most);
  };
  const shown = runsToShow(work, limits);
  const runs = work.runs.map((run, i): ProbeRun => {
    if (!shown.has(i)) return { name: run.name, args: [], stdin: "", files: {}, output: "" };
    const files = Object.fromEntries(Object.entries(run.files).map(([name, text]) => [name, cut(text)]));
    return { ...run, files, stdin: cut(run.stdin), output: cut(run.output) };
  });
  let left = limits.sources;
  const sources = work.sources.slice(0, MOST_SOURCES).flatMap(({ path, text }) => {
    const most = left;
    left -= text.length;
    return most > 0 ? { path, text: cut(text, most) } : [];
  });
  const slots = work.slots.map((slot) => ({
    ...slot,
    places: slot.places.filter(({ run }) => shown.has(run)),
  }));
  const buildLog = cut(work.buildLog);
  const leftOut = {
    runs: runs.flatMap((_, i) => (shown.has(i) ? [] : i)),
    sources: work.sources.length - sources.length,
  };
  const isWhole = !isCut && leftOut.runs.length === 0 && leftOut.sources === 0;
  return isWhole ? work : { ...work, runs, sources, slots, buildLog, leftOut };
}

export function packWork(work: Work, bytes: number): PackedWork {
  for (const limits of SIZE_LIMITS) {
    const shown = fitted(work, limits);
    const blob = gzipSync(JSON.stringify(shown)).toString("base64");
    if (blob.length <= bytes) return { blob, isCut: shown.leftOut !== undefined };
  }
  return { blob: "", isCut: true };
}
