import type { Exam, Examinee } from "../check/exam.ts";
import type { Sitting } from "../check/examine.ts";
import type { Report } from "../check/report.ts";
import { diagnose } from "./diagnose.ts";
import { minimalCase } from "./shrink.ts";

/** The report with its diagnosis and its smallest failing case. A program that passes is not run again. */
export async function explained(exam: Exam, examinee: Examinee, sitting: Sitting): Promise<Report> {
  const { cases, ...figures } = sitting.report;
  const failed = cases.some(({ verdict }) => verdict !== "pass");
  const found = failed ? await diagnose(exam, examinee, sitting) : [];
  return {
    ...figures,
    mistakes: found.map(({ id }) => id),
    diagnosis: found.map(({ id, sentence }) => ({ id, sentence })),
    minimal: failed ? await minimalCase(exam, examinee, sitting, found) : null,
    cases,
  };
}
