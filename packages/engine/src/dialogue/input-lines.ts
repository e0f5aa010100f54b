import { joinBytes, utf8Stream } from "@simplecity/common/encoding";
import { MEGABYTE } from "@simplecity/common/numbers";
import { fail, ok, type Result } from "@simplecity/common/result";

const MAX_LINE_BYTES = 16 * MEGABYTE;
const LINE_FEED = 10;
const BOM_BYTES = 3;

/** Gives the next bytes of input, waiting for them if it must, or undefined at the end. */
export type ChunkSource = () => Uint8Array | undefined;

/** Gives the next line in UTF-8, with its line feed if it has one, or undefined at the end. */
export type LineSource = () => Result<Uint8Array | undefined>;

/** Enough of the start to tell the encoding, but never more than a person has typed. */
function firstChunk(pull: ChunkSource): Uint8Array | undefined {
  let head = pull();
  while (head && head.length < BOM_BYTES && head.at(-1) !== LINE_FEED) {
    const more = pull();
    if (!more) break;
    head = joinBytes([head, more]);
  }
  return head;
}

export function inputLines(source: ChunkSource): LineSource {
  const convert = utf8Stream();
  let pending: Uint8Array | undefined;
  let ended = false;
  const pull: ChunkSource = () => {
    const chunk = ended ? undefined : source();
    ended = !chunk;
    return chunk;
  };

  return () => {
    const parts: Uint8Array[] = [];
    let length = 0;
    for (;;) {
      if (!pending?.length) {
        const chunk = pending ? pull() : firstChunk(pull);
        if (!chunk) return ok(length > 0 ? joinBytes(parts) : undefined);
        pending = convert(chunk);
      }
      const end = pending.indexOf(LINE_FEED) + 1;
      const part: Uint8Array = end > 0 ? pending.subarray(0, end) : pending;
      pending = pending.subarray(part.length);
      parts.push(part);
      length += part.length;
      if (length > MAX_LINE_BYTES) {
        return fail(`A line of input is longer than the limit of ${MAX_LINE_BYTES / MEGABYTE} MB.`);
      }
      if (end > 0) return ok(joinBytes(parts));
    }
  };
}

export function linesFromBytes(bytes: Uint8Array): LineSource {
  const chunks = [bytes];
  return inputLines(() => chunks.pop());
}
