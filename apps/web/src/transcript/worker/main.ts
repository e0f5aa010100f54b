import type { CheckRequest } from "../output-check.ts";
import { checkOutput } from "./check.ts";

addEventListener("message", ({ data }: MessageEvent<CheckRequest>) => postMessage(checkOutput(data)));
