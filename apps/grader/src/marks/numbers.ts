// Numbers as staff type them, with a decimal point or a decimal comma.
import { fail, ok, type Result } from "@simplecity/common/result";

const PLAIN = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/;
/** Its thousands are certain: they are parted by a space or an apostrophe, or another separator follows. */
const GROUPED = /^([+-]?[1-9]\d{0,2}([ '’]|[.,](?=\d{3}[.,]))\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
/** 87.125 is left out: no mark or limit is 87125, whereas 1.440 and 10.080 are a day's and a week's minutes. */
const EITHER = /^[+-]?([1-9][.,]\d{3}|[1-9]\d{1,2}[.,]\d\d0)$/;

/** The error can follow `points is "X", but `. */
export function readNumber(text: string): Result<number> {
  const plain = text.normalize("NFKC").trim().replace(/^'/, "").replace("\u2212", "-");
  const [, whole, , fraction = "0"] = GROUPED.exec(plain) ?? [];
  if (whole) return ok(Number(`${whole.replace(/[^\d-]/g, "")}.${fraction}`));
  if (!PLAIN.test(plain)) return fail("must be a number");
  const value = Number(plain.replace(",", "."));
  if (!EITHER.test(plain)) return ok(value);
  const thousands = plain.replace(/[.,]/, "");
  return fail(
    `that could be ${thousands} or ${value}. Write it as ${thousands}, or with fewer or more than three decimals`,
  );
}
