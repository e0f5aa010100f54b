import type { ReactElement } from "react";
import { PuzzleScreen } from "../../puzzle/PuzzleScreen.tsx";
import { pageData, type Query, queryOf } from "../../server/page-data.ts";

export const metadata = { title: "Puzzle" };

export default async function Page(query: Query): Promise<ReactElement> {
  return (
    <PuzzleScreen name={(await queryOf(query)).get("id") ?? undefined} server={await pageData("origin")} />
  );
}
