import { findMainMenu } from "../menu.ts";
import { type ProbeCommand, QUIT } from "./commands.ts";

const MAX_EXTRA_PROMPTS = 2;

/**
 * Answers a program's prompts. It types several commands ahead where that is safe, and one line at a time where
 * a wrong program could ask more or fewer questions than a right one.
 */
export class MenuResponder {
  /** What has been typed for each command that was begun. */
  private readonly typed: string[][] = [];
  /** The main menu from its first choice to its prompt, once it has been seen. */
  private menu?: string;
  hasQuit = false;

  constructor(private readonly planned: readonly ProbeCommand[]) {}

  get transcript(): string {
    return [...this.typed.flat(), ...(this.hasQuit ? [QUIT] : [])].map((line) => `${line}\n`).join("");
  }

  get commands(): ProbeCommand[] {
    return this.typed.map((lines, i) => {
      const command = this.planned[i] as ProbeCommand;
      return { ...command, lines, isCutShort: lines.length < command.lines.length };
    });
  }

  answer(printed: string): string | undefined {
    if (this.hasQuit) return undefined;
    const lines = this.typed.length === 0 || this.isAtMenu(printed) ? this.beginCommands() : this.goOn();
    return lines && `${lines.join("\n")}\n`;
  }

  private isAtMenu(printed: string): boolean {
    const found = this.menu === undefined ? findMainMenu(printed) : undefined;
    if (found) this.menu = printed.slice(printed.lastIndexOf(found));
    return this.menu !== undefined && printed.endsWith(this.menu);
  }

  private beginCommands(): string[] {
    const ahead: string[] = [];
    for (const { lines, isPlain } of this.planned.slice(this.typed.length)) {
      const now = isPlain ? [...lines] : lines.slice(0, 1);
      this.typed.push(now);
      ahead.push(...now);
      if (!isPlain) return ahead;
    }
    this.hasQuit = true;
    return [...ahead, QUIT];
  }

  /** A program that asks more than it should is given the last answer again. */
  private goOn(): string[] | undefined {
    const typed = this.typed.at(-1) as string[];
    const { lines } = this.planned[this.typed.length - 1] as ProbeCommand;
    if (typed.length >= lines.length + MAX_EXTRA_PROMPTS) return undefined;
    const line = lines[Math.min(typed.length, lines.length - 1)] as string;
    typed.push(line);
    return [line];
  }
}
