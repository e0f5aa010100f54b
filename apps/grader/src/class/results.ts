// Writes a class's results to its folder. Each file is written whole or not at all.
import { dirname, join, posix } from "node:path";
import { decodeText, encodeText } from "@simplecity/common/encoding";
import { printable } from "@simplecity/common/escaping";
import { fs } from "@simplecity/common/node/fs";
import type { Folder } from "@simplecity/engine/dialogues";
import type { Mark } from "../marks/marks.ts";
import type { Person } from "../people/person.ts";
import { classPage } from "../reports/class-page.ts";
import { ANY_PROGRAM, faultFiles, type InputsPlace } from "../reports/fault-inputs.ts";
import { feedbackText } from "../reports/feedback.ts";
import { feedbackPage } from "../reports/feedback-page.ts";
import { jsonText, withoutPictures } from "../reports/formats.ts";
import { csvText } from "../sheets/sheet.ts";
import { arrange, differsFrom } from "../submissions/arrange.ts";
import { SOURCE } from "../submissions/kinds.ts";
import type { Submission } from "../submissions/roster.ts";
import { isFolder, mustWrite, readFolder, writeFolder } from "../suite/folders.ts";
import type { ClassResults } from "./class-results.ts";
import type { Course } from "./course.ts";
import type { RosterEntry } from "./register.ts";

const HEADING = [
  "student",
  "score",
  "max",
  "status",
  "id",
  "group",
  "earned",
  "minutes_late",
  "penalty",
  "adjustment",
  "mistakes",
  "comment",
  "notes",
  "feedback",
];

/** Safe on any file system, and different for each even where case is ignored. */
function fileNames(people: readonly Pick<Person, "name" | "ids">[]): string[] {
  const taken = new Set<string>();
  return people.map(({ name: own, ids }) => {
    const base =
      [own, ...ids.slice(0, 1)]
        .join("_")
        .replace(/[^\p{L}\p{N}_-]+/gu, "_")
        .replace(/^[_-]+|_+$/g, "")
        .slice(0, 60) || "student";
    let name = base;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${base}-${count}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

function allNotes({ hold, notes, staffNotes = [] }: Mark): string[] {
  return [...(hold ? [hold.reason] : []), ...notes, ...staffNotes];
}

function csvRow(mark: Mark, feedback: string): (string | number | undefined)[] {
  const { person, score, max, status, group = "", report, minutesLate, penalty, points, comment } = mark;
  const notes = allNotes(mark).map((note) => note.split("\n").slice(0, 2).join(" "));
  const who = [printable(person.name), score, max, status, printable(person.ids[0] ?? ""), printable(group)];
  return [
    ...who,
    report.score,
    minutesLate,
    penalty,
    points,
    report.mistakes?.join(" "),
    comment,
    notes.join(" "),
    `feedback/${feedback}.txt`,
  ];
}

function jsonRow(mark: Mark): object {
  const { person, score = null, status, group, minutesLate, penalty, points, comment, provisional } = mark;
  const { score: earned, game: _, ...report } = withoutPictures(mark.report);
  return {
    student: person.name,
    ids: person.ids,
    score,
    earned,
    status,
    provisional,
    question: mark.hold?.questions[0],
    minutesLate,
    penalty,
    points,
    comment,
    notes: allNotes(mark),
    group,
    ...report,
  };
}

/** What an earlier run left could be handed to someone who no longer has that mark, or be taken for a student's work. */
function removeOthers(folder: string, isOurs: (name: string) => boolean, kept: ReadonlySet<string>): void {
  for (const name of isFolder(folder) ? fs.readdirSync(folder) : [])
    if (isOurs(name) && !kept.has(name)) fs.rmSync(join(folder, name), { recursive: true, force: true });
}

export class ResultWriter {
  private readonly feedbackNames: Map<Person, string>;
  private readonly sourceNames: Map<Submission, string>;

  constructor(
    private readonly out: string,
    private readonly roster: readonly RosterEntry[],
  ) {
    const names = fileNames(roster.map(({ person }) => person));
    this.feedbackNames = new Map(roster.map(({ person }, i) => [person, names[i] as string]));
    const submissions = [...new Set(roster.flatMap((entry) => entry.submissions))];
    const folders = fileNames(submissions.map(({ people }) => people[0] as Person));
    this.sourceNames = new Map(submissions.map((submission, i) => [submission, folders[i] as string]));
  }

  /** A student's own sources, in UTF-8 and without what the skeleton gave them, as a similarity checker wants them. */
  keepSources(submission: Submission, own: Folder, { skeleton, assignment }: Course): void {
    const { files, taken } = arrange(own, skeleton, assignment.manifest.submit);
    const isOwn = (path: string): boolean => differsFrom(skeleton, path, files.get(path) as Uint8Array);
    const paths = taken.filter((path) => SOURCE.test(posix.basename(path)) && isOwn(path));
    const inUtf8 = (path: string): Uint8Array => encodeText(decodeText(files.get(path) as Uint8Array));
    this.replaceFolder(this.sourcesOf(submission), new Map(paths.map((path) => [path, inUtf8(path)])));
  }

  /** Where the inputs that show a student's faults are, for a reader who reaches feedback/ by the path `from`. */
  inputsOf(mark: Mark, from: string): InputsPlace {
    return { folder: join(from, this.nameOf(mark)), program: ANY_PROGRAM };
  }

  write(results: ClassResults): void {
    const { out } = this;
    const { game, marks, isolated, works } = results;
    this.writeFeedback(marks);
    removeOthers(join(out, "sources"), () => true, new Set(this.sourceNames.values()));
    mustWrite(
      join(out, "grades.csv"),
      csvText([HEADING, ...marks.map((mark) => csvRow(mark, this.nameOf(mark)))]),
    );
    mustWrite(join(out, "results.json"), jsonText({ game, isolated, students: marks.map(jsonRow) }));
    const page = classPage(results, this.roster, (mark) => {
      const { submission } = mark;
      return {
        feedback: `feedback/${this.nameOf(mark)}.html`,
        inputs: this.inputsOf(mark, "feedback"),
        ...(submission && {
          details: works.get(submission)?.details(),
          sources: readFolder(this.sourcesOf(submission)),
          folder: `sources/${this.sourceNames.get(submission)}`,
        }),
      };
    });
    mustWrite(join(out, "report.html"), page);
  }

  private writeFeedback(marks: readonly Mark[]): void {
    const folder = join(this.out, "feedback");
    const kept = new Set<string>();
    for (const mark of marks) {
      const name = this.nameOf(mark);
      const inputs = faultFiles(mark.report);
      // The text goes first, since it is what tells a later run that the folder is the grader's.
      mustWrite(join(folder, `${name}.txt`), feedbackText(mark, this.inputsOf(mark, ".")));
      mustWrite(join(folder, `${name}.html`), feedbackPage(mark, this.inputsOf(mark, ".")));
      kept.add(`${name}.txt`).add(`${name}.html`);
      if (inputs.size === 0) continue;
      this.replaceFolder(join(folder, name), inputs);
      kept.add(name);
    }
    removeOthers(folder, (name) => fs.existsSync(join(folder, `${name}.txt`)), kept);
    removeOthers(folder, (name) => /\.(txt|html)$/.test(name), kept);
  }

  private replaceFolder(folder: string, files: Folder): void {
    const draft = join(this.out, ".graded", "draft");
    fs.rmSync(draft, { recursive: true, force: true });
    writeFolder(draft, files);
    fs.mkdirSync(dirname(folder), { recursive: true });
    fs.rmSync(folder, { recursive: true, force: true });
    fs.renameSync(draft, folder);
  }

  private nameOf({ person }: Mark): string {
    return this.feedbackNames.get(person) as string;
  }

  private sourcesOf(submission: Submission): string {
    return join(this.out, "sources", this.sourceNames.get(submission) as string);
  }
}
