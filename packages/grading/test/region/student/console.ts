// The standard input and output of a program that runs in this process.

import { decodeUtf8, encodeText } from "@simplecity/common/encoding";
import type { RunRequest } from "../../../src/core/program.ts";

/** Thrown at a wait that is never answered. */
export class NoMoreInput extends Error {}

export class Console {
  output = "";
  private shown = 0;
  private unread: string;

  constructor(
    private readonly request: RunRequest,
    private readonly lineEnd: string,
  ) {
    this.unread = request.answer ? "" : decodeUtf8(request.stdin).replace(/[^\n]$/, "$&\n");
  }

  write(text: string): void {
    this.output += text.replaceAll("\n", this.lineEnd);
  }

  print(lines: readonly string[]): void {
    for (const line of lines) this.write(`${line}\n`);
  }

  /** Waits until what has been typed starts with the pattern, and takes that. */
  private take(pattern: RegExp): string {
    for (;;) {
      const [taken] = pattern.exec(this.unread) ?? [];
      if (taken !== undefined) {
        this.unread = this.unread.slice(taken.length);
        return taken.trim();
      }
      const typed = this.request.answer?.(encodeText(this.output.slice(this.shown)));
      if (typed === undefined) throw new NoMoreInput();
      this.shown = this.output.length;
      this.unread += typed;
    }
  }

  line(): string {
    return this.take(/^[^\n]*\n/);
  }

  /** As C++ reads with `>>`. */
  word(): string {
    return this.take(/^\s*\S+(?=\s)/);
  }
}
