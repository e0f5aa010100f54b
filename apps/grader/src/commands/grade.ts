import { availableParallelism } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { fileLabel, quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { writeOut } from "@simplecity/common/node/stdio";
import { type Assignment, loadAssignment } from "../assignment.ts";
import { checkCells } from "../class/check-cells.ts";
import { gradingContextOf } from "../class/context.ts";
import { mergedGroups } from "../class/enrol.ts";
import { gradeClass } from "../class/grade-class.ts";
import { addGradebookInfo, matchScoreFrom, teamsIn } from "../class/gradebook-info.ts";
import { importDownload } from "../class/import-download.ts";
import { openFolder } from "../class/open-folder.ts";
import { absentStudentsIn, resolveRows } from "../class/resolve-rows.ts";
import { CLASS_FILES, GRADEBOOK } from "../class/results-writer.ts";
import { summaryOf } from "../class/summary.ts";
import { TargetFinder } from "../class/targets.ts";
import { componentsOf, termsOf } from "../class/terms.ts";
import { mustRead } from "../files.ts";
import { readGradebook } from "../gradebooks/read.ts";
import { isFor } from "../marks/standing.ts";
import type { BuildOptions } from "../options.ts";
import { assignmentFiles, flagsFor } from "../record/assignment-files.ts";
import { EDITED_FOLDER, GeneratedFiles, makeRecordFolder } from "../record/generated-files.ts";
import { lockForGrading } from "../record/locks.ts";
import { type ClassRecord, RECORD_FOLDER, readRecord } from "../record/record-file.ts";
import { seedOfClass, withSeed } from "../record/seed.ts";
import { RecordStore } from "../record/store.ts";
import { inputsOf } from "../reports/class-files.ts";
import { feedbackText, ownFirst } from "../reports/feedback.ts";
import { readAdjustments } from "../sheets/adjustments.ts";
import { readGroups } from "../sheets/groups.ts";
import { findSubmissions } from "../submissions/find.ts";

interface GradeOptions extends BuildOptions {
  suite?: string;
  out: string;
  only?: string;
  revert?: boolean;
  groups?: string;
  adjust?: string;
  gradebook?: string;
  column?: string;
  idColumn?: string;
}

const OUR_FOLDERS = ["sources", "feedback", RECORD_FOLDER];

function checkFlags({ gradebook, column, out }: GradeOptions, source: string | undefined): void {
  if ((gradebook === undefined) !== (column === undefined))
    throw new BadInput("--gradebook and --column go together.");
  if (gradebook && resolve(gradebook) === resolve(out, GRADEBOOK))
    throw new BadInput(
      `The filled copy would replace ${fileLabel(gradebook)}. Move it, or choose another --out.`,
    );
  if (
    source !== undefined &&
    OUR_FOLDERS.some((name) => `${resolve(source)}/`.startsWith(`${resolve(out, name)}/`))
  )
    throw new BadInput(`The results would replace ${fileLabel(source)}. Choose another --out.`);
}

/** With no --game, --rules, --rubric or --suite, uses the assignment that the folder was last graded with. */
function assignmentFor(
  options: GradeOptions,
  store: RecordStore,
  record: ClassRecord | undefined,
): Assignment {
  const isGiven = (options.game ?? options.rules ?? options.rubric ?? options.suite) !== undefined;
  const kept = !isGiven && record?.assignment ? flagsFor(join(store.folder, record.assignment)) : {};
  return loadAssignment({ ...options, ...kept });
}

/** The names of the staff's files and the results, where those are in the folder of submissions. */
function notSubmissions(source: string, out: string, staffFiles: readonly string[]): string[] {
  const results = [...OUR_FOLDERS, EDITED_FOLDER, ...CLASS_FILES, GRADEBOOK, "seed.json"].map((name) =>
    resolve(out, name),
  );
  return [resolve(out), ...staffFiles, ...results]
    .filter((path) => dirname(path) === resolve(source))
    .map((path) => basename(path));
}

function joined(known: readonly string[] | undefined, paths: readonly (string | undefined)[]): string[] {
  return [...new Set([...(known ?? []), ...paths.flatMap((path) => (path ? resolve(path) : []))])];
}

export async function grade(source: string | undefined, options: GradeOptions): Promise<void> {
  const { out, column, idColumn } = options;
  const store = new RecordStore(out);
  // Everything that could be refused is read before anything slow begins.
  checkFlags(options, source);
  const found = readRecord(out);
  if (source === undefined && !found?.assignment)
    throw new BadInput(`Give the submissions to grade: ${fileLabel(out)} has none yet.`);
  const assignment = assignmentFor(options, store, found);
  const terms = termsOf(assignment);
  const exported =
    options.gradebook && column ? readGradebook(options.gradebook, column, idColumn) : undefined;
  const rows = options.adjust ? readAdjustments(options.adjust) : [];
  for (const { cells, where } of rows) checkCells(assignment, cells, where);
  const givenGroups = options.groups ? readGroups(options.groups, componentsOf(assignment)) : [];

  const { record: earlier, remarks } = await openFolder(out, store);
  // A milestone's column must not be filled with the final marks.
  const kept = earlier?.terms.scheme === terms.scheme ? earlier.gradebook : undefined;
  const gradebook =
    exported ?? (kept && readGradebook(join(store.folder, kept.file), kept.column, kept.idColumn));
  if (!exported && earlier?.gradebook)
    remarks.push(
      kept
        ? `${GRADEBOOK} fills ${quote(kept.column)}, from the export that an earlier run was given.`
        : `There is no ${GRADEBOOK} now, since ${quote(earlier.gradebook.column)} was for another rubric. Give --gradebook and --column again.`,
    );
  const listed = mergedGroups(earlier?.groups ?? [], givenGroups);
  const given = [...assignment.secrets, options.skeleton, options.adjust, options.gradebook, options.groups];
  const secrets = {
    files: joined(earlier?.secrets.files, given),
    downloads: joined(earlier?.secrets.downloads, [source]),
  };
  const submissions =
    source === undefined
      ? []
      : await findSubmissions(
          source,
          notSubmissions(source, out, secrets.files),
          matchScoreFrom(gradebook, listed),
        );
  const takesTeams = gradebook?.isWorksheet && listed.every(({ isFromWorksheet }) => isFromWorksheet);
  const groups = takesTeams ? mergedGroups(listed, teamsIn(gradebook, submissions)) : listed;
  addGradebookInfo(gradebook, submissions, groups);
  new GeneratedFiles(out).checkFree([...CLASS_FILES, ...(gradebook ? [GRADEBOOK] : [])]);
  const unseeded = gradingContextOf(assignment, options, [...secrets.files, ...secrets.downloads, out]);

  lockForGrading(out);
  const record = readRecord(out);
  if (record?.assignment !== earlier?.assignment)
    throw new BadInput(`Another run has just written to ${fileLabel(out)}. Run this again.`);
  makeRecordFolder(out);
  const context = { ...unseeded, assignment: withSeed(assignment, () => seedOfClass(out)) };
  const download = {
    source,
    submissions,
    groups,
    gradebook,
    isFreshExport: exported !== undefined,
    revert: options.revert ?? false,
  };
  const { enrolment, remarks: arrived } = await importDownload(download, record, { context, store, terms });
  enrolment.students.push(...absentStudentsIn(rows, enrolment.students, gradebook));
  const placed = resolveRows(rows, enrolment.students);
  const only =
    options.only === undefined
      ? undefined
      : new TargetFinder(enrolment.students).find({ where: "--only", student: options.only });
  if (options.only !== undefined && !only)
    throw new BadInput(`--only names ${quote(options.only)}, who is not in this class.`);

  const graded = await gradeClass({
    ...{ out, store, context, enrolment, only, rows: placed },
    concurrency: options.jobs ?? availableParallelism(),
    settings: {
      terms,
      secrets,
      groups,
      assignment: store.saveAssignment(assignmentFiles(assignment, options, context.skeleton)),
      gradebook:
        options.gradebook && column
          ? { file: store.saveGradebook(mustRead(options.gradebook)), column, idColumn }
          : kept,
    },
    remarks: [...remarks, ...arrived],
  });

  const tried = graded.marks.filter(({ student }) => only && isFor(only, student)).slice(0, 1);
  const written = ["report.html", "grades.csv", ...(gradebook ? [GRADEBOOK] : []), "feedback/", "sources/"];
  const lines = [
    ...tried.map((mark) => feedbackText(ownFirst(mark), inputsOf(mark, join(out, "feedback")), true)),
    ...summaryOf(only ? tried : graded.marks, only ? 0 : graded.reused, out),
    ...graded.remarks,
    `In ${fileLabel(out)}: ${written.join(", ")}`,
  ];
  writeOut(`${lines.join("\n")}\n`);
}
