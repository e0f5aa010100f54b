// Reads the files that a player chooses, and downloads files to them.

import { MEGABYTE } from "@simplecity/common/numbers";
import { fail, ok, type Result } from "@simplecity/common/result";
import { MAX_SAVE_BYTES, type TextFile } from "@simplecity/engine";
import type { ReactElement, ReactNode } from "react";

export async function readAll(files: readonly File[]): Promise<Result<Map<string, Uint8Array>>> {
  const contents = new Map<string, Uint8Array>();
  for (const file of files) {
    if (file.size > MAX_SAVE_BYTES)
      return fail(`${file.name} is larger than the limit of ${MAX_SAVE_BYTES / MEGABYTE} MB.`);
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return fail(`${file.name} could not be read. If it is a folder, choose the files in it.`);
    contents.set(file.name, new Uint8Array(bytes));
  }
  return ok(contents);
}

export function download({ name, text }: TextFile): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function FileButton({
  onFiles,
  children,
}: {
  onFiles(files: File[]): void;
  children: ReactNode;
}): ReactElement {
  return (
    <label className="button">
      {children}
      <input
        type="file"
        multiple
        className="unseen"
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          target.value = "";
        }}
      />
    </label>
  );
}
