// Makes a record of a folder that release 0.1 wrote, which has only results. Its report.html holds the staff's sheet.
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { decodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { fs } from "@simplecity/common/node/fs";
import { doubtOfTheMark } from "@simplecity/grading/core/evidence";
import type { Report } from "@simplecity/grading/report";
import * as z from "zod/mini";
import type { Assessment } from "../marks/assessment.ts";
import { Marker } from "../marks/class-marks.ts";
import { aboutOf, type Decision, type Student } from "../marks/class-state.ts";
import { LASTING_COLUMNS } from "../marks/columns.ts";
import { aboutLateness } from "../marks/questions.ts";
import { isSameName } from "../people/directory.ts";
import { hashOf } from "../record/hash.ts";
import { OwnFiles } from "../record/own-files.ts";
import type { ClassRecord, KeptHandIn } from "../record/record-file.ts";
import { schemeOf } from "../record/scheme.ts";
import type { Store } from "../record/store.ts";
import { sheetRow } from "../sheets/adjustments.ts";
import { SOURCE } from "../submissions/kinds.ts";
import { isFolder, mustRead, readFolder, writeFolder } from "../suite/folders.ts";
import { namer, submissionId } from "./enrol.ts";

const COPY = "release-0.1";
/** The notes that marking adds, and will add again. */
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
const pageSchema = z.object({
  sheet: z.array(z.record(z.string(), z.string())),
  students: z.array(z.object({ rows: z.array(z.number()) })),
});
const heldSchema = z.object({
  hold: z.object({ reason: z.string() }),
  report: z.object({ score: z.number() }),
});

type Results = z.infer<typeof resultsSchema>;
type Row = Results["students"][number];

/** Undefined for a file that is missing, or is not what release 0.1 wrote. */
function parsed<Value>(schema: z.ZodMiniType<Value>, read: () => string | undefined): Value | undefined {
  try {
    return schema.parse(JSON.parse(read() ?? ""));
  } catch {
    return undefined;
  }
}

function reportOf(game: string, row: Row): Report {
  const { max, mistakes, diagnosis, minimal, rules, input, cases } = row as unknown as Report;
  return { game, score: row.earned, max, mistakes, diagnosis, minimal, rules, input, cases };
}

function assessmentOf(game: string, row: Row): Assessment {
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
  return { status, report, wasMarked, notes, doubts: isHeld ? [doubtOfTheMark(reason)] : [] };
}

/** Without report.html, a student's results still show what the staff gave them. */
function cellsShownBy(game: string, row: Row): Record<string, string> {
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

/** The reasons that an accepted mark may have been held for, which only the results that it cached still give. */
function heldReasons(out: string): { reason: string; score: number }[] {
  const folder = join(out, ".graded");
  return (isFolder(folder) ? fs.readdirSync(folder) : []).flatMap((name) => {
    const read = (): string => gunzipSync(mustRead(join(folder, name))).toString();
    const held = name.endsWith(".assessment.gz") ? parsed(heldSchema, read) : undefined;
    return held ? { reason: held.hold.reason, score: held.report.score } : [];
  });
}

function decisionsOf(out: string, { game, students: rows }: Results, record: ClassRecord): Decision[] {
  const html = (): string => decodeText(mustRead(join(out, "report.html")));
  const page = parsed(
    pageSchema,
    () => /<script type="application\/json" id="data">(.*?)<\/script>/s.exec(html())?.[1],
  );
  const held = heldReasons(out);
  const decisions = (page?.sheet ?? rows.map((row) => cellsShownBy(game, row))).flatMap((values, i) => {
    const own = page ? page.students.findIndex((student) => student.rows.includes(i)) : i;
    const place =
      own >= 0 ? own : rows.findIndex(({ group }) => group && isSameName(group, values.student ?? ""));
    const student = record.students[place];
    const whom = !student
      ? { waitingFor: values.student }
      : own >= 0
        ? { students: [student.key] }
        : { group: student.group };
    const row = rows[place];
    const reasons = [
      ...held.flatMap(({ reason, score }) => (score === row?.earned ? reason : [])),
      ...(row?.notes.some((note) => note.startsWith("Marked late")) ? [aboutLateness(0).reason] : []),
    ];
    return Object.entries(values).flatMap(([heading, text]) => {
      try {
        return sheetRow(`The earlier sheet's row for ${values.student}`, { student: "-", [heading]: text })
          .cells.filter(({ column }) => student || column === "extension")
          .map((cell) => ({
            ...cell,
            ...whom,
            ...(student && !LASTING_COLUMNS.includes(cell.column) && { about: aboutOf(record, student) }),
            ...(cell.column === "accept" && { reasons }),
          }));
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        record.remarks.push(`${error.message} It was not taken over: decide it again.`);
        return [];
      }
    });
  });
  // A score then took the place of any points, wherever they stood.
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

/** Staff may have edited any of its files, so all are copied before the grader takes them for its own. */
function takeOver(out: string, store: Store, keys: readonly string[], folders: readonly string[]): void {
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
  new OwnFiles(out).adopt(paths);
}

/** The folder in sources/ of each row's submission, which is named for a student, or for their group. */
function folderOf(out: string, members: readonly Student[]): string | undefined {
  const there = isFolder(join(out, "sources")) ? fs.readdirSync(join(out, "sources")) : [];
  const group = members[0]?.group;
  const isOwn = (name: string): boolean =>
    members.some(
      ({ key, person }) =>
        name === key || person.ids.some((id) => name.endsWith(`_${id}`)) || isSameName(name, person.name),
    );
  return (
    there.find((name) => members.some(({ key }) => key === name)) ??
    there.find(
      (name) =>
        group !== undefined && [name, name.replace(/_\d+$/, "")].some((each) => isSameName(each, group)),
    ) ??
    there.find(isOwn)
  );
}

function resultsIn(out: string): Results | undefined {
  return parsed(resultsSchema, () => decodeText(mustRead(join(out, "results.json"))));
}

export function isFromRelease01(out: string): boolean {
  return resultsIn(out) !== undefined;
}

/** The caller has the folder locked, and saves the record. */
export function recordOfRelease01(out: string, store: Store): ClassRecord {
  const results = resultsIn(out) as Results;
  const { game, isolated, students: rows } = results;
  const first = reportOf(game, rows[0] as Row);
  const scheme = schemeOf(game, first.max, first);
  const keyFor = namer([]);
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
    secrets: [],
    groups: [],
    students,
    submissions: {},
  };
  const folderFor = namer([]);
  const awards = (student: Student): number =>
    reportOf(game, rows[students.indexOf(student)] as Row).rules?.filter(({ byStaff }) => byStaff).length ??
    0;
  for (const student of students) {
    const members = students.filter(
      (each) => each === student || (each.group !== undefined && each.group === student.group),
    );
    if (members[0] !== student) continue;
    if (student.group !== undefined)
      record.groups.push({ name: student.group, members: members.map(({ person }) => person) });
    // The group's own result is that of the member to whom the staff awarded least.
    const row = rows[
      students.indexOf(members.toSorted((a, b) => awards(a) - awards(b))[0] as Student)
    ] as Row;
    if (row.status === "no-submission") continue;
    const found = folderOf(out, members);
    const folder = folderFor({ name: found ?? student.key, ids: [] });
    const files = [...(found ? readFolder(join(out, "sources", found)) : [])].filter(([path]) =>
      SOURCE.test(path),
    );
    const sources = store.keepFiles(new Map(files));
    const named = { source: `${COPY}/${folder}`, digest: hashOf(`${folder} ${sources}`) };
    const details = { buildLog: "", runs: [], slots: [] };
    const handIn: KeptHandIn = {
      ...named,
      people: [student.person],
      folder,
      sources,
      hasOnlySources: true,
      lateness: { minutes: row.minutesLate, penalty: row.penalty },
      givenFor: scheme,
      ranUnder: { scheme, override: "" },
      result: store.keepResult(named.digest, { assessment: assessmentOf(game, row), details }).result,
    };
    record.submissions[submissionId(named)] = handIn;
    for (const member of members) member.submissions = [submissionId(named)];
  }
  record.decisions = decisionsOf(out, results, record);
  const marker = new Marker({ ...record, assessments: {} });
  for (const student of students)
    for (const id of student.submissions)
      (record.submissions[id] as KeptHandIn).ranUnder.override = JSON.stringify(marker.overrideFor(student));
  takeOver(
    out,
    store,
    students.map(({ key }) => key),
    Object.values(record.submissions).map(({ folder }) => folder),
  );
  record.remarks.push(
    `The results of release 0.1 were taken over, with the staff's decisions. A copy is in ${fileLabel(join(store.folder, COPY))}.`,
  );
  return record;
}
