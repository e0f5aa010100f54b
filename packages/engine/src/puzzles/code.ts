// Encodes a board, and optionally a score to beat, as a code: "P", one large number in base 62, and three check
// letters.
import { quote, shorten } from "@simplecity/common/escaping";
import { fail, ok, type Result } from "@simplecity/common/result";
import { FREE, ROCK } from "../core/puzzle-rules.ts";
import { type Board, checkBoard, LARGEST_HAND, sizeOf } from "./board.ts";
import { PUZZLE_GAMES, PUZZLE_RULES } from "./registry.ts";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = BigInt(DIGITS.length);
/** A prime below 62^3, so that any one wrong letter, or two swapped, is noticed. */
const CHECK = 238_321n;
const CODE = /^P[0-9A-Za-z]{5,500}$/;
/** How many values each field has room for. */
const ROOM = { game: 8, side: 21, hand: LARGEST_HAND + 1 };

export interface Challenge {
  board: Board;
  /** The score that the sender claims. */
  claim?: number;
}

export function toBase62(number: bigint): string {
  return (number >= BASE ? toBase62(number / BASE) : "") + DIGITS[Number(number % BASE)];
}

export function fromBase62(text: string): bigint {
  return [...text].reduce((sum, digit) => sum * BASE + BigInt(DIGITS.indexOf(digit)), 0n);
}

const checkOf = (number: bigint): string => toBase62((number + 1n) % CHECK).padStart(3, "0");

export function makeCode({ board, claim }: Challenge): string {
  const letters = [ROCK, ...PUZZLE_RULES[board.game].pieces.keys()];
  const { width, height } = sizeOf(board);
  const letter = (each: string): number[] => [letters.indexOf(each), letters.length];
  const fields = [
    [PUZZLE_GAMES.indexOf(board.game), ROOM.game],
    [width, ROOM.side],
    [height, ROOM.side],
    ...[...board.rows.join("")].flatMap((cell) => (cell === FREE ? [[0, 2]] : [[1, 2], letter(cell)])),
    [board.hand.length, ROOM.hand],
    ...[...board.hand].map(letter),
  ];
  // What is left after the fields is the claim, plus one.
  const rest = BigInt(claim === undefined || claim < 0 ? 0 : claim + 1);
  const number = fields.reduceRight((sum, [value = 0, room = 0]) => sum * BigInt(room) + BigInt(value), rest);
  return `P${toBase62(number)}${checkOf(number)}`;
}

export function parseCode(code: string): Result<Challenge> {
  const damaged = (cause: string): Result<Challenge> =>
    fail(`The puzzle code ${quote(shorten(code, 60))} is damaged: ${cause}.`, "damaged");
  if (!CODE.test(code)) return damaged("a code is a capital P and then only letters and digits");
  let number = fromBase62(code.slice(1, -3));
  if (checkOf(number) !== code.slice(-3))
    return damaged("a letter is wrong or missing. Copy all of it again, with its capitals");
  const take = (room: number): number => {
    const value = number % BigInt(room);
    number /= BigInt(room);
    return Number(value);
  };
  const game = PUZZLE_GAMES[take(ROOM.game)];
  if (!game)
    return fail("This puzzle was made by a newer version of SimpleCity. Update to play it.", "too-new");
  const letters = [ROCK, ...PUZZLE_RULES[game].pieces.keys()];
  const letter = (): string => letters[take(letters.length)] as string;
  const width = take(ROOM.side);
  const height = take(ROOM.side);
  const rows = Array.from({ length: height }, () =>
    Array.from({ length: width }, () => (take(2) ? letter() : FREE)).join(""),
  );
  const board = checkBoard({ game, rows, hand: Array.from({ length: take(ROOM.hand) }, letter).join("") });
  if (!board.ok) return damaged(board.error);
  if (number > Number.MAX_SAFE_INTEGER) return damaged("its score is too large");
  return ok({ board: board.value, claim: number > 0 ? Number(number) - 1 : undefined });
}
