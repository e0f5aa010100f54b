// Released exports of the dialogues' entry point that have been renamed. Nothing in this project uses them.
export {
  /** @deprecated Use `runTranscript`. */
  runTranscript as replayTranscript,
  /** @deprecated Use `TranscriptRun`. */
  type TranscriptRun as Replay,
} from "../dialogue/transcript.ts";
