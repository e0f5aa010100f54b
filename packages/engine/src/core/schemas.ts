// Schemas that all games use to check their settings and saves.
import * as z from "zod/mini";

export function whole(least: number, most: number = Number.MAX_SAFE_INTEGER): z.ZodMiniNumberFormat {
  return z.int().check(z.gte(least), z.lte(most));
}

/** A name from a rules file. It is printed in dialogues and on screens, so it must be plain text on one line. */
export function displayName(): z.ZodMiniString<string> {
  return z
    .string()
    .check(
      z.regex(
        /^[^\p{C}\p{Z}]([^\p{C}\p{Zl}\p{Zp}]{0,28}[^\p{C}\p{Z}])?$/u,
        "be 1 to 30 printable characters",
      ),
    );
}

export function mapLetter(): z.ZodMiniString<string> {
  return z.string().check(z.regex(/^[A-Za-z]$/, "be one letter from A to Z"));
}

/** Adds an issue for each entry whose letter is already used, by an earlier entry or by `reserved`. */
export function checkLetters(
  context: z.core.ParsePayload,
  key: string,
  entries: Readonly<Record<string, { letter: string }>>,
  reserved: readonly string[] = [],
): void {
  const taken = new Map(reserved.map((letter) => [letter, "a fixed kind of cell"]));
  for (const [id, { letter }] of Object.entries(entries)) {
    const holder = taken.get(letter.toUpperCase());
    if (holder) {
      const message = `differ from the letter of ${holder}`;
      context.issues.push({ code: "custom", input: letter, path: [key, id, "letter"], message });
    }
    taken.set(letter.toUpperCase(), id);
  }
}
