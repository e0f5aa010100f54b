import { printable } from "@simplecity/common/escaping";

export const MAX_NAME_LENGTH = 80;

/** Makes a name safe to show anywhere: one line of printable characters, of limited length. */
export function cleanName(name: string): string {
  const oneLine = name
    .slice(0, 4 * MAX_NAME_LENGTH)
    .replace(/\s+/g, " ")
    .trim();
  return [...printable(oneLine)].slice(0, MAX_NAME_LENGTH).join("");
}

/** Turns a city's name into a file name without an extension. */
export function fileNameFor(name: string): string {
  return (
    name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "") || "city"
  );
}
