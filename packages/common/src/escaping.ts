// Users' text, made safe and short enough for a message or a terminal.
const NAMED: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Controls, line separators, and the marks that reorder text or hide in it. */
const UNSAFE = /[\p{Cc}\p{Cs}\u2028\u2029\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu;

/** Users' text with everything that a terminal would act on written out as an escape. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => {
    const code = character.charCodeAt(0);
    return NAMED[character] ?? (code < 0x100 ? `\\x${hex(code, 2)}` : `\\u${hex(code, 4)}`);
  });
}

function hex(code: number, digits: number): string {
  return code.toString(16).padStart(digits, "0");
}

export function shorten(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/[\ud800-\udbff]$/, "")}...` : text;
}

/** A value from a user's file, safe and short enough for a message. */
export function quote(value: string): string {
  return `"${printable(shorten(value, 40))}"`;
}

/** A file's name, safe and short enough for a message. */
export function fileLabel(path: string): string {
  // Shortened twice, since escaping makes the text longer.
  return shorten(printable(shorten(path, 300)), 300);
}
