import { decodeUtf8 } from "@simplecity/common/encoding";
import type { Request, Talk } from "./requests.ts";

const INT_MAX = 2 ** 31 - 1;
const PLUS = 43;
const MINUS = 45;
const ZERO = 48;

export function isSpace(byte: number | undefined): boolean {
  return byte === 32 || (byte !== undefined && byte >= 9 && byte <= 13);
}

/** Reads input as C++'s `cin` does, asking for a line only once the last is used up. */
export class Keyboard {
  private line: Uint8Array = new Uint8Array(0);
  private at = 0;
  private bytesBeforeLine = 0;

  /**
   * Like `cin >> number`. Undefined if there is no digit or the value overflows 32 bits. The characters are used
   * up anyway.
   */
  *number(waitingFor: string): Talk<number | undefined> {
    yield* this.skipSpace(waitingFor);
    const sign = this.line[this.at];
    if (sign === PLUS || sign === MINUS) this.at++;
    let value: number | undefined;
    for (; this.at < this.line.length; this.at++) {
      const digit = (this.line[this.at] as number) - ZERO;
      if (digit < 0 || digit > 9) break;
      value = (value ?? 0) * 10 + digit;
    }
    if (value === undefined) return undefined;
    if (sign === MINUS) return value > INT_MAX + 1 ? undefined : 0 - value;
    return value > INT_MAX ? undefined : value;
  }

  /** `cin.ignore(most, '\n')`. */
  ignore(most: number): void {
    this.at = Math.min(this.line.length, this.at + most);
  }

  /** `cin >> word`. */
  *word(waitingFor: string): Talk<string> {
    yield* this.skipSpace(waitingFor);
    const start = this.at;
    while (this.at < this.line.length && !isSpace(this.line[this.at])) this.at++;
    return decodeUtf8(this.line.subarray(start, this.at));
  }

  /** The rest of the next line that has something on it, without the space around it. */
  *restOfLine(waitingFor: string): Talk<string> {
    yield* this.skipSpace(waitingFor);
    const start = this.at;
    while (this.at < this.line.length && this.line[this.at] !== 13) this.at++;
    return decodeUtf8(this.line.subarray(start, this.at)).trim();
  }

  /** The next line as it is, or undefined at the end of input. */
  *wholeLine(): Talk<Uint8Array | undefined> {
    const line = yield* this.fetch(undefined);
    this.at = this.line.length;
    return line;
  }

  /** Marks the end of a command, so that output can be traced to the input that caused it. */
  endCommand(label: string): Request {
    return { kind: "command", label, inputEnd: this.bytesBeforeLine + this.at };
  }

  private *skipSpace(waitingFor: string): Talk<void> {
    for (;;) {
      while (isSpace(this.line[this.at])) this.at++;
      if (this.at < this.line.length) return;
      yield* this.fetch(waitingFor);
    }
  }

  private *fetch(waitingFor: string | undefined): Talk<Uint8Array | undefined> {
    const line = (yield { kind: "input", waitingFor }) as Uint8Array | undefined;
    this.bytesBeforeLine += this.line.length;
    this.line = line ?? new Uint8Array(0);
    this.at = 0;
    return line;
  }
}
