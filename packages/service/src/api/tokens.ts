import { createHash, timingSafeEqual } from "node:crypto";

/** No punctuation, which chat apps cut from the end of a link. */
const LETTERS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** 130 bits. */
const LENGTH = 22;

/**
 * Derives an upload's id and delete token from its idempotency key, so a retry gets the same ones. Neither reveals the
 * key or the other.
 */
export function secretsOf(key: string): { id: string; deleteToken: string } {
  const derived = (purpose: string): string => {
    let number = BigInt(`0x${hashOf(`${purpose} ${key}`)}`);
    let text = "";
    for (; text.length < LENGTH; number /= BigInt(LETTERS.length))
      text += LETTERS[Number(number % BigInt(LETTERS.length))];
    return text;
  };
  return { id: derived("id"), deleteToken: derived("delete") };
}

/** Tokens are long and random, so they do not need a slow password hash. */
export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

export function matches(token: string, hash: string): boolean {
  return timingSafeEqual(Buffer.from(hashOf(token)), Buffer.from(hash));
}
