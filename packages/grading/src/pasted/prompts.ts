// Restores a classic program's reworded prompts. The reader tells a prompt from an error message by its words,
// so a prompt that is worded in two ways would mislead it.

const PROMPT = /Please [^:]*:\s*$/;

export interface RewordedPrompts {
  /** The output with the reference's prompts in their places. */
  restored: string;
  /** The first prompt that was restored. Lines count from 0. */
  first: { line: number; referenceLine: number; expected: string; actual: string };
}

function filledLines(text: string): { line: number; text: string }[] {
  return text.split("\n").flatMap((each, line) => (each.trim() ? { line, text: each.trim() } : []));
}

/** Finds each line that differs from a prompt of the reference, where the lines before and after it match. */
export function rewordedPrompts(reference: string, output: string): RewordedPrompts | undefined {
  const wanted = filledLines(reference);
  const found = filledLines(output);
  const isSame = (i: number): boolean => found[i]?.text === wanted[i]?.text;
  const reworded = wanted.flatMap(({ line: referenceLine, text: expected }, i) => {
    const own = found[i];
    return own && PROMPT.test(expected) && !isSame(i) && isSame(i - 1) && isSame(i + 1)
      ? { line: own.line, referenceLine, expected, actual: own.text }
      : [];
  });
  const [first] = reworded;
  if (!first) return undefined;
  const lines = output.split("\n");
  for (const { line, expected } of reworded) lines[line] = expected;
  return { restored: lines.join("\n"), first };
}
