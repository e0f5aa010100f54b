// Small changes to an input: to its bytes, to its words and lines, or to the values of its JSON.
import type { Rng } from "../../packages/grading/src/core/rng.ts";

const MOST_BYTES = 60_000;

const NUMBERS = [
  0,
  1,
  -1,
  2,
  3,
  5,
  9,
  10,
  15,
  16,
  20,
  99,
  100,
  101,
  255,
  256,
  1000,
  1024,
  1025,
  4097,
  65536,
  1e6,
  1e9,
  2 ** 31 - 1,
  2 ** 31,
  -(2 ** 31),
  2 ** 32,
  1e15,
  2 ** 53 - 1,
  2 ** 53,
  1e300,
  0.5,
];
const PIECES = [
  ..."\n\r\t ,;:\"'{}[]#-|.\\/\0\x1a\x1b\x7f\x85\xa0\u2028\u202e\ufeff–é東🏙",
  ...[
    "\r\n",
    "//",
    "/*",
    "\\u0000",
    "\\ud800",
    "__proto__",
    "constructor",
    "toString",
    "../",
    "-0",
    "1e999",
    "$&",
    "(",
    "\x1b[31m",
  ],
];
const VALUES: unknown[] = [null, true, false, "", [], {}, [[]], { toString: 1 }, "x".repeat(300)];

/** Every value in some JSON, as its holder and its key. */
function slotsIn(holder: object): [Record<string, unknown>, string][] {
  return Object.entries(holder).flatMap(([key, value]) => [
    [holder as Record<string, unknown>, key] as [Record<string, unknown>, string],
    // Long lists would crowd out the fields beside them.
    ...(typeof value === "object" && value
      ? slotsIn(value).slice(0, Array.isArray(value) ? 60 : undefined)
      : []),
  ]);
}

function changeJson(rng: Rng, text: string, other: string): string {
  const root = { value: JSON.parse(text) };
  const [holder, key] = rng.pick(slotsIn(root));
  const [donor, donated] = rng.pick(slotsIn({ value: JSON.parse(rng.chance(50) ? text : other) }));
  const old = holder[key];
  const alike =
    typeof old === "number"
      ? rng.pick([rng.pick(NUMBERS), old + 1, old - 1])
      : typeof old === "string"
        ? changeText(rng, old, other)
        : donor[donated];
  const changes = [
    ...Array(5).fill(() => (holder[key] = alike)),
    () => (holder[key] = rng.pick([...VALUES, ...PIECES, donor[donated]])),
    () => (Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key]),
    () =>
      Array.isArray(holder)
        ? holder.splice(Number(key), 0, ...Array(rng.between(1, 8)).fill(old))
        : Object.defineProperty(holder, rng.chance(75) ? donated : rng.pick(PIECES), {
            value: donor[donated],
            enumerable: true,
            writable: true,
            configurable: true,
          }),
  ];
  rng.pick(changes)();
  return JSON.stringify(root.value) ?? "";
}

function changeText(rng: Rng, text: string, other: string): string {
  const unit = rng.pick([/(?<=\n)/, /\b/, /\b/, /(?:)/u]);
  const parts = text.split(unit);
  const donors = other.split(unit);
  const at = rng.between(0, parts.length);
  const some = (from: string[], start: number): string =>
    from.slice(start, start + rng.between(1, 4)).join("");
  const insert = rng.pick([
    () => "",
    () => rng.pick(PIECES),
    () => String(rng.pick(NUMBERS)),
    () => some(donors, rng.between(0, donors.length)),
    () => some(parts, rng.between(0, parts.length)),
    () =>
      (rng.chance(50) ? some(parts, at) : rng.pick(PIECES))
        .slice(0, 200)
        .repeat(rng.chance(88) ? 2 : rng.between(1, 20_000)),
  ])();
  parts.splice(at, rng.pick([0, 1, 1, 1, rng.between(0, parts.length)]), insert);
  return parts.join("");
}

export function mutated(rng: Rng, input: Buffer, other: Buffer): Buffer {
  let text = input.toString();
  for (let changes = rng.between(1, rng.chance(75) ? 2 : 8); changes > 0; changes--) {
    try {
      text = (rng.chance(75) ? changeJson : changeText)(rng, text, other.toString());
    } catch {
      text = changeText(rng, text, other.toString());
    }
    text = text.slice(0, MOST_BYTES);
  }
  const bytes = Buffer.from(
    text,
    rng.chance(95) ? "utf8" : rng.pick(["utf16le", "latin1"] as const),
  ).subarray(0, MOST_BYTES);
  if (rng.chance(5)) bytes[rng.between(0, bytes.length)] = rng.between(0, 255);
  return bytes;
}
