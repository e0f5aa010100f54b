// The entry point for Node, and the engine's only input and output.
export { causeOf } from "./node/causes.ts";
export { orRefuse, runCommand } from "./node/command.ts";
export { diskFiles, filesWithin, readFile, writeFile } from "./node/disk.ts";
export { fs } from "./node/fs.ts";
export { runLive } from "./node/live.ts";
export { isRunning } from "./node/processes.ts";
export { BadInput, chunksFrom, writeErr, writeOut } from "./node/stdio.ts";
export { fileLabel } from "./text/wording.ts";
