// The entry point for the courses' text dialogues.

export type { Files } from "./dialogue/drive.ts";
export { type Folder, folderPath, MemoryFiles } from "./dialogue/memory-files.ts";
export {
  DEFAULT_GAME,
  DIALOGUE_GAMES,
  dialogueFor,
  lacksDialogue,
} from "./dialogue/registry.ts";
export { type Dialogue, type DialogueEvent, REFUSED_COMMAND } from "./dialogue/requests.ts";
export {
  commandAt,
  MAX_TRANSCRIPT_BYTES,
  runTranscript,
  type TranscriptCommand,
  type TranscriptRun,
  typedFor,
} from "./dialogue/transcript.ts";
