import { createHash, randomInt, timingSafeEqual } from "node:crypto";

/** No punctuation, which chat apps cut from the end of a link. */
const LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** 130 bits. */
const LENGTH = 22;

export function unguessable(): string {
  return Array.from({ length: LENGTH }, () => LETTERS[randomInt(LETTERS.length)]).join("");
}

/** A fast hash is enough for a secret that nobody chose. */
export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

export function matches(token: string, hash: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(token)), Buffer.from(hash));
}
