// Reads the results that release 0.1 wrote in a folder.
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { decodeText } from "@simplecity/common/encoding";
import { fs } from "@simplecity/common/node/fs";
import { doubtAboutMark } from "@simplecity/grading/core/evidence";
import type { Report } from "@simplecity/grading/report";
import * as z from "zod/mini";
import { isFolder, mustRead } from "../files.ts";
import type { Assessment } from "../marks/assessment.ts";

/** Notes that `markOf` adds. They are dropped here so that they do not appear twice. */
const MARKING_NOTE = /^(The staff (set|added|took off) |Handed in .* late, |Marked late, with no time)/;

const resultsSchema = z.strictObject({
  game: z.string(),
  isolated: z.boolean(),
  students: z
    .array(
      z.looseObject({
        student: z.string(),
        ids: z.array(z.string()),
        group: z.optional(z.string()),
        status: z.string(),
        score: z.nullable(z.number()),
        earned: z.number(),
        max: z.number(),
        minutesLate: z.number(),
        penalty: z.number(),
        points: z.number(),
        comment: z.string(),
        notes: z.array(z.string()),
        cases: z.array(z.unknown()),
      }),
    )
    .check(z.minLength(1)),
});
export const pageSchema = z.object({
  sheet: z.array(z.record(z.string(), z.string())),
  students: z.array(z.object({ rows: z.array(z.number()) })),
});
const heldSchema = z.object({
  hold: z.object({ reason: z.string() }),
  report: z.object({ score: z.number() }),
});

export type OldResults = z.infer<typeof resultsSchema>;
export type ResultRow = OldResults["students"][number];

/** Undefined for a file that is missing, or is not what release 0.1 wrote. */
export function parsed<Value>(
  schema: z.ZodMiniType<Value>,
  read: () => string | undefined,
): Value | undefined {
  try {
    return schema.parse(JSON.parse(read() ?? ""));
  } catch {
    return undefined;
  }
}

export function reportOf(game: string, row: ResultRow): Report {
  const { max, mistakes, diagnosis, minimal, rules, input, cases } = row as unknown as Report;
  return { game, score: row.earned, max, mistakes, diagnosis, minimal, rules, input, cases };
}

export function assessmentOf(game: string, row: ResultRow): Assessment {
  const report = reportOf(game, row);
  const isHeld = !["graded", "build-error"].includes(row.status);
  const [reason = "", ...notes] = (isHeld ? row.notes : ["", ...row.notes]).filter(
    (note) => !MARKING_NOTE.test(note),
  );
  const wasMarked =
    report.rules?.some(({ verdict }) => verdict !== "unjudged") ??
    report.cases.some(({ verdict }) => verdict !== "build-error" && verdict !== "grader-error");
  if (row.status === "grader-error")
    return { status: row.status, report, wasMarked, notes, machineFault: reason };
  const status = row.status === "build-error" ? row.status : "graded";
  return {
    status,
    report,
    wasMarked,
    notes,
    wasFinal: !isHeld,
    doubts: isHeld ? [doubtAboutMark(reason)] : [],
  };
}

/** Without report.html, a student's results still show what the staff gave them. */
export function cellsShownBy(game: string, row: ResultRow): Record<string, string> {
  const awards = reportOf(game, row).rules?.flatMap(({ id, score, byStaff }) =>
    byStaff ? `${id}=${score.toFixed(4)}` : [],
  );
  return {
    student: row.student,
    award: awards?.join(" ") ?? "",
    points: row.points === 0 ? "" : row.points.toFixed(4),
    score: row.notes.includes("The staff set this score.") ? (row.score ?? 0).toFixed(4) : "",
    comment: row.comment,
  };
}

/** The reasons for which marks were held. For a mark that staff accepted, only release 0.1's cache still has them. */
export function heldReasons(out: string): { reason: string; score: number }[] {
  const folder = join(out, ".graded");
  return (isFolder(folder) ? fs.readdirSync(folder) : []).flatMap((name) => {
    const read = (): string => gunzipSync(mustRead(join(folder, name))).toString();
    const held = name.endsWith(".assessment.gz") ? parsed(heldSchema, read) : undefined;
    return held ? { reason: held.hold.reason, score: held.report.score } : [];
  });
}

export function resultsIn(out: string): OldResults | undefined {
  return parsed(resultsSchema, () => decodeText(mustRead(join(out, "results.json"))));
}

export function isFromRelease01(out: string): boolean {
  return resultsIn(out) !== undefined;
}
