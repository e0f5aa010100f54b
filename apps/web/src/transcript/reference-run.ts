// Runs the reference game on a transcript, and records the city after each command.
import { encodeText } from "@simplecity/common/encoding";
import { type History, Recorder, type Variant } from "@simplecity/engine";
import {
  dialogueFor,
  type Folder,
  MemoryFiles,
  runTranscript,
  type TranscriptRun,
} from "@simplecity/engine/dialogues";
import { filesRead } from "@simplecity/grading/pasted/run-files";

export interface ReferenceRun {
  replay: TranscriptRun;
  /** `folder` has the files that were read, by the paths that the run asked for. `used` has their given names. */
  folder: Folder;
  used: ReadonlySet<string>;
  /** For each command, the game's history and its position after that command. */
  positions: ({ history: History; position: number } | undefined)[];
}

export function referenceRunOf({ game, settings }: Variant, transcript: string, files: Folder): ReferenceRun {
  const { folder, used } = filesRead(game.id, settings, transcript, files);
  const recorder = new Recorder(game);
  const positions: ReferenceRun["positions"] = [];
  const replay = runTranscript(
    dialogueFor(game.id, settings),
    encodeText(transcript),
    new MemoryFiles(folder),
    {
      observe(event) {
        recorder.observe(event);
        const { history } = recorder;
        if (event.kind === "command")
          positions.push(
            history.ok ? { history: history.value, position: history.value.position } : undefined,
          );
      },
    },
  );
  return { replay, folder, used, positions };
}
