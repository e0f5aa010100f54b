// The boards that the player has made in the editor.
import { DraftStore } from "@simplecity/engine/puzzles";
import { recordsUnder } from "./local-records.ts";

export const DRAFT_PREFIX = "simplecity-board-";
export const drafts = new DraftStore(recordsUnder(DRAFT_PREFIX, "board"));
