import {
  claimText,
  gameTitleOf,
  latestDateAt,
  PUZZLE_RULES,
  parseCode,
  puzzleFor,
} from "@simplecity/engine/puzzles";
import type { Metadata } from "next";
import type { ReactElement } from "react";
import { PuzzleScreen } from "../../../puzzle/PuzzleScreen.tsx";
import { pageData, type Query, queryOf } from "../../../server/page-data.ts";
import { previewTags } from "../../../share/preview-tags.ts";

type Props = Query & { params: Promise<{ code: string }> };

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { code } = await params;
  const challenge = parseCode(code);
  if (!challenge.ok) return { title: "Puzzle" };
  const puzzle = puzzleFor(challenge.value, latestDateAt(new Date()));
  const { board } = puzzle;
  const title = [claimText(puzzle), `${gameTitleOf(board)} puzzle`].filter(Boolean).join(" · ");
  return {
    ...previewTags(title, PUZZLE_RULES[board.game].aim, `${await pageData("origin")}/p/${code}`),
    robots: { index: false },
  };
}

export default async function Page(props: Props): Promise<ReactElement> {
  const { code } = await props.params;
  const title = (await queryOf(props)).get("title") ?? undefined;
  return (
    <PuzzleScreen name={`/p/${decodeURIComponent(code)}`} title={title} server={await pageData("origin")} />
  );
}
