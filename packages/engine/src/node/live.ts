import { fs } from "@simplecity/common/node/fs";
import { BufferedOutput, OutputClosed, writeErr } from "@simplecity/common/node/stdio";
import { drive, type Files } from "../dialogue/drive.ts";
import { type ChunkSource, inputLines } from "../dialogue/input-lines.ts";
import type { Dialogue, DialogueEvent } from "../dialogue/requests.ts";

export interface LiveOptions {
  input: ChunkSource;
  files: Files;
  echo?: boolean;
  observe?(event: DialogueEvent, warn: (text: string) => void): void;
}

function converse(dialogue: Dialogue, options: LiveOptions): number {
  const output = new BufferedOutput();
  const say = (text: string): void => {
    output.flush();
    // With piped input, no line feed is echoed after a prompt, so add one before a message to the terminal.
    const afterPrompt = output.midLine && fs.fstatSync(2).isCharacterDevice();
    writeErr(`${afterPrompt ? "\n" : ""}${text}\n`);
    output.midLine = false;
  };
  const warn = (text: string): void => say(`Warning: ${text}`);
  const ending = drive(dialogue, {
    input: inputLines(() => {
      output.flush();
      return options.input();
    }),
    files: options.files,
    echo: options.echo,
    print: (text) => output.print(text),
    warn,
    observe: (event) => options.observe?.(event, warn),
  });
  output.flush();
  if (ending.status === "finished") return 0;
  say(ending.message);
  return 2;
}

/**
 * Runs a dialogue on stdout and stderr, and stops early if they are closed. Returns the exit status: 0, or 2 if
 * the dialogue could not finish.
 */
export function runLive(dialogue: Dialogue, options: LiveOptions): number {
  try {
    return converse(dialogue, options);
  } catch (error) {
    if (error instanceof OutputClosed) return 0;
    throw error;
  }
}
