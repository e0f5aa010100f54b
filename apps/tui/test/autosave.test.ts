import { Controller, classic, newGame } from "@simplecity/engine";
import { expect, onTestFinished, test, vi } from "vitest";
import { read, scratch } from "../../../test/support/commands.ts";
import { Autosave } from "../src/storage/autosave.ts";
import { SaveStore } from "../src/storage/save-store.ts";

test("every move is on the disk within a second, even while more moves keep coming", () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const folder = scratch();
  const controller = new Controller(newGame(classic).value);
  new Autosave(new SaveStore(folder), "city", controller, "Town").writeNow();
  const turnsPlayed = [];
  for (let tenth = 0; tenth < 30; tenth++) {
    controller.key("n");
    turnsPlayed.push(controller.screen().turn);
    vi.advanceTimersByTime(100);
    const aSecondAgo = turnsPlayed.at(-10) ?? 1;
    expect(JSON.parse(read(folder, "city.json")).state.turn).toBeGreaterThanOrEqual(aSecondAgo);
  }
  expect(turnsPlayed.at(-1)).toBe(31);
});
