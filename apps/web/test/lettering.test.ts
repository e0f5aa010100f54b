import { expect, test } from "vitest";
import { drawable } from "../src/server/lettering.ts";

test("a preview keeps a title's letters or none of them", () => {
  expect(["Zoë 👨‍👩‍👧 Привет", "Tokyo 東京", "🏙️"].map(drawable)).toEqual([
    "Zoë Привет",
    undefined,
    undefined,
  ]);
});
