// Makes and reads links to puzzles. A site with the sharing service uses `/p/CODE`, for which it can draw a preview.
// Any site accepts `/puzzle#p1.CODE` or `#p1.TITLE.CODE`. The title comes first, so that the code's check letters catch
// a link that is cut short.

import { fail, ok, type Result } from "@simplecity/common/result";
import { decodeUtf8, encodeText } from "@simplecity/common/utf8";
import { fieldsIn, LINK_ROUTES, linkKindOf, makePayload, type Site, unescaped } from "../links/payload.ts";
import { cleanName } from "../saves/names.ts";
import { type Challenge, fromBase62, makeCode, parseCode, toBase62 } from "./code.ts";

/** Only this many characters of a pasted message are searched. */
const LONGEST_TEXT = 4000;
/** How many stray characters may follow a code with no space between, such as a time that was copied from a chat. */
const MOST_STUCK = 12;
/** How many lines a code may have been broken over. */
const MOST_LINES = 16;

const CUT_SHORT =
  "This link is cut short, or a letter in it has changed. Copy all of it again, with its capitals.";

function packTitle(title: string): string {
  return toBase62(encodeText(title).reduceRight((sum, byte) => sum * 256n + BigInt(byte), 0n));
}

function unpackTitle(packed: string): string {
  const bytes: number[] = [];
  for (let number = fromBase62(packed); number > 0n; number /= 256n) bytes.push(Number(number % 256n));
  return decodeUtf8(Uint8Array.from(bytes));
}

/** The part after the `#`. */
export function packPuzzle(challenge: Challenge): string {
  const { title } = challenge.board;
  return makePayload("puzzle", [...(title ? [packTitle(title)] : []), makeCode(challenge)]);
}

/** Returns a link to the puzzle, or a terminal command if there is no site. */
export function puzzleLink(challenge: Challenge, site: Site | undefined): string {
  const { title } = challenge.board;
  if (!site) return `simplecity puzzle ${title ? packPuzzle(challenge) : makeCode(challenge)}`;
  if (!site.hasService) return `${site.address}${LINK_ROUTES.puzzle}/#${packPuzzle(challenge)}`;
  // `v=1` ends the query, so that text that is typed straight after the link does not become part of the title.
  const query = title ? `?title=${encodeURIComponent(title).replace(/[!'()*]/g, escapeOf)}&v=1` : "";
  return `${site.address}/p/${makeCode(challenge)}${query}`;
}

const escapeOf = (character: string): string => `%${character.charCodeAt(0).toString(16)}`;

/** The site of a puzzle's link, in a message or alone. */
export function siteIn(text: string): Site | undefined {
  const [, address, short] =
    /(https?:\/\/[\w.:[\]-]{1,200}(?:\/[\w.~%-]+){0,8}?)\/(?:(p\/)|puzzle\/?(?:index\.html)?(?:\?[^\s#]*)?#)/i.exec(
      text.slice(-LONGEST_TEXT),
    ) ?? [];
  return address ? { address, hasService: short !== undefined } : undefined;
}

/** Reads the code that the text begins with. Its check letters say where it ends. */
function leadingCode(text: string): Result<Challenge> {
  const words = (/^[0-9A-Za-z\s\\]*/.exec(text)?.[0] ?? "").split(/[\s\\]+/, MOST_LINES);
  const [first = ""] = words;
  const joined = words.map((_, i) => words.slice(0, i + 1).join(""));
  const shortened = Array.from({ length: MOST_STUCK }, (_, i) => first.slice(0, -1 - i));
  return [...joined, ...shortened].map(parseCode).find((each) => each.ok) ?? parseCode(first || text);
}

function titled(challenge: Result<Challenge>, text: string): Result<Challenge> {
  const title = cleanName(text);
  return challenge.ok && title
    ? ok({ ...challenge.value, board: { ...challenge.value.board, title } })
    : challenge;
}

function queryTitle(text: string): string {
  const title = /[?&]title=([^&#\s]*)/.exec(text)?.[1]?.replaceAll("+", " ") ?? "";
  try {
    return decodeURIComponent(title);
  } catch {
    // The link was cut in the middle of an encoded character.
    return unescaped(title).replace(/%.*/, "");
  }
}

/** Takes a code, a link of either kind or a pasted result, with whatever a chat has put around it. */
export function challengeIn(message: string): Result<Challenge> {
  if (/\/puzzles?\/?(index\.html)?(\?(?!\S*id=P)\S*)?#(p\d*)?$/.test(message.trim().slice(-LONGEST_TEXT)))
    return fail(CUT_SHORT, "damaged");
  if (linkKindOf(message)) {
    const fields = fieldsIn(message, "puzzle");
    if (!fields.ok) return fields;
    const text = fields.value.slice(0, LONGEST_TEXT);
    const [start = "", title = ""] = /^([0-9A-Za-z]{1,500})\.(?=P)/.exec(text) ?? [];
    const withTitle = start ? leadingCode(text.slice(start.length)) : undefined;
    if (withTitle?.ok) return titled(withTitle, unpackTitle(title));
    const plain = leadingCode(text);
    if (plain.ok || plain.code === "too-new") return plain;
    return withTitle && withTitle.code === "too-new" ? withTitle : fail(CUT_SHORT, "damaged");
  }
  const tail = message.slice(-LONGEST_TEXT);
  const text = unescaped(tail).trim();
  const starts = [...text.matchAll(/(?<![0-9A-Za-z])P[0-9A-Za-z]{5}/g)].slice(0, MOST_LINES);
  const found = starts.map(({ index }) => leadingCode(text.slice(index))).find((each) => each.ok);
  return found ? titled(found, queryTitle(tail)) : leadingCode(text.replace(/^.*(\/p\/|puzzle )/s, ""));
}
