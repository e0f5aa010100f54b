// The one place that turns people's files into text: UTF-8, UTF-16 or Windows-1252, as docs/formats.md promises.
import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { encodeText, isUtf8 } from "./utf8.ts";

export { decodeUtf8, encodeText } from "./utf8.ts";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** What the first bytes show: a BOM, or the zero byte that UTF-16 puts beside an ASCII character. */
function encodingAtStart(bytes: Uint8Array): Encoding | null {
  const [first, second] = bytes;
  if (first && second === 0) return "utf-16le";
  return first === 0 && second ? "utf-16be" : getBOMEncoding(bytes);
}

/**
 * A fixed rule, since each library that detects encodings misread files of ours. Of 147 short texts, chardet 2.2.3 misread 34
 * in UTF-8 and 15 in Windows-1252, and jschardet 4.1, which is 695 kB gzipped, 20 in UTF-16 with no BOM. ensure-string 2.0
 * reads no such UTF-16, and on Node 20 loses Windows-1252's dashes and quotes.
 */
export function encodingOf(bytes: Uint8Array): Encoding {
  return encodingAtStart(bytes) ?? (isUtf8(bytes) ? "utf-8" : "windows-1252");
}

/** Text as people save it, without its BOM. */
export function decodeText(bytes: Uint8Array, encoding: Encoding = encodingOf(bytes)): string {
  return legacyHookDecode(bytes, encoding);
}

/**
 * Turns a stream's chunks into UTF-8 with no BOM. The first chunk must hold the whole BOM. Bytes that
 * are not UTF-16 pass through untouched, because the classic dialogue counts bytes as C++ does.
 */
export function utf8Stream(): (chunk: Uint8Array) => Uint8Array {
  let convert: ((chunk: Uint8Array) => Uint8Array) | undefined;
  return (chunk) => {
    if (convert) return convert(chunk);
    const encoding = encodingAtStart(chunk);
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
