import { appraise, type Board } from "@simplecity/engine/puzzles";

const REPORT_EVERY_MS = 150;

// Posts the fraction that is done from time to time, and finally the result.
addEventListener("message", ({ data }: MessageEvent<Board>) => {
  const work = appraise(data);
  let reportedAt = performance.now();
  let step = work.next();
  for (; !step.done; step = work.next()) {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) continue;
    reportedAt = performance.now();
    postMessage(step.value);
  }
  postMessage(step.value);
});
