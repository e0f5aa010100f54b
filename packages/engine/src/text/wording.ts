const NAMED: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Controls, line separators, and the marks that reorder text or hide in it. */
const UNSAFE = /[\p{Cc}\p{Cs}\u2028\u2029\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/gu;

export const MEGABYTE = 1024 * 1024;

/** Users' text with everything that a terminal would obey written out as an escape. */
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
  // Again, since an escape is longer than what it stands for.
  return shorten(printable(shorten(path, 300)), 300);
}

/** 1234567 as "1,234,567". `toLocaleString` costs milliseconds at its first call. */
export function grouped(value: number): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** "a, b or c". */
export function listed(items: readonly string[], joiner: "and" | "or"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

export function tooLarge(limit: number): string {
  return `it is larger than the limit of ${limit / MEGABYTE} MB`;
}

export function signed(value: number): string {
  return value > 0 ? `+${grouped(value)}` : grouped(value);
}

export function dollars(amount: number): string {
  return amount < 0 ? `-$${grouped(-amount)}` : `$${grouped(amount)}`;
}

/** A stat's value as players read it. */
export function amountText(value: number, unit?: "$" | "%"): string {
  return unit === "$" ? dollars(value) : grouped(value) + (unit ?? "");
}

export function changeText(change: number, unit?: "$" | "%"): string {
  return (change > 0 ? "+" : "") + amountText(change, unit);
}

export function timeAgo(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  return `${minutes < 1440 ? counted(Math.floor(minutes / 60), "hour") : counted(Math.floor(minutes / 1440), "day")} ago`;
}

/** "Town", or else "Town 2", and so on. */
export function unusedName(base: string, taken: readonly string[]): string {
  let name = base;
  for (let count = 2; taken.includes(name); count++) name = `${base} ${count}`;
  return name;
}
