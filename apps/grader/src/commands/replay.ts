import { basename, dirname, join, resolve } from "node:path";
import { fileLabel } from "@simplecity/common/escaping";
import { BadInput, causeOf } from "@simplecity/common/node/errors";
import { fs } from "@simplecity/common/node/fs";
import { chunksFrom } from "@simplecity/common/node/stdio";
import { DEFAULT_GAME, dialogueFor, type Files } from "@simplecity/engine/dialogues";
import { filesWithin, runLive } from "@simplecity/engine/node";
import { overflowWarning } from "../messages.ts";
import type { GameOptions } from "../options.ts";

interface ReplayOptions extends GameOptions {
  echo?: boolean;
  save?: string;
}

function open(transcript: string): number {
  try {
    const descriptor = transcript === "-" ? 0 : fs.openSync(transcript, "r");
    if (fs.fstatSync(descriptor).isDirectory()) throw new Error("it is a folder");
    return descriptor;
  } catch (error) {
    throw new BadInput(`Could not read ${fileLabel(transcript)}: ${causeOf(error)}.`);
  }
}

/** Returns the folder of the suite that a transcript belongs to, if it has a suite.json. */
function suiteOf(transcript: string): string | undefined {
  const isOwnFolder = basename(transcript) === "stdin.txt";
  const folder = resolve(transcript, isOwnFolder ? "../.." : "..");
  return (isOwnFolder || /\.in$|^input[-_]?\d+\.txt$/.test(basename(transcript))) &&
    fs.existsSync(join(folder, "suite.json"))
    ? folder
    : undefined;
}

/** Reads and writes in the working folder. A file that is not there is read from the case's files/ instead. */
function filesFor(transcript: string): Files {
  const here = filesWithin(".");
  const own = filesWithin(join(dirname(transcript), "files"));
  if (basename(transcript) !== "stdin.txt") return here;
  return {
    write: here.write,
    read(path, limit) {
      const near = here.read(path, limit);
      const other = near.ok ? near : own.read(path, limit);
      return other.ok ? other : near;
    },
  };
}

export async function replay(transcript: string, options: ReplayOptions): Promise<void> {
  const suite = suiteOf(transcript);
  const plain = options.rules === undefined && options.save === undefined && suite === undefined;
  const extras = plain
    ? undefined
    : (await import("./replay-extras.ts")).extrasFor(options, options.save, suite);
  let warned = false;
  process.exitCode = runLive(dialogueFor(extras?.game ?? options.game ?? DEFAULT_GAME, extras?.settings), {
    input: chunksFrom(open(transcript), transcript === "-" ? "the input" : fileLabel(transcript)),
    files: filesFor(transcript),
    echo: options.echo,
    observe(event, warn) {
      extras?.observe(event);
      if (event.kind !== "overflow" || warned) return;
      warned = true;
      warn(overflowWarning(event.figure));
    },
  });
  extras?.finish();
}
