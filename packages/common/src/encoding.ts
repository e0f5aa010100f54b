// The one place that turns people's files into text.
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { ensureString } from "ensure-string";
import { encodeText } from "./utf8.ts";

export { decodeUtf8, encodeText } from "./utf8.ts";
export { getBOMEncoding };

/** Reads UTF-8, UTF-16 with a byte order mark (BOM), or Windows-1252. The text has no BOM. */
export function decodeText(bytes: Uint8Array): string {
  return ensureString(bytes);
}

/**
 * Turns a stream's chunks into UTF-8 with no BOM. The first chunk must hold the whole BOM. Bytes that
 * are not UTF-16 pass through untouched, because the classic dialogue counts bytes as C++ does.
 */
export function utf8Stream(): (chunk: Uint8Array) => Uint8Array {
  let convert: ((chunk: Uint8Array) => Uint8Array) | undefined;
  return (chunk) => {
    if (convert) return convert(chunk);
    const encoding = getBOMEncoding(chunk);
    if (encoding === null || encoding === "utf-8") {
      convert = (next) => next;
      return encoding ? chunk.subarray(3) : chunk;
    }
    const decoder = new TextDecoder(encoding);
    convert = (next) => encodeText(decoder.decode(next, { stream: true }));
    return convert(chunk);
  };
}

export function toUtf8(bytes: Uint8Array): Uint8Array {
  return utf8Stream()(bytes);
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  if (parts.length === 1) return parts[0] as Uint8Array;
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}
