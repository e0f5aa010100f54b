// Every student's mark, from the class's state. The grader and the class's page both call this.
import { total } from "@simplecity/grading/report";
import { credited } from "@simplecity/grading/verdicts";
import { adjustmentOf, type Override, overrideOf, pairsIn } from "./adjustment.ts";
import type { Assessment } from "./assessment.ts";
import {
  type ClassState,
  type Deadline,
  type Decision,
  needsRunWith,
  type Student,
  type Submission,
  scopeOf,
} from "./class-state.ts";
import { extensionIn } from "./columns.ts";
import { isFinal, type Mark, markOf } from "./marks.ts";
import {
  earlierDecisionsQuestion,
  earlierDownloadQuestion,
  groupQuestion,
  lookalikeQuestion,
  NO_SUBMISSION_QUESTION,
  OLD_LATENESS_QUESTION,
  OTHER_SCHEME_QUESTION,
  RERUN_QUESTION,
} from "./questions.ts";
import { type DecisionStanding, Standings, withStanding } from "./standing.ts";
import { extended } from "./times.ts";

export interface StudentMark extends Mark {
  student: Student;
  /** The id of the submission that the mark is for. */
  submission?: string;
  /** Every decision that reaches them, the earliest first. */
  decisions: DecisionStanding[];
  /** Set if a decision changes how the program is run, and it has not been run since. */
  needsRun: boolean;
  /** They are left out of the marks, the feedback and the gradebook. */
  isWithdrawn: boolean;
}

/** The longest extension counts, since one submission has one lateness. */
function deadlineAfter(deadline: Deadline | undefined, decisions: readonly Decision[]): Deadline | undefined {
  if (!deadline) return undefined;
  const dues = decisions
    .flatMap((decision) => (decision.column === "extension" ? extensionIn(decision) : []))
    .map((extension) => ("until" in extension ? extension.until : extended(deadline.due, extension)));
  return { ...deadline, due: Math.max(deadline.due, ...dues) };
}

/**
 * The score by which a group's submissions are compared. One that could not be marked gets -1, so that it differs from
 * the rest.
 */
function scoreOf({ score, provisional, wasMarked, doubts = [] }: Mark): number {
  return score ?? (wasMarked || doubts.length === 0 ? provisional : undefined) ?? -1;
}

export class Marker {
  readonly standings: Standings;
  /** By cause or by rule, the credits that the staff have set for the class. */
  readonly credits: Readonly<Record<string, number>>;

  constructor(private readonly state: ClassState) {
    this.standings = new Standings(state);
    const pairs = pairsIn(withStanding(this.standings.ofClass(), "in-force"), "credit");
    this.credits = Object.fromEntries(pairs.map(([name, share]) => [name, Number(share)]));
  }

  markAll(): StudentMark[] {
    return this.state.students.map((student) => this.mark(student));
  }

  mark(student: Student): StudentMark {
    const { terms } = this.state;
    const decisions = this.standings.of(student);
    const inForce = withStanding(decisions, "in-force");
    const stale = withStanding(decisions, "stale");
    const adjustment = adjustmentOf(inForce);
    const deadline = deadlineAfter(terms.deadline, inForce);
    const override = overrideOf(inForce);
    const submissions = student.submissions.map((id) => this.state.submissions[id] as Submission);
    const needsRun = submissions.some((submission) => needsRunWith(submission, override));
    const isRetimed = inForce.some(
      ({ column, revision }) => revision > 1 && (column === "handed_in" || column === "extension"),
    );
    const hasOldLateness =
      isRetimed && submissions.some(({ lateness }) => lateness) && !(deadline && adjustment.handedIn);
    const unwaivableQuestions = [
      ...(stale.length > 0 ? [earlierDecisionsQuestion(stale, scopeOf(this.state, student))] : []),
      ...(submissions.some(({ ranUnder }) => ranUnder && ranUnder.scheme !== terms.scheme)
        ? [OTHER_SCHEME_QUESTION]
        : []),
      ...(needsRun ? [RERUN_QUESTION] : []),
      ...(hasOldLateness ? [OLD_LATENESS_QUESTION] : []),
    ];
    const part = student.components && { components: student.components, ownShare: terms.ownShare };
    const isWithdrawn = inForce.some(({ column, text }) => column === "withdrawn" && text === "yes");
    const common = { student, decisions, needsRun, isWithdrawn };
    if (submissions.length === 0) {
      const none = markOf(student.person, this.noSubmissionAssessment(), {}, adjustment, deadline, {
        unwaivableQuestions,
      });
      return {
        ...none,
        ...common,
        ...(!isFinal(none) && { status: "no-submission", provisional: undefined }),
      };
    }
    const lookalike = student.mayBe && this.state.students.find(({ key }) => key === student.mayBe);
    const isLeftOver = submissions.some(({ givenFor }) => givenFor !== terms.scheme);
    const markEach = (differ: boolean): (Mark & { submission?: string })[] => {
      const questions = [
        ...(lookalike ? [lookalikeQuestion(lookalike)] : []),
        ...(isLeftOver ? [earlierDownloadQuestion(terms.title)] : []),
        ...(differ ? [groupQuestion(submissions.length)] : []),
      ];
      const circumstances = { part, questions, unwaivableQuestions };
      return submissions.map((submission, i) => ({
        ...markOf(
          student.person,
          this.assessmentOf(submission),
          submission,
          adjustment,
          deadline,
          circumstances,
        ),
        submission: student.submissions[i],
      }));
    };
    const marks = markEach(false);
    const scores = marks.map(scoreOf);
    const best = scores.indexOf(Math.max(...scores));
    const mark =
      marks.find(({ status }) => status === "grader-error") ??
      (new Set(scores).size > 1 ? markEach(true) : marks)[best];
    return { ...(mark as Mark), ...common };
  }

  /** How a student's program is to be built and run. */
  overrideFor(student: Student): Override {
    return overrideOf(withStanding(this.standings.of(student), "in-force"));
  }

  private assessmentOf({ result }: Submission): Assessment {
    const assessment = this.state.assessments[result] as Assessment;
    const { report } = assessment;
    if (!report.rules || Object.keys(this.credits).length === 0) return assessment;
    const { credit, partMarks } = this.state.terms;
    const choices = { credit: { ...credit, ...this.credits }, partMarks };
    const rules = report.rules.map((rule) => credited(rule, choices));
    const score = Number(total(rules.map((rule) => rule.score)).toFixed(2));
    return { ...assessment, report: { ...report, rules, score } };
  }

  private noSubmissionAssessment(): Assessment {
    const { game, max } = this.state.terms;
    const report = { game, score: 0, max, cases: [] };
    return {
      status: "graded",
      report,
      wasMarked: false,
      notes: [],
      doubts: [{ question: NO_SUBMISSION_QUESTION }],
    };
  }
}
