import { expect, test, vi } from "vitest";
import { damageLog } from "../src/storage/damage.ts";
import { loadForms } from "../src/storage/transcript-forms.ts";
import { GAMES_WITH_DIALOGUE } from "../src/transcript/form.ts";

const kept = vi.hoisted(() => new Map());
vi.mock("../src/storage/connection.ts", () => ({
  Connection: class {
    run = (work) =>
      work({
        get: async (_, key) => kept.get(key),
        put: async (_, value, key) => kept.set(key, value),
        delete: async (_, key) => kept.delete(key),
      });
  },
}));

test("a damaged form is named once and kept aside, and the other game's opens", async () => {
  const [one, other] = GAMES_WITH_DIALOGUE.map(({ id }) => id);
  const damaged = { typed: "1 2 3", files: null };
  const sound = {
    typed: "4",
    output: "",
    files: [{ name: "a.txt", bytes: Uint8Array.of(65), kind: "input" }],
  };
  kept.set(one, damaged).set(other, sound).set("chosen", other);
  for (const _ of [1, 2]) expect(await loadForms()).toEqual({ game: other, byGame: { [other]: sound } });
  expect(damageLog.list()).toMatchObject([
    { message: expect.stringMatching(/damaged/), text: JSON.stringify(damaged) },
  ]);
  expect(kept.get(damageLog.list()[0].place)).toEqual(damaged);
});
