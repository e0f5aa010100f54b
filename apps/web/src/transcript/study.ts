// A transcript's reference run, command by command.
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

export interface Study {
  replay: TranscriptRun;
  /** The files that it read, by the paths that it asked for and by the names that they were given under. */
  folder: Folder;
  used: ReadonlySet<string>;
  /** For each command: the game that it left, and how far into it. */
  moments: ({ history: History; position: number } | undefined)[];
}

export function studyOf({ game, settings }: Variant, transcript: string, files: Folder): Study {
  const { folder, used } = filesRead(game.id, settings, transcript, files);
  const recorder = new Recorder(game);
  const moments: Study["moments"] = [];
  const replay = runTranscript(
    dialogueFor(game.id, settings),
    encodeText(transcript),
    new MemoryFiles(folder),
    {
      observe(event) {
        recorder.observe(event);
        const { history } = recorder;
        if (event.kind === "command")
          moments.push(history.ok ? { history: history.value, position: history.value.position } : undefined);
      },
    },
  );
  return { replay, folder, used, moments };
}
