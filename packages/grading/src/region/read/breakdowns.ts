// Finds the numbers that only break a known total down, such as a town's people by their trade.
import { ZONES } from "@simplecity/engine/region/settings";
import type { FigureSlot } from "./figure-slot.ts";
import type { ParsedOutput } from "./parsed-output.ts";
import { shareThat, sumOfKnown } from "./slots.ts";

type Printed = Pick<FigureSlot<string>, "occurrences">;

const MAX_PARTS = 30;
/** The parts must add up to the total in this share of the runs, and for at least this many different totals. */
const USUALLY = 0.9;
const MIN_SUMS = 3;

function valueOn(parsed: ParsedOutput, { occurrences }: Printed): number {
  return occurrences.find((each) => each.parsed === parsed)?.number.value ?? 0;
}

function addsUp(parts: readonly Printed[], { occurrences }: Printed): boolean {
  const wholes = occurrences.filter(({ number }) => number.value !== 0);
  return (
    new Set(wholes.map(({ number }) => number.value)).size >= MIN_SUMS &&
    shareThat(
      wholes,
      ({ parsed, number }) => sumOfKnown(parts.map((part) => valueOn(parsed, part))) === number.value,
    ) >= USUALLY
  );
}

/** Returns the slots that are printed one after another, and that add up to a figure that has been identified. */
export function breakdownsOf<S extends Printed>(
  slots: readonly S[],
  placed: ReadonlyMap<string, readonly S[]>,
): S[] {
  const taken = [...placed.values()].flat();
  // A slot that is always 0 is left out of breakdowns, since it may be a wrong total that stands beside one.
  const free = slots.filter(
    (slot) => !taken.includes(slot) && slot.occurrences.some(({ number }) => number.value !== 0),
  );
  return [...placed].flatMap(([name, [whole]]) => {
    const [largest] = whole?.occurrences.toSorted((a, b) => b.number.value - a.number.value) ?? [];
    if (!whole || !largest) return [];
    const { parsed, number } = largest;
    const inOrder = parsed.numbers.flatMap((each) =>
      free.filter(({ occurrences }) => occurrences.some((printed) => printed.number === each)),
    );
    const values = inOrder.map((slot) => valueOn(parsed, slot));
    return inOrder.flatMap((_, first) => {
      for (let count = 2; count <= Math.min(MAX_PARTS, inOrder.length - first); count++) {
        const couldBeZones = count <= ZONES.length && name.endsWith("population");
        const parts = inOrder.slice(first, first + count);
        if (
          !couldBeZones &&
          sumOfKnown(values.slice(first, first + count)) === number.value &&
          addsUp(parts, whole)
        )
          return parts;
      }
      return [];
    });
  });
}
