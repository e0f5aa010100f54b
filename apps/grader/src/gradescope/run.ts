// Grades the one submission of a Gradescope container.
import { join } from "node:path";
import { decodeText } from "@simplecity/common/encoding";
import { parseJson, validate } from "@simplecity/common/json";
import { orRefuse } from "@simplecity/common/node/command";
import { fs } from "@simplecity/common/node/fs";
import { writeErr } from "@simplecity/common/node/stdio";
import { MEGABYTE } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import { scoreText } from "@simplecity/grading/advice";
import { forStudents } from "@simplecity/grading/report";
import { HAND_MARKED } from "@simplecity/grading/rubric-file";
import * as z from "zod/mini";
import { loadAssignment } from "../assignment.ts";
import { assess, unpackFailureAssessment, unpackSubmission } from "../class/assess.ts";
import { gradingContextOf } from "../class/context.ts";
import { mustRead, mustWrite } from "../files.ts";
import { type Hold, type Mark, markOf } from "../marks/marks.ts";
import { parseTime } from "../marks/times.ts";
import { flagsFor } from "../record/assignment-files.ts";
import { feedbackText } from "../reports/feedback.ts";
import { jsonText } from "../reports/formats.ts";
import { gradescopeResults } from "../reports/gradescope.ts";
import { holdLines } from "../reports/question.ts";
import { folderEntries } from "../submissions/entries.ts";
import { deadlineOf } from "../suite/deadline.ts";

/** Gradescope gives 0 and shows nothing after ten minutes, so no run is started after this many seconds. */
const DEFAULT_TOTAL_SECONDS = 480;

const dates = z.nullish(z.object({ due_date: z.nullish(z.string()) }));
const metadataSchema = z.object({
  created_at: z.nullish(z.string()),
  assignment: dates,
  users: z.nullish(z.array(z.object({ assignment: dates }))),
});

/** When it was handed in, and when it was due for these students, extensions included. */
function timesOf(path: string): { handedIn?: number; due?: number } {
  if (!fs.existsSync(path)) return {};
  const json = orRefuse(parseJson(decodeText(mustRead(path, 64 * MEGABYTE))), path);
  const { created_at, assignment, users } = orRefuse(validate(metadataSchema, json), path);
  const own = (users ?? []).flatMap((user) => parseTime(user.assignment?.due_date ?? "") ?? []);
  return {
    handedIn: parseTime(created_at ?? ""),
    due: own.length > 0 ? Math.max(...own) : parseTime(assignment?.due_date ?? ""),
  };
}

function heldLines({ status, provisional, max }: Mark, hold: Hold): string[] {
  if (provisional === undefined) return [`${status}.`, ...holdLines(hold)];
  return [
    `${status}. It would get ${scoreText(provisional)} of ${scoreText(max)}.`,
    ...holdLines(hold),
    "Gradescope takes no sheet: give the score there, or export the submission and run grade on it with --adjust SHEET.",
  ];
}

export async function runOnGradescope(root: string): Promise<void> {
  const source = join(root, "source");
  const results = join(root, "results");
  fs.mkdirSync(results, { recursive: true });
  fs.rmSync(join(results, "results.json"), { force: true });
  // Where there is no isolation, the student's code runs as another user, who must not get into these.
  for (const folder of [source, results]) fs.chmodSync(folder, 0o700);

  const assignment = loadAssignment(flagsFor(source));
  const { manifest } = assignment;
  const context = {
    ...gradingContextOf(assignment, { allowUnisolated: true }, [root]),
    stopAt: 1000 * (manifest.limits?.totalTimeout ?? DEFAULT_TOTAL_SECONDS),
  };
  const files = await unpackSubmission(
    context,
    folderEntries(root, ["submission"]).map((entry) => ({ ...entry, parts: entry.parts.slice(1) })),
  );
  const assessment =
    "message" in files
      ? unpackFailureAssessment(context, files)
      : (await assess(context, files, {})).assessment;
  const { handedIn, due } = timesOf(join(root, "submission_metadata.json"));
  const policy = deadlineOf(manifest);
  const deadline = policy && { ...policy, due: due ?? policy.due };
  // Staff mark their own items in Gradescope itself.
  const rules = assessment.report.rules?.filter(({ component }) => component !== HAND_MARKED);
  const mark = markOf(
    { name: "", ids: [] },
    { ...assessment, report: { ...assessment.report, rules } },
    { handedIn },
    {},
    deadline,
  );
  if (mark.hold) {
    // With no results, Gradescope shows this as the autograder's failure, and not as a score. Staff see these lines.
    writeErr(`${heldLines(mark, mark.hold).join("\n")}\n${feedbackText(mark, undefined, true)}`);
    process.exitCode = 3;
    return;
  }
  // The penalty is capped at the score, so showing it could reveal the result of hidden cases.
  const hasHidden = mark.report.cases.some(({ hidden }) => hidden);
  const late = mark.minutesLate > 0 ? [`Handed in ${counted(mark.minutesLate, "minute")} late.`] : [];
  const notes = hasHidden ? [...assessment.notes, ...late] : mark.notes;
  mustWrite(
    join(results, "results.json"),
    jsonText(gradescopeResults(forStudents(mark.report), mark.score, notes, mark.wasMarked)),
  );
}
