// Every runtime has these two, but their types come only with Node's or the DOM's.
interface Decoder {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}
declare const TextDecoder: new (label: string, options?: { fatal?: boolean; ignoreBOM?: boolean }) => Decoder;
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/** Windows-1252 from 0x80 to 0x9F. Node 20's own decoder gives control characters for these. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

const encoder = new TextEncoder();
const strictUtf8 = new TextDecoder("utf-8", { fatal: true });
const lenientUtf8 = new TextDecoder("utf-8", { ignoreBOM: true });

export function encodeText(text: string): Uint8Array {
  return encoder.encode(text);
}

/** For bytes that are meant to be UTF-8; any that are not become U+FFFD. */
export function decodeUtf8(bytes: Uint8Array): string {
  return lenientUtf8.decode(bytes);
}

/** Without a BOM, UTF-16 gives itself away by the zero byte beside an ASCII character. */
function encodingOf([first, second]: Uint8Array): Encoding {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  if (first && second === 0) return "utf-16le";
  return first === 0 && second ? "utf-16be" : "utf-8";
}

function decodeWindows1252(bytes: Uint8Array): string {
  const wide = new Uint8Array(bytes.length * 2);
  for (let i = 0; i < bytes.length; i++) {
    const byte = bytes[i] as number;
    const code = byte >= 0x80 && byte < 0xa0 ? WINDOWS_1252.charCodeAt(byte - 0x80) : byte;
    wide[2 * i] = code & 0xff;
    wide[2 * i + 1] = code >> 8;
  }
  return new TextDecoder("utf-16le").decode(wide);
}

function withoutBom(bytes: Uint8Array): Uint8Array {
  return bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes;
}

/** Text as people save it: UTF-8 or UTF-16, with or without a BOM, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  if (encoding !== "utf-8") return new TextDecoder(encoding).decode(bytes);
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return decodeWindows1252(withoutBom(bytes));
  }
}

/**
 * Turns a stream's chunks into UTF-8 with no BOM. The first chunk must hold the whole BOM. Bytes that
 * are not UTF-16 pass through untouched, because the classic dialogue counts bytes as C++ does.
 */
export function utf8Stream(): (chunk: Uint8Array) => Uint8Array {
  let convert: ((chunk: Uint8Array) => Uint8Array) | undefined;
  return (chunk) => {
    if (convert) return convert(chunk);
    const encoding = encodingOf(chunk);
    if (encoding === "utf-8") {
      convert = (next) => next;
      return withoutBom(chunk);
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
