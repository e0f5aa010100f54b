// The lines under a finished puzzle's maps.
import { printable } from "@simplecity/common/escaping";
import { grouped } from "@simplecity/common/numbers";
import { type Attempt, starsText } from "@simplecity/engine/puzzles";
import type { Sending } from "@simplecity/sharing/hand-in";

const COPIED = "Sent to the clipboard. If your terminal does not allow that,";
const TOO_LONG = "Its link is too long for this window: c copies it, and quitting prints it.";

export interface Note {
  text: string;
  tone?: "shop" | "warning" | "bad" | "dim";
}

interface ResultState {
  attempt: Attempt;
  /** The result, to paste. */
  text: string;
  sending?: Sending;
  isCopied: boolean;
}

function sendingNotes({ status, text, everyone }: Sending): Note[] {
  if (!everyone) return [{ text, tone: status === "sending" ? "dim" : "warning" }];
  const counts = everyone.stars.map((players, stars) => `${starsText(stars)} ${grouped(players)}`);
  return [{ text: `${text} ${everyone.text}` }, { text: counts.reverse().join("   ") }];
}

/** A link that is wider than `width` is left out, since one that is broken over lines does not open when pasted. */
export function resultNotes(
  { attempt, text, sending, isCopied }: ResultState,
  width: number,
): { notes: Note[]; isLinkShown: boolean } {
  const { caveat, trouble } = attempt;
  const [score = "", link = ""] = text.split("\n").map((line) => printable(line));
  const isLinkShown = link.split(" ").every((word) => word.length <= width);
  const otherwise = isLinkShown ? "hold Shift and select it." : "quit to see it.";
  const notes: (Note | "" | undefined)[] = [
    caveat && { text: caveat, tone: "warning" },
    { text: score, tone: "shop" },
    isLinkShown ? { text: link, tone: "shop" } : { text: TOO_LONG },
    { text: isCopied ? `${COPIED} ${otherwise}` : " ", tone: "dim" },
    trouble && { text: trouble, tone: "bad" },
    ...(sending ? sendingNotes(sending) : []),
  ];
  return { notes: notes.filter((note) => typeof note === "object"), isLinkShown };
}

/** How many rows the notes take when wrapped between words. */
export function rowsOf(notes: readonly Note[], width: number): number {
  const row = new RegExp(`.{1,${width}}(?: |$)|.{${width}}`, "gu");
  return notes.reduce((rows, { text }) => rows + (text.match(row)?.length ?? 1), 0);
}
