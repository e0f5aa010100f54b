// Recognizes a shared city after a reload or more moves, without keeping a copy of it.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { encodeText } from "@simplecity/common/encoding";
import type { History } from "@simplecity/engine";
import * as z from "zod/mini";

export const fingerprintSchema = z.object({
  /** The hash of its game, its rules and its first state. */
  start: z.string(),
  /** The hash of its moves, and how many there are. */
  moves: z.string(),
  length: z.int().check(z.gte(0)),
});

export type Fingerprint = z.infer<typeof fingerprintSchema>;

export function hashOf(text: string): string {
  return bytesToHex(sha256(encodeText(text)));
}

export function fingerprintOf(history: History, length = history.position): Fingerprint {
  const { game, state, setup } = history;
  const start = [game.id, game.settingsOf(state), setup ?? game.encode(history.stateAt(0))];
  return {
    start: hashOf(JSON.stringify(start)),
    moves: hashOf(JSON.stringify(history.steps(0, length))),
    length,
  };
}

export function isSame(a: Fingerprint, b: Fingerprint | undefined): boolean {
  return a.start === b?.start && a.moves === b.moves;
}

/** Whether the fingerprint is of this history, now or at an earlier moment. */
export function isMomentOf(history: History, city: Fingerprint): boolean {
  return city.length <= history.position && isSame(city, fingerprintOf(history, city.length));
}
