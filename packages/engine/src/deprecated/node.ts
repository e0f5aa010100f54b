// Released exports of the Node entry point that have moved. Nothing in this project uses them.
export {
  /** @deprecated It is not about games. */
  fileLabel,
} from "@simplecity/common/escaping";
export {
  /** @deprecated It is not about games. */
  orRefuse,
  /** @deprecated It is not about games. */
  runCommand,
} from "@simplecity/common/node/command";
export {
  /** @deprecated It is not about games. */
  BadInput,
  /** @deprecated It is not about games. */
  causeOf,
} from "@simplecity/common/node/errors";
export {
  /** @deprecated It is not about games. */
  readFile,
  /** @deprecated It is not about games. */
  writeFile,
} from "@simplecity/common/node/files";
export {
  /** @deprecated It is not about games. */
  fs,
} from "@simplecity/common/node/fs";
export {
  /** @deprecated It is not about games. */
  isRunning,
} from "@simplecity/common/node/processes";
export {
  /** @deprecated It is not about games. */
  chunksFrom,
  /** @deprecated It is not about games. */
  writeErr,
  /** @deprecated It is not about games. */
  writeOut,
} from "@simplecity/common/node/stdio";
