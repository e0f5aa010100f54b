import { openDB } from "idb";
import { expect, onTestFinished, test, vi } from "vitest";
import { Connection } from "../src/storage/connection.ts";

vi.mock("idb", () => ({ openDB: vi.fn() }));

test("a database that never answers is given up on, and is used again once it does", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const late = [];
  openDB.mockImplementation(() => new Promise((resolve) => late.push(resolve)));
  const connection = new Connection("cities", () => {});
  const readName = () => connection.run(async ({ name }) => name).catch(({ message }) => message);
  const answer = readName();
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await answer).toBe("The browser's database does not answer.");

  const close = vi.fn();
  for (const resolve of late) resolve({ close });
  openDB.mockResolvedValue({ name: "cities" });
  expect(await readName()).toBe("cities");
  expect(close).toHaveBeenCalledTimes(2);
});
