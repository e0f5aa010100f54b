// Classic's reader tells a prompt from a refusal by its words, so one prompt that is worded two ways misleads it.

const PROMPT = /Please [^:]*:\s*$/;

export interface RewordedPrompts {
  /** The output with the reference's prompts in their places. */
  restored: string;
  /** The first that was put back. Lines count from 0. */
  first: { line: number; referenceLine: number; expected: string; actual: string };
}

function filledLines(text: string): { line: number; text: string }[] {
  return text.split("\n").flatMap((each, line) => (each.trim() ? { line, text: each.trim() } : []));
}

/** Finds each line that stands where the reference has a prompt, between two lines that are the reference's. */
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
