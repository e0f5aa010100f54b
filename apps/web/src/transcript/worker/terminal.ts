// Removes what a terminal adds to a program's output: the shell's lines, and the echo of what was typed.

const COMMAND_LINE = /^(\S*@.*[$%#]|\[.*\][$#]|[$%❯]|(PS )?[A-Z]:\\.*>) ?\S|^\.\/\S/;
const IDLE_PROMPT = /^(\S*@.*[$%#]|\[.*\][$#]|[$%❯]|(PS )?[A-Z]:\\.*>) *$/;
const QUESTION =
  /\b(enter|select|choice|choose|option|name|file|filename|corner|coordinates?|[xy][12]?)\b|[?>]\s*$/i;
const LONGEST_PROMPT = 200;
const LINES_BEFORE_RUN = 20;

/** Returns the program's own lines, and how many shell lines came before them. */
export function withoutShell(pasted: string): { lines: string[]; skipped: number } {
  const lines = pasted.replace(/\r\n?/g, "\n").split("\n");
  const isShell = (pattern: RegExp, line = ""): boolean => pattern.test(line.slice(0, LONGEST_PROMPT));
  const skipped = isShell(COMMAND_LINE, lines.find(Boolean))
    ? lines.slice(0, LINES_BEFORE_RUN).findLastIndex((line) => isShell(COMMAND_LINE, line)) + 1
    : 0;
  while (lines.at(-1)?.trim() === "") lines.pop();
  if (isShell(IDLE_PROMPT, lines.at(-1))) lines.pop();
  return { lines: lines.slice(skipped), skipped };
}

/** Returns the prompt before `answer`, if this line shows `answer` being typed. */
function promptOf(line: string, answer: string): string | undefined {
  if (!line.trimEnd().endsWith(answer)) return undefined;
  const prompt = line.trimEnd().slice(0, -answer.length);
  const end = prompt.slice(-LONGEST_PROMPT);
  return prompt.trim() === "" || (/[:?>)]\s*$/.test(end) && QUESTION.test(end)) ? prompt : undefined;
}

/** One version of a pasted output, with or without the typed input. */
export interface OutputVersion {
  text: string;
  /** For each of its lines, the index of the pasted line on which it ends. */
  origins: number[];
}

/** `pieces` has what is kept of each pasted line. */
export function outputVersionOf(pieces: readonly string[]): OutputVersion {
  return {
    text: pieces.join(""),
    origins: pieces.flatMap((piece, index) => (piece.endsWith("\n") ? index : [])),
  };
}

/**
 * The output with the typed lines taken out, or undefined if it does not show them.
 * `afterPrompt` stands where Enter was pressed on a prompt's line.
 */
export function withoutTyped(
  lines: readonly string[],
  typed: string,
  afterPrompt: string,
): OutputVersion | undefined {
  const answers = typed.split("\n").flatMap((line) => line.trim() || []);
  let found = 0;
  const kept = lines.map((line) => {
    const answer = answers[found];
    const prompt = answer === undefined ? undefined : promptOf(line, answer);
    if (prompt === undefined) return `${line}\n`;
    found++;
    return prompt.trim() === "" ? "" : prompt + afterPrompt;
  });
  return found > 0 ? outputVersionOf(kept) : undefined;
}
