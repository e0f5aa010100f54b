// Numbers as staff type them, with a decimal point or a decimal comma.
import { fail, ok, type Result } from "@simplecity/common/result";

const PLAIN = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)$/;
/** A number whose thousands separator is unambiguous: a space, an apostrophe, or one that another separator follows. */
const GROUPED = /^([+-]?[1-9]\d{0,2}([ '’]|[.,](?=\d{3}[.,]))\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
/**
 * Could be thousands or decimals, like 1.440 and 10.080, a day's and a week's minutes. 87.125 is not matched, since no
 * mark or limit is 87125.
 */
const EITHER = /^[+-]?([1-9][.,]\d{3}|[1-9]\d{1,2}[.,]\d\d0)$/;

/** An error completes the sentence `points is "X", but ...`. */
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
