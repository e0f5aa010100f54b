// What a Moodle worksheet says of each row: late, a draft or locked. Moodle translates all three.
import { quote } from "@simplecity/common/escaping";

export interface RowStatus {
  isLate: boolean;
  /** Why the row's mark must wait for the staff. */
  doubt?: string;
}

export const STATUS_HEADING =
  /^(status|statut|état|estado|estat|stato|stav|stan|tila|durum|статус|状态|狀態|ステータス|상태)$/;

const word = (words: string): RegExp => new RegExp(`(?<!\\p{L})(${words})(?!\\p{L})`, "iu");
const LATE = word("late|overdue|zu spät|verspätet|en retard|tarde|retraso|in ritardo|atrasad[oa]|te laat");
const DRAFT = word(
  "draft|not submitted|no submission|reopened|entwurf|brouillon|borrador|bozza|rascunho|concept",
);
const PLAIN = word(
  "submitted|zur bewertung abgegeben|remis pour évaluation|enviado para (calificar|avaliação)|inviato per la valutazione|ingestuurd om te beoordelen",
);
const YES = /^(yes|ja|oui|sí|si|sì|sim|tak|ano|да|是|はい|예|evet|kyllä)$/i;
const NO = /^(no|nein|non|não|nee|nie|ne|nej|nei|нет|否|いいえ|아니오|hayır|ei)$/i;

/** The value that most rows have, if there is one. */
function usual(values: readonly string[]): string | undefined {
  return values.find((value) => 2 * values.filter((other) => other === value).length > values.length);
}

/**
 * Reads the status of the rows that have a submission. In an unknown language, what most of those rows say is taken
 * to be the ordinary state, unless it holds a number, as lateness does. Any other row is held.
 */
export function statusesOf(rows: readonly { status: string; canChange: string }[]): RowStatus[] {
  const usualStatus = usual(rows.map(({ status }) => status));
  const usualLock = usual(rows.map(({ canChange }) => canChange));
  return rows.map(({ status, canChange }) => {
    const isLate = LATE.test(status);
    const isRead =
      status === "" ||
      isLate ||
      (PLAIN.test(status) && (/submitted/i.test(status) || !/\d/.test(status))) ||
      (status === usualStatus && !/\p{N}/u.test(status));
    const isLockRead = canChange === "" || isYesOrNo(canChange) || canChange === usualLock;
    const doubts = [
      DRAFT.test(status) && `The worksheet says ${quote(status)}: this is a draft, and was never handed in.`,
      !isRead &&
        `The worksheet's status, ${quote(status)}, is in a language that the grader cannot read. It may mean late, or a draft.`,
      !isLockRead &&
        `Whether its grade can be changed, ${quote(canChange)}, is in a language that the grader cannot read.`,
    ];
    return { isLate, doubt: doubts.find((doubt) => doubt !== false) };
  });
}

export function isYesOrNo(text: string): boolean {
  return YES.test(text) || NO.test(text);
}

export function isLocked(canChange: string): boolean {
  return NO.test(canChange);
}
