// The figures and maps of a program's output that the staff can point at, and where each was printed.
import { type FoundSlot, spanIn } from "../../core/slots.ts";
import { TERMINAL_CODE } from "../../core/terminal.ts";
import type { PrintedNumber } from "./numbers.ts";
import type { ParsedOutput } from "./parsed-output.ts";
import type { Lines } from "./rows.ts";

/** A slot that an answer could name. */
export interface AnswerableSlot<Where> extends Pick<FoundSlot, "name" | "canBe" | "takenAs"> {
  places: readonly { parsed: ParsedOutput; where: Where }[];
}

function figureAt(
  { conversation, plan }: ParsedOutput,
  { line, start, end }: PrintedNumber,
): ReturnType<FoundSlot["places"][0]["locate"]> {
  const printed = conversation.run.output.split("\n", line + 1)[line] ?? "";
  return { line, ...spanIn(printed, [TERMINAL_CODE, plan.config, plan.layout], start, end) };
}

/** The last step's numbers may be both in a step's slot and in a total's. Each is shown only under the first. */
export function slotsOf(
  outputs: readonly ParsedOutput[],
  maps: readonly AnswerableSlot<Lines>[],
  figures: readonly AnswerableSlot<PrintedNumber>[],
): FoundSlot[] {
  const claimed = new Set<PrintedNumber>();
  const slots = [
    ...maps.map(
      ({ places, ...offer }): FoundSlot => ({
        ...offer,
        kind: "map",
        places: places.map(({ parsed, where: { start, end } }) => ({
          run: outputs.indexOf(parsed),
          locate: () => ({ line: start, lines: end - start }),
        })),
      }),
    ),
    ...figures.map(
      ({ places, ...offer }): FoundSlot => ({
        ...offer,
        kind: "figure",
        places: places
          .filter(({ where }) => !claimed.has(where) && claimed.add(where))
          .map(({ parsed, where }) => ({
            run: outputs.indexOf(parsed),
            locate: () => figureAt(parsed, where),
          })),
      }),
    ),
  ];
  return slots.filter(({ places }) => places.length > 0);
}
