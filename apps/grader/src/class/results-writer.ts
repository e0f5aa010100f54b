// Keeps a folder's marks, feedback and report in step with its record. Its methods are called with the folder locked.

import { join } from "node:path";
import { fileLabel } from "@simplecity/common/escaping";
import { inFolder } from "../files.ts";
import { fillGradebook } from "../gradebooks/fill.ts";
import { type Gradebook, readGradebook } from "../gradebooks/read.ts";
import { gradebookRemarks } from "../gradebooks/remarks.ts";
import type { StudentMark } from "../marks/class-marks.ts";
import { type FileContents, GeneratedFiles } from "../record/generated-files.ts";
import type { LoadedClass, RecordStore } from "../record/store.ts";
import { feedbackFiles, gradesSheet, resultsJson } from "../reports/class-files.ts";
import { ReportWriter } from "../reports/class-page.ts";
import type { Work } from "../review/contract.ts";
import { viewOf, workOf } from "./class-view.ts";

export const GRADEBOOK = "gradebook.csv";
export const CLASS_FILES = ["grades.csv", "results.json", "report.html"];

/** Files to write. Any other generated file for which `isReplaced` is true is removed. */
export interface FileBatch {
  files: FileContents;
  isReplaced(path: string): boolean;
}

function notWithdrawn(marks: readonly StudentMark[]): StudentMark[] {
  return marks.filter(({ isWithdrawn }) => !isWithdrawn);
}

export class ResultsWriter {
  /** Messages from the last time that the gradebook was filled. */
  gradebookRemarks: string[] = [];
  private readonly report = new ReportWriter();
  private gradebook?: { settings: string; read: Gradebook };

  constructor(
    private readonly out: string,
    private readonly store: RecordStore,
  ) {}

  /** grades.csv and the gradebook, with the feedback of those whose marks have `changed`. */
  marks(state: LoadedClass, marks: readonly StudentMark[], changed: readonly StudentMark[]): FileBatch {
    const files = new Map(notWithdrawn(changed).flatMap(feedbackFiles));
    files.set("grades.csv", gradesSheet(notWithdrawn(marks)));
    const gradebook = this.gradebookOf(state);
    const filled = gradebook && fillGradebook(gradebook, notWithdrawn(marks));
    if (filled) files.set(GRADEBOOK, filled.bytes);
    this.gradebookRemarks = filled ? gradebookRemarks(filled) : [];
    const keys = new Set(changed.map(({ student }) => student.key));
    return {
      files,
      isReplaced: (path) => path === GRADEBOOK || keys.has(/^feedback\/([^./]+)/.exec(path)?.[1] ?? ""),
    };
  }

  /** results.json and report.html, which are slow to make. */
  reports(state: LoadedClass, marks: readonly StudentMark[]): FileBatch {
    const page = this.report.page(viewOf(state), (id) => workOf(state, this.store, id) as Work);
    const files = new Map([
      ["results.json", resultsJson(state, notWithdrawn(marks))],
      ["report.html", page],
    ]);
    return { files, isReplaced: () => false };
  }

  everything(state: LoadedClass, marks: readonly StudentMark[]): FileBatch {
    const submissions = new Set(
      notWithdrawn(marks).flatMap(({ student }) => student.submissions.map((id) => state.submissions[id])),
    );
    const sources = [...submissions].flatMap((submission) =>
      submission
        ? inFolder(`sources/${submission.folder}`, this.store.filesOf(submission.sources) ?? new Map())
        : [],
    );
    const files = new Map([
      ...sources,
      ...this.marks(state, marks, marks).files,
      ...this.reports(state, marks).files,
    ]);
    return { files, isReplaced: () => true };
  }

  /** Returns a message for each generated file that someone had edited. */
  write({ files, isReplaced }: FileBatch): string[] {
    return new GeneratedFiles(this.out)
      .replace(files, isReplaced)
      .map(
        (path) => `A result had been edited by hand. That version is now ${fileLabel(join(this.out, path))}.`,
      );
  }

  private gradebookOf({ gradebook }: LoadedClass): Gradebook | undefined {
    if (!gradebook) return undefined;
    const settings = JSON.stringify(gradebook);
    if (this.gradebook?.settings !== settings)
      this.gradebook = {
        settings,
        read: readGradebook(join(this.store.folder, gradebook.file), gradebook.column, gradebook.idColumn),
      };
    return this.gradebook.read;
  }
}
