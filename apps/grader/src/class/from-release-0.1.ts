// Makes a record of a folder that release 0.1 wrote, which has only results. Its report.html holds the staff's sheet.

import { join } from "node:path";
import { decodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { fs } from "@simplecity/common/node/fs";
import { isFolder, mustRead, readFolder, writeFolder } from "../files.ts";
import { NO_DETAILS } from "../marks/assessment.ts";
import { Marker } from "../marks/class-marks.ts";
import { type Decision, runConditions, type Student, scopeOf } from "../marks/class-state.ts";
import { PERMANENT_COLUMNS } from "../marks/columns.ts";
import { latenessQuestion } from "../marks/questions.ts";
import { isLooseName } from "../people/names.ts";
import { GeneratedFiles } from "../record/generated-files.ts";
import { hashOf } from "../record/hash.ts";
import type { ClassRecord, StoredSubmission } from "../record/record-file.ts";
import { schemeOf } from "../record/scheme.ts";
import type { RecordStore } from "../record/store.ts";
import { sheetRow } from "../sheets/adjustments.ts";
import { SOURCE } from "../submissions/file-types.ts";
import { fileNamer, submissionId } from "./enrol.ts";
import {
  assessmentOf,
  cellsShownBy,
  heldReasons,
  type OldResults,
  pageSchema,
  parsed,
  type ResultRow,
  reportOf,
  resultsIn,
} from "./release-0.1-files.ts";

const COPY = "release-0.1";

function decisionsOf(out: string, { game, students: rows }: OldResults, record: ClassRecord): Decision[] {
  const html = (): string => decodeText(mustRead(join(out, "report.html")));
  const page = parsed(
    pageSchema,
    () => /<script type="application\/json" id="data">(.*?)<\/script>/s.exec(html())?.[1],
  );
  const held = heldReasons(out);
  const decisions = (page?.sheet ?? rows.map((row) => cellsShownBy(game, row))).flatMap((values, i) => {
    const own = page ? page.students.findIndex((student) => student.rows.includes(i)) : i;
    const place =
      own >= 0 ? own : rows.findIndex(({ group }) => group && isLooseName(group, values.student ?? ""));
    const student = record.students[place];
    const target = !student
      ? { waitingFor: values.student }
      : own >= 0
        ? { students: [student.key] }
        : { group: student.group };
    const row = rows[place];
    const reasons = [
      ...held.flatMap(({ reason, score }) => (score === row?.earned ? reason : [])),
      ...(row?.notes.some((note) => note.startsWith("Marked late")) ? [latenessQuestion(0).reason] : []),
    ];
    return Object.entries(values).flatMap(([heading, text]) => {
      try {
        return sheetRow(`The earlier sheet's row for ${values.student}`, { student: "-", [heading]: text })
          .cells.filter(({ column }) => student || column === "extension")
          .map((cell) => ({
            ...cell,
            ...target,
            ...(student && !PERMANENT_COLUMNS.includes(cell.column) && { about: scopeOf(record, student) }),
            ...(cell.column === "accept" && { reasons }),
          }));
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        record.remarks.push(`${error.message} It was not taken over: decide it again.`);
        return [];
      }
    });
  });
  // In release 0.1, a score replaced all points, whichever row came first.
  return decisions
    .sort((a, b) => Number(a.column === "score") - Number(b.column === "score"))
    .map((decision, i) => ({
      id: i + 1,
      ...decision,
      from: "sheet",
      at: new Date().toISOString(),
      revision: 1,
    }));
}

/** Backs up the old results, which staff may have edited, and then lists them as the grader's own files. */
function takeOver(
  out: string,
  store: RecordStore,
  keys: readonly string[],
  folders: readonly string[],
): void {
  const paths = [
    ...["grades.csv", "results.json", "report.html", "gradebook.csv"],
    ...keys.flatMap((key) => [`feedback/${key}.txt`, `feedback/${key}.html`]),
    ...folders.flatMap((folder) =>
      [...readFolder(join(out, "sources", folder)).keys()].flatMap((path) =>
        SOURCE.test(path) ? `sources/${folder}/${path}` : [],
      ),
    ),
  ].filter((path) => fs.existsSync(join(out, path)));
  writeFolder(join(store.folder, COPY), new Map(paths.map((path) => [path, mustRead(join(out, path))])));
  new GeneratedFiles(out).adopt(paths);
}

/** The folders in sources/ of these students' submissions, each named for one of them or for their group. */
function foldersOf(there: readonly string[], members: readonly Student[]): string[] {
  const group = members[0]?.group;
  const own = there.filter(
    (name) =>
      members.some(({ key }) => key === name) ||
      (group !== undefined && [name, name.replace(/_\d+$/, "")].some((each) => isLooseName(each, group))),
  );
  const isLikely = (name: string): boolean =>
    members.some(
      ({ person }) => person.ids.some((id) => name.endsWith(`_${id}`)) || isLooseName(name, person.name),
    );
  return group === undefined ? own : [...new Set([...own, ...there.filter(isLikely)])];
}

/** Finds who shares a submission: a group, or a Gradescope team, whose other members have its result but no folder. */
function teamsOf(
  students: readonly Student[],
  { game, students: rows }: OldResults,
  there: readonly string[],
): Student[][] {
  const teams: Student[][] = [];
  const verdictsOf = (row: ResultRow): string => {
    const { rules, cases } = reportOf(game, row);
    return JSON.stringify([
      row.status === "build-error",
      rules?.map(({ verdict, evidence }) => [verdict, evidence]),
      cases,
    ]);
  };
  for (const [i, student] of students.entries()) {
    const last = teams.at(-1);
    const isMate =
      last?.[0] &&
      last[0].group === undefined &&
      there.includes(last[0].key) &&
      !there.includes(student.key) &&
      verdictsOf(rows[i] as ResultRow) === verdictsOf(rows[i - 1] as ResultRow);
    const team =
      student.group === undefined ? isMate && last : teams.find(([first]) => first?.group === student.group);
    if (team) team.push(student);
    else teams.push([student]);
  }
  return teams;
}

/** The caller has the folder locked, and saves the record. */
export function recordOfRelease01(out: string, store: RecordStore): ClassRecord {
  const results = resultsIn(out) as OldResults;
  const { game, isolated, students: rows } = results;
  const first = reportOf(game, rows[0] as ResultRow);
  const scheme = schemeOf(game, first.max, first);
  const keyFor = fileNamer([]);
  const students = rows.map(({ student: name, ids, group }): Student => {
    const person = { name, ids };
    return { key: keyFor(person), person, group, submissions: [], earlier: [] };
  });
  const terms = { game, scheme, title: game, max: first.max, ownShare: 0, credit: {}, partMarks: false };
  const record: ClassRecord = {
    revision: 1,
    terms,
    isolated,
    remarks: [],
    decisions: [],
    secrets: { files: [], downloads: [] },
    groups: [],
    students,
    submissions: {},
  };
  const folderFor = fileNamer([]);
  const awards = (student: Student): number =>
    reportOf(game, rows[students.indexOf(student)] as ResultRow).rules?.filter(({ byStaff }) => byStaff)
      .length ?? 0;
  const there = isFolder(join(out, "sources")) ? fs.readdirSync(join(out, "sources")) : [];
  const teams = teamsOf(students, results, there);
  for (const members of teams) {
    const student = members[0] as Student;
    if (student.group !== undefined)
      record.groups.push({ name: student.group, members: members.map(({ person }) => person) });
    // The group's own result is that of the member to whom the staff awarded least.
    const row = rows[
      students.indexOf(members.toSorted((a, b) => awards(a) - awards(b))[0] as Student)
    ] as ResultRow;
    if (row.status === "no-submission") continue;
    const [found] = foldersOf(there, members);
    const folder = folderFor({ name: found ?? student.key, ids: [] });
    const files = [...(found ? readFolder(join(out, "sources", found)) : [])].filter(([path]) =>
      SOURCE.test(path),
    );
    const sources = store.saveFiles(new Map(files));
    const named = { source: `${COPY}/${folder}`, digest: hashOf(`${folder} ${sources}`) };
    const submission: StoredSubmission = {
      ...named,
      download: "",
      people: (student.group === undefined ? members : [student]).map(({ person }) => person),
      folder,
      sources,
      hasOnlySources: true,
      lateness: { minutes: row.minutesLate, penalty: row.penalty },
      givenFor: scheme,
      result: store.saveResult(named.digest, { assessment: assessmentOf(game, row), details: NO_DETAILS })
        .result,
    };
    record.submissions[submissionId(named)] = submission;
    for (const member of members) member.submissions = [submissionId(named)];
  }
  record.decisions = decisionsOf(out, results, record);
  const marker = new Marker({ ...record, assessments: {} });
  for (const student of students)
    for (const id of student.submissions)
      (record.submissions[id] as StoredSubmission).ranUnder = runConditions(
        scheme,
        marker.overrideFor(student),
      );
  if (fs.existsSync(join(out, "gradebook.csv")))
    record.remarks.push(
      "Its gradebook.csv held the whole export, and is now only in that copy. Give --gradebook again for one to upload.",
    );
  takeOver(
    out,
    store,
    students.map(({ key }) => key),
    teams.flatMap((members) => foldersOf(there, members)),
  );
  record.remarks.unshift(
    `The results of release 0.1 were taken over, with the staff's decisions. A copy is in ${fileLabel(join(store.folder, COPY))}.`,
  );
  return record;
}
