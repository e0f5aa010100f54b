// Unpacks a download's submissions into the record.
import { posix } from "node:path";
import { decodeText, encodeText } from "@simplecity/common/encoding";
import { MEGABYTE } from "@simplecity/common/numbers";
import type { Folder } from "@simplecity/engine/dialogues";
import { hashOf } from "../record/hash.ts";
import type { StoredSubmission } from "../record/record-file.ts";
import type { RecordStore } from "../record/store.ts";
import { arrange, differsFrom } from "../submissions/arrange.ts";
import { type Entry, SizeBudget } from "../submissions/entries.ts";
import { SOURCE } from "../submissions/file-types.ts";
import type { FoundSubmission } from "../submissions/find.ts";
import { unpackSubmission } from "./assess.ts";
import type { GradingContext } from "./context.ts";

/** A submission, as far as it is known before it is run. */
export type IncomingSubmission = Omit<StoredSubmission, "folder" | "ranUnder" | "result">;

type Unpacked = Omit<IncomingSubmission, "download" | "givenFor">;

const MOST_READ = 256 * MEGABYTE;

/** The student's sources in UTF-8, without the skeleton's unchanged files, for a similarity checker. */
function ownSources(own: Folder, { skeleton, assignment }: GradingContext): Folder {
  const { files, taken } = arrange(own, skeleton, assignment.manifest.submit);
  const bytesOf = (path: string): Uint8Array => files.get(path) as Uint8Array;
  const paths = taken.filter(
    (path) => SOURCE.test(posix.basename(path)) && differsFrom(skeleton, path, bytesOf(path)),
  );
  return new Map(paths.map((path) => [path, encodeText(decodeText(bytesOf(path)))]));
}

/** A digest for a submission that could not be unpacked, so that a resubmission is still seen to differ. */
async function digestOfEntries(entries: readonly Entry[]): Promise<string> {
  const budget = new SizeBudget(MOST_READ);
  const parts: string[] = [];
  for (const entry of entries) {
    const content = entry.isFolder || entry.refusal ? "" : await entry.read(budget).catch(() => "");
    parts.push(`${entry.parts.join("/")} ${hashOf(content)}`);
  }
  return hashOf(parts.sort().join("\n"));
}

export async function saveDownload(
  submissions: readonly FoundSubmission[],
  context: GradingContext,
  store: RecordStore,
): Promise<Unpacked[]> {
  const incoming: Unpacked[] = [];
  for (const { entries, ...submission } of submissions) {
    const files = await unpackSubmission(context, entries);
    const kept =
      "message" in files
        ? { refusal: files, digest: await digestOfEntries(entries), sources: store.saveFiles(new Map()) }
        : { digest: store.saveFiles(files), sources: store.saveFiles(ownSources(files, context)) };
    incoming.push({ ...submission, ...kept });
  }
  return incoming;
}
