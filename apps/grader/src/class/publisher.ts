// Keeps a folder's marks, feedback and report in step with its record. Its methods are called with the folder locked.
import { join } from "node:path";
import { fileLabel } from "@simplecity/common/escaping";
import type { StudentMark } from "../marks/class-marks.ts";
import { type Files, OwnFiles } from "../record/own-files.ts";
import type { OpenClass, Store } from "../record/store.ts";
import { feedbackFiles, gradesSheet, resultsJson } from "../reports/class-files.ts";
import { ReportWriter } from "../reports/class-page.ts";
import type { Work } from "../review/contract.ts";
import { fillGradebook } from "../sheets/fill-gradebook.ts";
import { type Gradebook, readGradebook } from "../sheets/gradebook.ts";
import { gradebookRemarks } from "../sheets/gradebook-remarks.ts";
import { viewOf, workOf } from "./class-view.ts";

export const GRADEBOOK = "gradebook.csv";
export const CLASS_FILES = ["grades.csv", "results.json", "report.html"];

/** Some files to write, and which of the grader's others they take the place of. */
export interface Batch {
  files: Files;
  isReplaced(path: string): boolean;
}

function counting(marks: readonly StudentMark[]): StudentMark[] {
  return marks.filter(({ isWithdrawn }) => !isWithdrawn);
}

export class Publisher {
  /** What is to be said of the gradebook as it was last filled. */
  gradebookRemarks: string[] = [];
  private readonly report = new ReportWriter();
  private gradebook?: { settings: string; read: Gradebook };

  constructor(
    private readonly out: string,
    private readonly store: Store,
  ) {}

  /** grades.csv and the gradebook, with the feedback of those whose marks have `changed`. */
  marks(state: OpenClass, marks: readonly StudentMark[], changed: readonly StudentMark[]): Batch {
    const files = new Map(counting(changed).flatMap(feedbackFiles));
    files.set("grades.csv", gradesSheet(counting(marks)));
    const gradebook = this.gradebookOf(state);
    const filled = gradebook && fillGradebook(gradebook, counting(marks));
    if (filled) files.set(GRADEBOOK, filled.bytes);
    this.gradebookRemarks = filled ? gradebookRemarks(filled) : [];
    const keys = new Set(changed.map(({ student }) => student.key));
    return {
      files,
      isReplaced: (path) => path === GRADEBOOK || keys.has(/^feedback\/([^./]+)/.exec(path)?.[1] ?? ""),
    };
  }

  /** The two that are slow to make. */
  reports(state: OpenClass, marks: readonly StudentMark[]): Batch {
    const page = this.report.page(viewOf(state), (id) => workOf(state, this.store, id) as Work);
    const files = new Map([
      ["results.json", resultsJson(state, counting(marks))],
      ["report.html", page],
    ]);
    return { files, isReplaced: () => false };
  }

  everything(state: OpenClass, marks: readonly StudentMark[]): Batch {
    const handIns = new Set(
      counting(marks).flatMap(({ student }) => student.submissions.map((id) => state.submissions[id])),
    );
    const sources = [...handIns].flatMap((handIn) =>
      [...((handIn && this.store.filesOf(handIn.sources)) ?? [])].map(
        ([path, bytes]) => [`sources/${handIn?.folder}/${path}`, bytes] as const,
      ),
    );
    const files = new Map([
      ...sources,
      ...this.marks(state, marks, marks).files,
      ...this.reports(state, marks).files,
    ]);
    return { files, isReplaced: () => true };
  }

  /** Gives what is to be said of any file that someone had edited. */
  write({ files, isReplaced }: Batch): string[] {
    return new OwnFiles(this.out)
      .replace(files, isReplaced)
      .map(
        (path) => `A result had been edited by hand. That version is now ${fileLabel(join(this.out, path))}.`,
      );
  }

  private gradebookOf({ gradebook }: OpenClass): Gradebook | undefined {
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
