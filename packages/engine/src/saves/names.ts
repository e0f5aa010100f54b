import { printable } from "@simplecity/common/escaping";

export const MAX_NAME_LENGTH = 80;

/** A city's name as it may be shown anywhere. */
export function cleanName(name: string): string {
  const oneLine = name
    .slice(0, 4 * MAX_NAME_LENGTH)
    .replace(/\s+/g, " ")
    .trim();
  return [...printable(oneLine)].slice(0, MAX_NAME_LENGTH).join("");
}

/** A city's name as the start of a file's. */
export function fileNameFor(name: string): string {
  return (
    name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "") || "city"
  );
}
