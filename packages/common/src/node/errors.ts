import { printable } from "../escaping.ts";
import { IS_A_FOLDER, NO_SUCH_FILE } from "../file-errors.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: NO_SUCH_FILE,
  EISDIR: IS_A_FOLDER,
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "a file is in the way",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it would be larger than the system allows",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "its name is too long",
  ERR_INVALID_ARG_VALUE: "that is not a usable file name",
};

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

/** What went wrong, in words that can follow "Could not read FILE:". */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ""] ?? printable(error instanceof Error ? error.message : String(error));
}

/** An error in the user's arguments or files, as opposed to a bug. */
export class BadInput extends Error {}
