// Cuts one run's output into grids and numbers, without yet deciding what any of them means.

import { lettersOf, type RegionSettings } from "@simplecity/engine/region/settings";
import { TERMINAL_CODE } from "../../core/terminal.ts";
import type { RegionConversation } from "../conversation.ts";
import type { Plan } from "../plan.ts";
import { RowSplitter } from "./cells.ts";
import { type FoundGrids, findGrids } from "./grids.ts";
import { findNumbers, type PrintedNumber } from "./numbers.ts";
import { Rows } from "./rows.ts";
import { type Subject, subjectFinder } from "./words.ts";

const MAX_LINES = 200_000;

export interface ParsedOutput extends FoundGrids {
  conversation: RegionConversation;
  plan: Plan;

  /** The lines of the run's output, without what was typed. */
  lines: string[];
  /** For each line, how many of the corners' numbers had been typed before it, if that is known. */
  cornersTyped?: number[];
  numbers: PrintedNumber[];
}

export function outputLines(output: string): string[] {
  return output.replace(TERMINAL_CODE, "").split(/\r*\n/, MAX_LINES);
}

const outputs = new WeakMap<RegionConversation, ParsedOutput>();

/** Reads the runs of one program. They repeat many lines, so each line is split once. */
export class OutputParser {
  readonly subjectsOf: (label: string) => Subject[];
  private readonly letters: string[];
  private readonly splitter: RowSplitter;

  constructor(settings: RegionSettings) {
    this.letters = lettersOf(settings);
    this.splitter = new RowSplitter(this.letters);
    this.subjectsOf = subjectFinder(settings);
  }

  gridsIn(lines: readonly string[], { grid }: Plan): FoundGrids {
    return findGrids(new Rows(lines, grid, this.letters, this.splitter));
  }

  read(conversation: RegionConversation): ParsedOutput {
    const parsed = outputs.get(conversation) ?? this.cut(conversation);
    outputs.set(conversation, parsed);
    return parsed;
  }

  private cut(conversation: RegionConversation): ParsedOutput {
    const { exchanges, rest, probe } = conversation;
    const { plan } = probe;
    // The typed line feed separates a prompt from what follows it, as on a terminal.
    const parts = [...(exchanges ?? []).map(({ printed }) => printed), rest].map(outputLines);
    const lines = parts.flat();
    let typed = 0;
    const cornersTyped = parts.flatMap((part, i) => {
      typed += exchanges?.[i - 1]?.corners ?? 0;
      return part.map(() => typed);
    });
    const found = this.gridsIn(lines, plan);
    // The files' names are removed, because they differ from run to run and would change a line's pattern.
    const prose: (string | undefined)[] = lines.map((line) =>
      line.replaceAll(plan.config, "").replaceAll(plan.layout, ""),
    );
    for (const { start, end } of [...found.grids, ...found.unread]) prose.fill(undefined, start, end);
    for (const line of [...found.pictures, ...found.rulers]) prose[line] = undefined;
    return {
      ...found,
      conversation,
      plan,
      lines,
      cornersTyped: exchanges && cornersTyped,
      numbers: findNumbers(prose, this.subjectsOf),
    };
  }
}
