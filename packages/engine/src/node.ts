// The entry point for Node, and the engine's only input and output.
export { diskFiles, filesWithin } from "./node/disk.ts";
export { runLive } from "./node/live.ts";
