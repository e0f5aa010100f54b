// The box that opens any pasted link of this site, and the links to the puzzle editor.
import { fail, ok, type Result } from "@simplecity/common/result";
import {
  type Challenge,
  findPuzzle,
  hasPuzzleLink,
  LINK_ROUTES,
  linkKindOf,
  packPuzzle,
} from "@simplecity/engine/puzzles";
import { looksLikeLink, makeLink, parseLink } from "@simplecity/sharing/contract";
import { FolderOpen, Paintbrush } from "lucide-react";
import Link from "next/link";
import { useRouter } from "next/navigation";
import { type FormEvent, type ReactElement, useCallback, useState } from "react";
import { siteAddress } from "../site.ts";
import { useDrop } from "../ui/drop.ts";
import { FileButton } from "../ui/files.tsx";
import { readBoardFile } from "./board-file.ts";
import styles from "./PuzzleList.module.css";

const UNREACHED = "The site could not be reached. Try again when you are online.";

const routeOf = (challenge: Challenge): string => `${LINK_ROUTES.puzzle}#${packPuzzle(challenge)}`;

/** Returns where pasted text leads: a route of this site, or the full address of a city on a server. */
async function destinationOf(text: string, today: string): Promise<Result<string>> {
  if (linkKindOf(text) === "city") {
    const code = await import("@simplecity/engine/links").catch(() => undefined);
    if (!code) return fail(UNREACHED);
    const city = code.openCityLink(text);
    return city.ok ? ok(code.cityRoute(city.value.payload, city.value.turn)) : city;
  }
  if (linkKindOf(text) === "island") {
    const code = await import("../island-list/routes.ts").catch(() => undefined);
    return code ? code.routeOfTyped(text, today) : fail(UNREACHED);
  }
  const found = findPuzzle(text, today);
  if (found.ok) return ok(routeOf(found.value));
  if (hasPuzzleLink(text) || linkKindOf(text) || !looksLikeLink(text)) return found;
  const shared = parseLink(text);
  if (shared.ok) return ok(makeLink(shared.value));
  const page = text.split(/\s/).find((word) => `${word}/`.startsWith(`${siteAddress()}/`));
  return page
    ? ok(page.replace(/[!.,;:)]+$/, ""))
    : fail("That link is not to a puzzle, an island or a city of SimpleCity's.");
}

export function OwnPuzzle({ today }: { today: string }): ReactElement {
  const router = useRouter();
  const [problem, setProblem] = useState<string>();
  const load = useCallback(
    async (files: File[]) => {
      const board = await readBoardFile(files);
      if (board.ok) router.push(routeOf({ board: board.value }));
      else setProblem(board.error);
    },
    [router],
  );
  useDrop(load);
  const open = async (event: FormEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const destination = await destinationOf(String(new FormData(event.currentTarget).get("code")), today);
    if (!destination.ok) setProblem(destination.error);
    else if (destination.value.startsWith("/")) router.push(destination.value);
    else location.assign(destination.value);
  };
  return (
    <form className={`row ${styles.own}`} onSubmit={open}>
      <input
        name="code"
        required
        aria-label="A puzzle's code, link or date"
        placeholder="A code, link or date"
        autoCapitalize="none"
        spellCheck={false}
      />
      <button type="submit">Open</button>
      <FileButton onFiles={load}>
        <FolderOpen /> A board's file
      </FileButton>
      <Link href="/editor" className="button" prefetch={false}>
        <Paintbrush /> Make a board
      </Link>
      {problem && (
        <p className="chip bad" role="alert" ref={(alert) => alert?.scrollIntoView({ block: "nearest" })}>
          {problem}
        </p>
      )}
    </form>
  );
}
