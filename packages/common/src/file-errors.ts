// Why a file could not be used, in words that can follow "Could not read FILE:".
import { MEGABYTE } from "./numbers.ts";

export const OUTSIDE_FOLDER = "it is outside the working folder";
export const NO_SUCH_FILE = "there is no such file";
export const NO_SUCH_FOLDER = "its folder does not exist";
export const IS_A_FOLDER = "it is a folder";

export function tooLarge(limit: number): string {
  return `it is larger than the limit of ${limit / MEGABYTE} MB`;
}

/** Why a file cannot be read as text, if a NUL at its start shows that. */
export function whyNotText(text: string): string | undefined {
  return text.slice(0, 2).includes("\0")
    ? "it is not text, or is UTF-16 with no byte order mark. Save it as UTF-8"
    : undefined;
}
