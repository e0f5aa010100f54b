// What a link holds after its `#`: a letter for its kind, its version, a full stop, and then that kind's own fields.
// A browser sends none of it to the server. docs/formats.md describes each kind.
import { fail, ok, type Result } from "@simplecity/common/result";

const LETTERS = { puzzle: "p", city: "c", island: "i" } as const;
const VERSION = 1;
const START = /(?:#|^|\s|["'])([a-z])(\d{1,4})\.(?=[0-9A-Za-z]|$)/g;
/** Only this many matches of `START` in one message are tried. */
const MOST_STARTS = 20;

export type LinkKind = keyof typeof LETTERS;

/** The route of the page that opens each kind. */
export const LINK_ROUTES: Readonly<Record<LinkKind, string>> = {
  puzzle: "/puzzle",
  city: "/watch",
  island: "/island",
};

/** The website that links point to. */
export interface Site {
  /** The site's URL, with no slash at its end. */
  address: string;
  hasService: boolean;
}

interface Payload {
  /** Undefined for a kind that this release does not know. */
  kind: LinkKind | undefined;
  version: number;
  /** The fields, and any text that was copied after them. */
  rest: string;
}

/** Undoes what browsers and mail programs do to a link's ASCII, such as `%20` for a space. */
export function unescaped(text: string): string {
  return text.replace(/%([0-7][0-9a-f])/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

export function makePayload(kind: LinkKind, fields: readonly (string | number)[]): string {
  return [LETTERS[kind] + VERSION, ...fields].join(".");
}

function findPayload(text: string): Payload | undefined {
  const plain = unescaped(text);
  const found = [...plain.matchAll(START)]
    .slice(0, MOST_STARTS)
    .map(({ 0: start, 1: letter, 2: version, index }) => ({
      kind: (Object.keys(LETTERS) as LinkKind[]).find((kind) => LETTERS[kind] === letter),
      version: Number(version),
      rest: plain.slice(index + start.length),
      isInLink: start[0] === "#" && /(^|:\/\/\S*)$/.test(plain.slice(Math.max(0, index - 1000), index)),
    }));
  // Outside a URL, the fields must look right too, so that a file called p1.json is not taken for a payload.
  return (
    found.find(({ isInLink }) => isInLink) ??
    found.find(({ kind, rest }) => kind && /^(\w+\.)?P\w{5}|^\d+\.[\w-]{9}/.test(rest))
  );
}

/** What a link, or a message with one in it, holds after the `#`. "newer" is a kind that a later release added. */
export function linkKindOf(text: string): LinkKind | "newer" | undefined {
  const payload = findPayload(text);
  return payload && (payload.kind ?? "newer");
}

const withArticle = (kind: LinkKind): string => `${/^[aeiou]/.test(kind) ? "an" : "a"} ${kind}`;

/** The fields of a link of this kind, with all the text that follows them. */
export function fieldsIn(text: string, kind: LinkKind): Result<string> {
  const payload = findPayload(text);
  if (!payload)
    return fail(
      `This link holds no ${kind}: its end, after the #, is missing. Copy all of it again.`,
      "damaged",
    );
  if (!payload.kind || payload.version > VERSION)
    return fail("This link was made by a newer version of SimpleCity. Update to open it.", "too-new");
  return payload.kind === kind
    ? ok(payload.rest)
    : fail(`This link holds ${withArticle(payload.kind)}, not ${withArticle(kind)}.`);
}
