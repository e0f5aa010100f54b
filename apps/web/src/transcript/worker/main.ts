import type { ReadingRequest } from "../reading.ts";
import { readOutput } from "./read.ts";

addEventListener("message", ({ data }: MessageEvent<ReadingRequest>) => postMessage(readOutput(data)));
