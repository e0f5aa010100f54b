import type { ReactElement } from "react";
import { PuzzleScreen } from "../../puzzle/PuzzleScreen.tsx";
import { pageData } from "../../server/page-data.ts";
import { HAS_SERVICE } from "../../site.ts";

export const metadata = { title: "Puzzle" };

/** The browser reads the query, since one copy of this page stands for all of them offline and in plain files. */
export default async function Page(): Promise<ReactElement> {
  return <PuzzleScreen server={HAS_SERVICE ? await pageData("origin") : undefined} />;
}
