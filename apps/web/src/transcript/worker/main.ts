import type { Question } from "../reading.ts";
import { readOutput } from "./read.ts";

addEventListener("message", ({ data }: MessageEvent<Question>) => postMessage(readOutput(data)));
