import { availableParallelism } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { fileLabel, quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { fs } from "@simplecity/common/node/fs";
import { writeOut } from "@simplecity/common/node/stdio";
import { counted } from "@simplecity/common/phrases";
import { gameOf, loadAssignment } from "../assignment.ts";
import { assessClass, type Work } from "../class/assess-class.ts";
import { courseOf } from "../class/course.ts";
import { familiarityFrom, introduce } from "../class/introduce.ts";
import { claimFolder } from "../class/out-folder.ts";
import { checkAdjustments } from "../class/own-input.ts";
import { entriesNamed, rosterOf } from "../class/register.ts";
import { ResultWriter } from "../class/results.ts";
import { seeded, seedOfClass } from "../class/seed.ts";
import { deadlineRemarks, summaryOf } from "../class/summary.ts";
import { markFor } from "../marks/marks.ts";
import { feedbackText } from "../reports/feedback.ts";
import { combined, readAdjustments } from "../sheets/adjustments.ts";
import { fillGradebook } from "../sheets/fill-gradebook.ts";
import { readGradebook } from "../sheets/gradebook.ts";
import { gradebookRemarks } from "../sheets/gradebook-remarks.ts";
import { readGroups } from "../sheets/groups.ts";
import { findSubmissions } from "../submissions/roster.ts";
import { mustWrite } from "../suite/folders.ts";
import { deadlineOf } from "../suite/manifest.ts";
import type { BuildOptions } from "../vocabulary.ts";

interface GradeOptions extends BuildOptions {
  suite?: string;
  out: string;
  only?: string;
  groups?: string;
  adjust?: string;
  gradebook?: string;
  column?: string;
  idColumn?: string;
}

const GRADEBOOK = "gradebook.csv";

function checkFlags({ gradebook, column, out }: GradeOptions, source: string): void {
  if ((gradebook === undefined) !== (column === undefined))
    throw new BadInput("--gradebook and --column go together.");
  if (gradebook && resolve(gradebook) === resolve(out, GRADEBOOK))
    throw new BadInput(
      `The filled copy would replace ${fileLabel(gradebook)}. Move it, or choose another --out.`,
    );
  if (["sources", "feedback"].some((name) => `${resolve(source)}/`.startsWith(`${resolve(out, name)}/`)))
    throw new BadInput(`The results would replace ${fileLabel(source)}. Choose another --out.`);
}

export async function grade(source: string, options: GradeOptions): Promise<void> {
  const { out, column } = options;
  // Everything that could be refused is read before anything slow begins.
  checkFlags(options, source);
  const assignment = loadAssignment(options);
  const gradebook =
    options.gradebook && column ? readGradebook(options.gradebook, column, options.idColumn) : undefined;
  const adjustments = options.adjust ? readAdjustments(options.adjust) : [];
  checkAdjustments(assignment, adjustments);
  const ours = [out, options.suite ?? out, options.skeleton ?? out].filter(
    (path) => resolve(dirname(path)) === resolve(source),
  );
  const listedGroups = options.groups ? readGroups(options.groups) : [];
  const submissions = await findSubmissions(
    source,
    ours.map((path) => basename(path)),
    familiarityFrom(gradebook, listedGroups),
  );
  const groups = introduce(gradebook, submissions, listedGroups, adjustments);
  const roster = rosterOf(submissions, groups, adjustments);
  const chosen = options.only === undefined ? undefined : entriesNamed(roster, options.only);
  if (chosen?.length === 0)
    throw new BadInput(`--only names ${quote(options.only ?? "")}, who is not in this class.`);
  claimFolder(out);
  const course = courseOf(
    seeded(assignment, () => seedOfClass(out)),
    options,
    [source, out],
  );

  const writer = new ResultWriter(out, roster);
  const { works, reused } = await assessClass(course, roster, {
    out,
    jobs: options.jobs ?? availableParallelism(),
    only: chosen && new Set(chosen.flatMap((entry) => entry.submissions)),
    onFiles: (submission, files) => writer.keepSources(submission, files, course),
  });
  const deadline = deadlineOf(assignment.manifest);
  const assessed = roster.filter((entry) => entry.submissions.every((submission) => works.has(submission)));
  const marks = assessed.map((entry) =>
    markFor(assignment, entry, (submission) => (works.get(submission) as Work).assessment, deadline),
  );
  const untimed = assessed.flatMap((entry) =>
    combined(entry.adjustments).handedIn === undefined
      ? entry.submissions.filter(({ handedIn }) => handedIn === undefined)
      : [],
  );
  const remarks = deadline ? deadlineRemarks(new Set(untimed).size) : [];
  if (assessed.length < roster.length)
    remarks.push(
      `${counted(roster.length - assessed.length, "student")} not graded yet, and left out. Grade again without --only.`,
    );
  if (gradebook) {
    const filled = fillGradebook(gradebook, marks);
    mustWrite(join(out, GRADEBOOK), filled.bytes);
    remarks.push(...gradebookRemarks(filled));
  } else if (fs.existsSync(join(out, GRADEBOOK)))
    remarks.push(`${GRADEBOOK} is from an earlier run. Give --gradebook again before uploading it.`);
  const isolated = course.building.sandbox.prefix.length > 0;
  writer.write({ game: gameOf(assignment).game, marks, remarks, isolated, adjustments, works });

  const written = ["report.html", "grades.csv", ...(gradebook ? [GRADEBOOK] : []), "feedback/", "sources/"];
  const tried = marks.filter(({ person }) => chosen?.some((entry) => entry.person === person)).slice(0, 1);
  const lines = [
    ...tried.map((mark) => feedbackText(mark, writer.inputsOf(mark, join(out, "feedback")), true)),
    ...summaryOf(chosen ? tried : marks, chosen ? 0 : reused),
    ...remarks,
  ];
  writeOut(`${[...lines, `In ${fileLabel(out)}: ${written.join(", ")}`].join("\n")}\n`);
}
