import { cleanName } from "@simplecity/engine";
import {
  claimText,
  gameTitleOf,
  latestDateAt,
  PUZZLE_RULES,
  parseCode,
  puzzleFor,
} from "@simplecity/engine/puzzles";
import type { Metadata } from "next";
import { PuzzleScreen } from "../../../puzzle/PuzzleScreen.tsx";
import { pageData, type Query, queryOf } from "../../../server/page-data.ts";
import { previewTags } from "../../../share/preview-tags.ts";

type Props = Query & { params: Promise<{ code: string }> };

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { code } = await props.params;
  const challenge = parseCode(code);
  if (!challenge.ok) return { title: "Puzzle" };
  const puzzle = puzzleFor(challenge.value, latestDateAt(new Date()));
  const { board } = puzzle;
  const own = puzzle.kind === "own" && cleanName((await queryOf(props)).get("title") ?? "");
  const title = [claimText(puzzle), own, `${gameTitleOf(board)} puzzle`].filter(Boolean).join(" · ");
  return {
    ...previewTags(title, PUZZLE_RULES[board.game].aim, `${await pageData("origin")}/p/${code}`),
    robots: { index: false },
  };
}

export default PuzzleScreen;
