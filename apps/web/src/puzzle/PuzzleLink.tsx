import { type Puzzle, type PuzzleRecord, progressText } from "@simplecity/engine/puzzles";
import Link from "next/link";
import type { ReactElement } from "react";
import { Stars } from "./Stars.tsx";

export const addressOf = ({ id }: Puzzle): string => `/puzzle?id=${id}`;

export function PuzzleLink({
  puzzle,
  note,
  record,
}: {
  puzzle: Puzzle;
  note?: string;
  record?: PuzzleRecord;
}): ReactElement {
  const stars = record?.result?.stars;
  return (
    <Link href={addressOf(puzzle)} prefetch={false}>
      <span>
        <strong>{puzzle.title}</strong>
        <small>{note}</small>
      </span>
      {stars === undefined && progressText(record) ? (
        <small>{progressText(record)}</small>
      ) : (
        <Stars count={stars ?? 0} />
      )}
    </Link>
  );
}
