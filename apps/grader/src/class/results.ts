// Writes a class's results to its folder.
import { join } from "node:path";
import { printable } from "@simplecity/engine";
import { fs } from "@simplecity/engine/node";
import { forStudents } from "@simplecity/grading/report";
import { classPage } from "../reports/class-page.ts";
import { jsonText } from "../reports/formats.ts";
import { textReport } from "../reports/text.ts";
import { mustWrite } from "../suite/folders.ts";
import { isFinal, type Mark } from "./marks.ts";
import { csvText } from "./sheet.ts";

function feedbackFor(mark: Mark): string {
  const { person, score, max, comment, notes, report, status } = mark;
  const verdict = isFinal(mark)
    ? `Mark: ${score} / ${max}`
    : "There is no mark yet: the staff will look at this submission.";
  const wasRun =
    report.cases.some(({ verdict }) => verdict !== "build-error") &&
    (isFinal(mark) || status === "late-no-time");
  return [
    printable(person.name),
    verdict,
    ...notes,
    ...(comment ? [`Comment: ${comment}`] : []),
    wasRun ? `\n${textReport(forStudents(report), "first")}` : "",
  ].join("\n");
}

/** Safe on any file system, and different for each student even where case is ignored. */
function feedbackNames(marks: readonly Mark[]): string[] {
  const taken = new Set<string>();
  return marks.map(({ person }) => {
    const base =
      [person.name, ...person.ids.slice(0, 1)]
        .join("_")
        .replace(/[^\p{L}\p{N}_-]+/gu, "_")
        .replace(/^[_-]+|_+$/g, "")
        .slice(0, 60) || "student";
    let name = base;
    for (let count = 2; taken.has(name.toLowerCase()); count++) name = `${base}-${count}`;
    taken.add(name.toLowerCase());
    return `${name}.txt`;
  });
}

export function writeResults(
  folder: string,
  game: string,
  marks: readonly Mark[],
  remarks: readonly string[],
): void {
  const names = feedbackNames(marks);
  const feedback = join(folder, "feedback");
  fs.mkdirSync(feedback, { recursive: true });
  for (const [i, mark] of marks.entries())
    fs.writeFileSync(join(feedback, names[i] ?? ""), feedbackFor(mark));

  // Feedback from an earlier run could be handed to someone who no longer has that mark.
  for (const name of fs.readdirSync(feedback))
    if (name.endsWith(".txt") && !names.includes(name)) fs.rmSync(join(feedback, name));

  const heading = [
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
  const rows = marks.map((mark, i) => [
    ...[
      printable(mark.person.name),
      mark.score,
      mark.max,
      mark.status,
      printable(mark.person.ids[0] ?? ""),
      printable(mark.group ?? ""),
    ],
    ...[
      mark.report.score,
      mark.minutesLate,
      mark.penalty,
      mark.points,
      mark.report.mistakes?.join(" "),
      mark.comment,
    ],
    ...[mark.notes.map((note) => note.split("\n").slice(0, 2).join(" ")).join(" "), `feedback/${names[i]}`],
  ]);
  mustWrite(join(folder, "grades.csv"), csvText([heading, ...rows]));

  const students = marks.map(
    ({ person, report: { score: earned, game: _, ...report }, score = null, ...rest }) => ({
      ...{ student: person.name, ids: person.ids, score, earned },
      ...rest,
      ...report,
    }),
  );
  mustWrite(join(folder, "results.json"), jsonText({ game, students }));
  mustWrite(join(folder, "report.html"), classPage(game, marks, remarks));
}
