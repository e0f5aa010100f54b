// Builds the data that the review page gets.
import { decodeText } from "@simplecity/common/encoding";
import { findGradable } from "@simplecity/grading/games";
import type { Assessment } from "../marks/assessment.ts";
import { hashOf } from "../record/hash.ts";
import type { LoadedClass, RecordStore } from "../record/store.ts";
import { alikeIn } from "../reports/class-files.ts";
import type { ClassView, Work } from "../review/contract.ts";

/** Keeps only what marks are computed from, since the page loads every student's assessment at once. */
function withoutEvidence({ report, fingerprint: _, ...assessment }: Assessment): Assessment {
  const { game, score, max, mistakes } = report;
  const rules = report.rules?.map(
    ({ id, component, verdict, score, max, causes, hiddenBy, faults, byStaff }) => ({
      ...{ id, component, verdict, score, max, causes, hiddenBy, faults, byStaff },
      evidence: "",
      handout: "",
    }),
  );
  const cases = report.cases.map(({ name, verdict, score, max, hidden }) => ({
    name,
    verdict,
    score,
    max,
    hidden,
  }));
  return { ...assessment, report: { game, score, max, mistakes, rules, cases } };
}

export function versionOf({ terms, students, submissions, remarks, isolated }: LoadedClass): string {
  return hashOf(JSON.stringify([terms, students, submissions, remarks, isolated]));
}

export function viewOf(state: LoadedClass): ClassView {
  const { revision, terms, students, submissions, decisions, isolated, remarks } = state;
  const reports = Object.values(state.assessments).map(({ report }) => report);
  const assessments = Object.entries(state.assessments).map(([result, each]) => [
    result,
    withoutEvidence(each),
  ]);
  return {
    ...{ revision, terms, students, submissions, decisions, isolated, remarks },
    version: versionOf(state),
    assessments: Object.fromEntries(assessments),
    handouts: Object.fromEntries(
      reports.flatMap(({ rules = [] }) => rules.map(({ id, handout }) => [id, handout])),
    ),
    causes: Object.fromEntries(
      reports.flatMap(({ diagnosis = [] }) => diagnosis.map(({ id, sentence }) => [id, sentence])),
    ),
    alike: alikeIn(state),
    takesTyping:
      reports.some(({ rules }) => rules) && findGradable(terms.game)?.rubric?.startTyping !== undefined,
  };
}

export function workOf(state: LoadedClass, store: RecordStore, id: string): Work | undefined {
  const submission = Object.hasOwn(state.submissions, id) ? state.submissions[id] : undefined;
  if (!submission) return undefined;
  const sources = [...(store.filesOf(submission.sources) ?? [])].map(([path, bytes]) => ({
    path,
    text: decodeText(bytes),
  }));
  return {
    ...store.detailsOf(submission.result),
    assessment: state.assessments[submission.result] as Assessment,
    sources,
  };
}
