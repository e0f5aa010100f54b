// Which students the table shows, and in what order. The keys move through the same list.
import type { StudentMark } from "../../marks/class-marks.ts";
import { causesIn, itemsOf } from "./items.ts";
import { isHeld, shownScore } from "./session.ts";

export const ORDERS = {
  name: "By name",
  held: "Held first",
  low: "Lowest first",
  high: "Highest first",
} as const;

export interface Listing {
  search: string;
  order: keyof typeof ORDERS;
  /** Only those who have this rule or case wrong, or who have this cause. */
  only?: { kind: "item" | "cause"; id: string };
}

export const EVERYONE: Listing = { search: "", order: "name" };

function folded(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

/** `marks` must be sorted by name. */
export function listedMarks(marks: readonly StudentMark[], { search, order, only }: Listing): StudentMark[] {
  const words = folded(search).split(/\s+/).filter(Boolean);
  const isFound = ({ person, student }: StudentMark): boolean =>
    words.every((word) => folded([person.name, ...person.ids, student.group].join(" ")).includes(word));
  const isWanted = (mark: StudentMark): boolean =>
    !only ||
    (only.kind === "cause"
      ? causesIn(mark).includes(only.id)
      : itemsOf(mark).some(({ id, isFaulty }) => id === only.id && isFaulty));
  const rankOf = (mark: StudentMark): number => {
    const score = shownScore(mark) ?? -1;
    return { name: 0, held: -Number(isHeld(mark)), low: score, high: -score }[order];
  };
  return marks.filter((mark) => isFound(mark) && isWanted(mark)).sort((a, b) => rankOf(a) - rankOf(b));
}
