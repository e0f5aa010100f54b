// A city as its course's files, and what those cannot hold.

import { listed } from "@simplecity/common/phrases";
import { fail, ok, type Result } from "@simplecity/common/result";
import type { TextFile } from "../core/game.ts";
import type { History } from "../session/history.ts";
import { isStandard } from "./variant.ts";

export function exportCity({ game, state }: History, baseName: string): Result<TextFile[]> {
  if (game.courseFiles) return ok(game.courseFiles.write(state, baseName));
  return fail(`${game.title} has no course file to export. A save holds the whole game.`);
}

/** Returns a warning if the course's files cannot hold all of this city. */
export function exportWarning({ game, state }: History): string | undefined {
  if (!game.courseFiles) return undefined;
  const missing = [
    isStandard({ game, settings: game.settingsOf(state) }) ? undefined : "the variant's rules",
    game.courseFiles.leavesOut?.(state),
  ].filter((part) => part !== undefined);
  if (missing.length === 0) return undefined;
  return `The course's file leaves out ${listed(missing, "and")}. A save keeps them.`;
}
