// The one place that turns people's files into text.
import { getBOMEncoding, legacyHookDecode, TextDecoder } from "@exodus/bytes/encoding-lite.js";
// The rest of chardet is tables for code pages, which would be a twentieth of the web game.
import recogniser from "chardet/lib/encoding/utf8.js";
import { encodeText } from "./utf8.ts";

export { decodeUtf8, encodeText } from "./utf8.ts";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

const SAMPLE_BYTES = 4096;

// Node and esbuild give a CommonJS module whole as its default export, where other bundlers unwrap it.
const Utf8 = (recogniser as { default?: typeof recogniser }).default ?? recogniser;

/** What the first bytes say. chardet misses UTF-16 with no BOM, which has a zero byte beside an ASCII character. */
function declaredEncoding(bytes: Uint8Array): Encoding | null {
  const [first, second] = bytes;
  if (first && second === 0) return "utf-16le";
  return first === 0 && second ? "utf-16be" : getBOMEncoding(bytes);
}

/**
 * chardet is asked only whether eight-bit text is UTF-8: a few names are too little to tell code pages apart.
 * It says yes while well-formed characters outnumber faults ten to one.
 */
export function encodingOf(bytes: Uint8Array): Encoding {
  const declared = declaredEncoding(bytes);
  if (declared) return declared;
  let start = 0;
  while (start < bytes.length && (bytes[start] as number) < 0x80) start++;
  if (start === bytes.length) return "utf-8";
  // The line end stops chardet from overlooking a last byte that begins a character and does not finish it.
  const sample =
    start + SAMPLE_BYTES < bytes.length
      ? bytes.subarray(start, start + SAMPLE_BYTES)
      : Uint8Array.of(...bytes.subarray(start), 10);
  const input = { rawInput: sample, rawLen: sample.length, inputBytes: sample, inputLen: sample.length };
  return new Utf8().match({ ...input, byteStats: [], c1Bytes: false }) ? "utf-8" : "windows-1252";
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
    const encoding = declaredEncoding(chunk);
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
