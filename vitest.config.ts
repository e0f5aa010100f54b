import { defineConfig } from "vitest/config";
import { vitePlugin } from "./scripts/inline-page.mjs";

const elsewhere = ["**/node_modules/**", "**/dist/**"];
/** These tests replace no module, so a worker can load and warm up the code once for all their files. */
const sharedWorker = ["packages/engine", "packages/grading", "apps/grader"];

export default defineConfig({
  test: {
    // Vitest would leave one core idle, which on two cores is half of them.
    maxWorkers: "100%",
    projects: [
      {
        plugins: [vitePlugin],
        test: {
          name: "quick",
          include: ["**/*.test.{ts,tsx}"],
          exclude: [...elsewhere, "**/*.slow.test.*", ...sharedWorker.map((folder) => `${folder}/**`)],
          testTimeout: 60_000,
        },
      },
      {
        plugins: [vitePlugin],
        test: {
          name: "quick-shared",
          include: sharedWorker.map((folder) => `${folder}/**/*.test.{ts,tsx}`),
          exclude: [...elsewhere, "**/*.slow.test.*"],
          testTimeout: 60_000,
          isolate: false,
          // Marking makes much short-lived garbage, and collecting it took a fifth of the time.
          execArgv: ["--max-semi-space-size=64"],
        },
      },
      {
        plugins: [vitePlugin],
        test: {
          name: "slow",
          include: ["**/*.slow.test.{ts,tsx}"],
          exclude: elsewhere,
          expect: { poll: { timeout: 30_000 } },
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
