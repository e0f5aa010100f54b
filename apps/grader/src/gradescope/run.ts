// Grades the one submission of a Gradescope container.
import { join } from "node:path";
import { decodeText, MEGABYTE, parseJson, validate } from "@simplecity/engine";
import { fs, orRefuse, writeErr } from "@simplecity/engine/node";
import { forStudents } from "@simplecity/grading/report";
import * as z from "zod/mini";
import { assess, filesOf } from "../class/assess.ts";
import { courseOf } from "../class/course.ts";
import { markOf } from "../class/marks.ts";
import { parseTime } from "../class/times.ts";
import { jsonText } from "../reports/formats.ts";
import { gradescopeResults } from "../reports/gradescope.ts";
import { textReport } from "../reports/text.ts";
import { folderEntries } from "../submissions/entries.ts";
import { mustRead, mustWrite } from "../suite/folders.ts";
import { deadlineOf } from "../suite/manifest.ts";
import { loadSuite } from "../suite/suite.ts";

/** Overrunning Gradescope's own ten minutes scores 0 and shows nothing, so the last case starts well before. */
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

export async function runOnGradescope(root: string): Promise<void> {
  const [source, results] = [join(root, "source"), join(root, "results")];
  fs.mkdirSync(results, { recursive: true });
  fs.rmSync(join(results, "results.json"), { force: true });
  // Where there is no isolation, the student's code runs as another user, who must not get into these.
  for (const folder of [source, results]) fs.chmodSync(folder, 0o700);

  const suite = loadSuite(join(source, "suite"), {});
  const course = {
    ...courseOf(suite, {}, [root]),
    stopAt: 1000 * (suite.manifest.limits?.totalTimeout ?? DEFAULT_TOTAL_SECONDS),
  };
  const files = await filesOf(
    course,
    folderEntries(root, ["submission"]).map((entry) => ({ ...entry, parts: entry.parts.slice(1) })),
  );
  const assessment = "report" in files ? files : await assess(course, files, {});
  if (assessment.status === "grader-error") {
    // With no results, Gradescope shows this as the autograder's failure, and not as a zero.
    writeErr(`${assessment.notes.join("\n")}\n${textReport(assessment.report)}`);
    process.exitCode = 3;
    return;
  }
  const { handedIn, due } = timesOf(join(root, "submission_metadata.json"));
  const policy = deadlineOf(suite.manifest);
  const deadline = policy && { ...policy, due: due ?? policy.due };
  const mark = markOf({ name: "", ids: [] }, { ...assessment, status: "graded" }, { handedIn }, {}, deadline);
  mustWrite(
    join(results, "results.json"),
    jsonText(gradescopeResults(forStudents(mark.report), mark.score, mark.notes)),
  );
}
