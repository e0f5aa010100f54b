// The board in the editor, with undo. Every change is stored at once.
import type { Board, Draft } from "@simplecity/engine/puzzles";
import { useLayoutEffect, useRef, useState } from "react";
import { DRAFT_PREFIX, drafts } from "../storage/drafts.ts";
import { askForPersistence } from "../storage/persistence.ts";
import { replaceAddress } from "../ui/address.ts";
import { draftRoute } from "./opening.ts";

interface Versions {
  boards: readonly Board[];
  at: number;
  /** The gesture that made the latest version. */
  gesture?: unknown;
}

/** Consecutive changes with the same `gesture`, such as the cells of one stroke, are undone together. */
export type BoardChange = (edit: (board: Board) => Board, gesture?: unknown) => void;

export interface DraftEditor {
  board: Board;
  change: BoardChange;
  /** `undo` and `redo` are undefined when there is nothing to undo or redo. */
  undo?(): void;
  redo?(): void;
  /** Set if the board could not be stored, and says why. */
  trouble?: string;
}

function withVersion({ boards, at, gesture: last }: Versions, board: Board, gesture?: unknown): Versions {
  const earlier = boards.slice(0, gesture !== undefined && gesture === last ? at : at + 1);
  return { boards: [...earlier, board], at: earlier.length, gesture };
}

export function useDraft({ id, board: first }: Draft): DraftEditor {
  const [versions, setVersions] = useState<Versions>({ boards: [first], at: 0 });
  const [trouble, setTrouble] = useState<string>();
  // The pointer can move several times between two renders, so the latest versions are also kept in a ref.
  const latest = useRef(versions);
  const isKept = useRef(false);

  useLayoutEffect(() => {
    // When another tab changes this board, add its change to the undo history here, so that neither tab overwrites
    // the other.
    const follow = ({ key }: StorageEvent): void => {
      const theirs = key === DRAFT_PREFIX + id ? drafts.list().find((each) => each.id === id) : undefined;
      if (!theirs) return;
      latest.current = withVersion(latest.current, theirs.board);
      setVersions(latest.current);
    };
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [id]);

  const keep = (next: Versions): void => {
    latest.current = next;
    setVersions(next);
    const written = drafts.write({ id, board: next.boards[next.at] as Board }, Date.now());
    setTrouble(written.ok ? undefined : `This board is not being kept: ${written.error}. Copy its link.`);
    if (!written.ok || isKept.current) return;
    isKept.current = true;
    replaceAddress(draftRoute(id));
    askForPersistence();
  };
  const { boards, at } = versions;
  return {
    board: boards[at] as Board,
    change(edit, gesture) {
      const before = latest.current.boards[latest.current.at] as Board;
      const after = edit(before);
      if (after !== before) keep(withVersion(latest.current, after, gesture));
    },
    undo: at > 0 ? () => keep({ boards, at: at - 1 }) : undefined,
    redo: at < boards.length - 1 ? () => keep({ boards, at: at + 1 }) : undefined,
    trouble,
  };
}
