import { appraise, type Board } from "@simplecity/engine/puzzles";

const REPORT_EVERY_MS = 150;

// Answers with the share that is done, now and then, and last with the appraisal.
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
