// A transcript's reference run, command by command.
import { encodeText, type History, Recorder, type Variant } from "@simplecity/engine";
import {
  commandAt,
  dialogueFor,
  type Folder,
  MemoryFiles,
  type Replay,
  replayTranscript,
} from "@simplecity/engine/dialogues";

export interface Study {
  replay: Replay;
  /** For each command: the game that it left, and how far into it. */
  moments: ({ history: History; position: number } | undefined)[];
}

export interface Mismatch {
  line: number;
  command: number;
  expected?: string;
  actual?: string;
}

export function studyOf({ game, settings }: Variant, transcript: string, files: Folder): Study {
  const recorder = new Recorder(game);
  const moments: Study["moments"] = [];
  const replay = replayTranscript(
    dialogueFor(game.id, settings),
    encodeText(transcript),
    new MemoryFiles(files),
    {
      observe(event) {
        recorder.observe(event);
        const { history } = recorder;
        if (event.kind === "command")
          moments.push(history.ok ? { history: history.value, position: history.value.position } : undefined);
      },
    },
  );
  return { replay, moments };
}

/** Pasting changes line endings and may lose the last, so those are not compared. */
export function firstMismatch(replay: Replay, pasted: string): Mismatch | undefined {
  const [expected = [], actual = []] = [replay.output, pasted].map((text) =>
    text.replace(/\r?\n$/, "").split(/\r?\n/),
  );
  const index = Array.from({ length: Math.max(expected.length, actual.length) }).findIndex(
    (_, i) => expected[i] !== actual[i],
  );
  if (index < 0) return undefined;
  const command = commandAt(replay, index + 1);
  return {
    line: index + 1,
    command: command ? replay.commands.indexOf(command) : -1,
    expected: expected[index],
    actual: actual[index],
  };
}
