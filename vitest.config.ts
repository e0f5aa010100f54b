import { defineConfig } from "vitest/config";
import { vitePlugin } from "./scripts/inline-page.mjs";

const elsewhere = ["**/node_modules/**", "**/dist/**"];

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
          exclude: [...elsewhere, "**/*.slow.test.*"],
          testTimeout: 60_000,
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
