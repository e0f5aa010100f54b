import { availableParallelism } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { counted, fileLabel, printable } from "@simplecity/engine";
import { BadInput, fs, writeOut } from "@simplecity/engine/node";
import { reportUnrun } from "@simplecity/grading/report";
import pMap from "p-map";
import { combined, type Override, readAdjustments } from "../class/adjustments.ts";
import { type Assessment, assess, type Course, filesOf } from "../class/assess.ts";
import { courseOf } from "../class/course.ts";
import { fillGradebook, type Gradebook, introduce, readGradebook } from "../class/gradebook.ts";
import { readGroups } from "../class/groups.ts";
import { isFinal, type Mark, markOf } from "../class/marks.ts";
import { checkTemplate } from "../class/own-input.ts";
import { progressOf } from "../class/progress.ts";
import { type RosterEntry, seatsOf } from "../class/register.ts";
import { ResultCache } from "../class/result-cache.ts";
import { writeResults } from "../class/results.ts";
import { findSubmissions, type Person, type Submission } from "../submissions/roster.ts";
import { mustWrite } from "../suite/folders.ts";
import { deadlineOf } from "../suite/manifest.ts";
import { loadSuite } from "../suite/suite.ts";
import type { BuildOptions } from "../vocabulary.ts";

interface GradeOptions extends BuildOptions {
  suite: string;
  out: string;
  groups?: string;
  adjust?: string;
  gradebook?: string;
  column?: string;
  idColumn?: string;
}

const GRADEBOOK = "gradebook.csv";

async function assessAll(
  course: Course,
  seats: readonly RosterEntry[],
  options: GradeOptions,
): Promise<{ done: Map<Submission, Assessment>; reused: number }> {
  const submissions = [...new Set(seats.flatMap((seat) => seat.submissions))];
  const memory = new ResultCache(join(options.out, ".graded"), course);
  const step = progressOf(submissions.length);
  let reused = 0;
  const assessOnce = async (submission: Submission): Promise<Assessment> => {
    const override: Override = combined(
      seats.filter((seat) => seat.submissions.includes(submission)).flatMap((seat) => seat.adjustments),
    );
    const files = await filesOf(course, submission.entries);
    if ("report" in files) return files;
    const key = memory.keyFor(files, override, JSON.stringify(submission.people));
    const known = memory.recall(key);
    if (known) reused++;
    const assessment = known ?? (await assess(course, files, override));
    if (!known) memory.keep(key, assessment);
    return assessment;
  };
  const pairs = await pMap(
    submissions,
    async (submission) => {
      return [submission, await assessOnce(submission).finally(step)] as const;
    },
    { concurrency: options.jobs ?? availableParallelism() },
  );
  memory.forgetUnused();
  return { done: new Map(pairs), reused };
}

function markFor(
  course: Course,
  { person, group, submissions, adjustments }: RosterEntry,
  done: ReadonlyMap<Submission, Assessment>,
): Mark {
  const adjustment = combined(adjustments);
  const deadline = deadlineOf(course.manifest);
  const marks = submissions.map((submission) =>
    markOf(person, done.get(submission) as Assessment, submission, adjustment, deadline),
  );
  const [mark] = marks.sort((a, b) => (b.score ?? -1) - (a.score ?? -1));
  if (!mark) {
    const none = markOf(
      person,
      {
        status: "needs-review",
        report: reportUnrun(course.suite, "build-error"),
        notes: ["Nobody in the group handed anything in."],
      },
      {},
      adjustment,
      deadline,
    );
    return { ...none, group, status: isFinal(none) ? none.status : "no-submission" };
  }
  if (marks.every(({ score }) => score === mark.score)) return { ...mark, group };
  const note = `The group handed in ${marks.length} submissions that score differently. The best is shown: remove the others, or set a score.`;
  return { ...mark, group, status: "needs-review", score: undefined, notes: [note, ...mark.notes] };
}

function fill(gradebook: Gradebook, marks: readonly Mark[], path: string): string[] {
  const { bytes, filled, unmatched, absent, untouched, replaced, capped } = fillGradebook(gradebook, marks);
  mustWrite(path, bytes);
  const list = (title: string, people: readonly Person[]): string[] =>
    people.length === 0
      ? []
      : [
          `${title}: ${people.map(({ name, ids }) => printable(ids[0] ? `${name} (${ids[0]})` : name)).join("; ")}`,
        ];
  return [
    `The gradebook has ${counted(filled, "new mark")}.`,
    ...list("Could not be matched to a row of the gradebook", unmatched),
    ...list("In the gradebook, with no submission", absent),
    ...list("Had another mark in the gradebook, now replaced", replaced),
    ...list("Above the maximum, and capped in the gradebook", capped),
    ...list("Excused or locked in the gradebook, and left so", untouched),
  ];
}

function summaryOf(marks: readonly Mark[], reused: number): string[] {
  const scores = marks.filter(isFinal).map(({ score = 0 }) => score);
  const mean =
    scores.length > 0
      ? ` The mean is ${(scores.reduce((a, b) => a + b) / scores.length).toFixed(1)} of ${marks[0]?.max}.`
      : "";
  const unbuilt = marks.filter(({ status }) => status === "build-error");
  const waiting = marks.filter((mark) => !isFinal(mark));
  return [
    `${scores.length} of ${counted(marks.length, "student")} have a mark.${mean}${reused > 0 ? ` ${counted(reused, "submission")} had not changed.` : ""}`,
    ...(unbuilt.length > 0
      ? [`Did not build, and so score 0: ${unbuilt.map(({ person }) => printable(person.name)).join("; ")}`]
      : []),
    ...(unbuilt.length > 1 && unbuilt.length === scores.length
      ? ["Nothing built at all. Check --skeleton and --build, and read one of the errors in feedback/."]
      : []),
    ...(waiting.length > 0 ? ["To look at:"] : []),
    ...waiting.map(
      ({ person, status, notes }) =>
        `  ${printable(person.name)}: ${status}. ${(status === "late-no-time" ? notes.at(-1) : notes[0]) ?? ""}`,
    ),
  ];
}

export async function grade(source: string, options: GradeOptions): Promise<void> {
  const { out, column } = options;
  if ((options.gradebook === undefined) !== (column === undefined))
    throw new BadInput("--gradebook and --column go together.");
  if (options.gradebook && resolve(options.gradebook) === resolve(out, GRADEBOOK)) {
    throw new BadInput(
      `The filled copy would replace ${fileLabel(options.gradebook)}. Move it, or choose another --out.`,
    );
  }
  // Everything that could be refused is read before anything slow begins.
  const suite = loadSuite(options.suite, options);
  const gradebook =
    options.gradebook && column ? readGradebook(options.gradebook, column, options.idColumn) : undefined;
  const adjustments = options.adjust ? readAdjustments(options.adjust) : [];
  const ours = [out, options.suite, options.skeleton ?? out].filter(
    (path) => resolve(dirname(path)) === resolve(source),
  );
  const submissions = await findSubmissions(
    source,
    ours.map((path) => basename(path)),
  );
  const groups = options.groups ? readGroups(options.groups) : [];
  if (gradebook)
    introduce(
      gradebook,
      submissions,
      groups.flatMap(({ members }) => members),
      adjustments.map(({ student }) => student),
    );
  const seats = seatsOf(submissions, groups, adjustments);
  // Proves, before the slow part, that the folder can be written to.
  mustWrite(join(out, ".graded", "started"), "");
  const course = courseOf(suite, options, [source, out]);
  for (const { input } of adjustments) if (input) checkTemplate(course.suite, input);

  const { done, reused } = await assessAll(course, seats, options);
  const marks = seats.map((seat) => markFor(course, seat, done));
  const remarks = gradebook ? fill(gradebook, marks, join(out, GRADEBOOK)) : [];
  if (!gradebook && fs.existsSync(join(out, GRADEBOOK)))
    remarks.push(`${GRADEBOOK} is from an earlier run. Give --gradebook again before uploading it.`);
  writeResults(out, suite.game, marks, remarks);
  const written = ["report.html", "grades.csv", ...(gradebook ? [GRADEBOOK] : []), "feedback/"].filter(
    (name) => fs.existsSync(join(out, name)),
  );
  writeOut(
    `${[...summaryOf(marks, reused), ...remarks, `In ${fileLabel(out)}: ${written.join(", ")}`].join("\n")}\n`,
  );
}
