import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { put, read } from "../../../test/support/commands.ts";
import { openTerminal } from "../../../test/support/terminal.ts";

const AS_FOUND = "0 1 0 1";
const PROMPT = /ready> ?\n*$/;

test.each(["classic", "region", "harbor"])("%s is played, saved, restarted and continued", async (game) => {
  const terminal = openTerminal();
  await terminal.launch(`--game ${game}`, "From nothing");
  await terminal.type(`\r${"g\r".repeat(5)}nnnstown\r`, "Saved town.json");
  const [title] = /(Turn|Step) [34]/.exec(terminal.screen());
  await terminal.type("q", "My cities");
  await terminal.type("q", PROMPT);
  expect(terminal.modes()).toBe(AS_FOUND);
  await terminal.launch("", "My cities");
  await terminal.type("\r", new RegExp(`town +${title}.*Undo`, "s"));
  await terminal.type("\x03", PROMPT);
  await terminal.launch("town.json", title);
});

test.each([
  ["Ctrl-C", (terminal) => terminal.type("\x03", PROMPT), ""],
  ["SIGTERM", (terminal) => terminal.signal("SIGTERM"), ""],
  ["a crash", (terminal) => terminal.signal("SIGUSR2"), "fault of its own: planted"],
])("%s leaves the terminal as it was found, and the city saved", async (_, end, message) => {
  const terminal = openTerminal();
  put(terminal.folder, { "fault.cjs": 'process.on("SIGUSR2", () => { throw new Error("planted"); });' });
  await terminal.type("stty -g > before\r", PROMPT);
  await terminal.launch("--game classic", "From nothing", "-r ./fault.cjs");
  await terminal.type("\rnn", "Turn 3");
  expect(terminal.modes()).toBe("1 0 1 0");
  await end(terminal);
  await terminal.sees(PROMPT);
  expect([terminal.modes(), terminal.screen()]).toEqual([AS_FOUND, expect.stringContaining(message)]);
  await terminal.type("stty -g | cmp - before && echo SAME-$?\r", "SAME-0");
  await terminal.launch("", "Turn 3");
});

test("suspending gives the terminal back, and the game returns at the window's new size", async () => {
  const terminal = openTerminal();
  await terminal.launch("--game harbor", "From nothing");
  await terminal.type("\rn", "Turn 1");
  await terminal.type("\x1a", "Stopped");
  expect(terminal.modes()).toBe(AS_FOUND);
  terminal.tmux("resize-window", "-x", "60", "-y", "20");
  await terminal.type("fg\r", "too small: 60 by 20");
  terminal.tmux("resize-window", "-x", "120", "-y", "40");
  await terminal.sees("Turn 1");
  await terminal.type("n", "Turn 2");
});

test("after kill -9, continue has what was autosaved", async () => {
  const terminal = openTerminal();
  await terminal.launch("--game classic", "From nothing");
  await terminal.type("\rnnnn", "Turn 5");
  const cities = join(terminal.folder, "simplecity");
  const autosave = readdirSync(cities).find((name) => name.endsWith(".json"));
  await expect.poll(() => JSON.parse(read(cities, autosave)).state.turn).toBe(5);
  terminal.signal("SIGKILL");
  await terminal.sees("ready>");
  await terminal.launch("", "My cities");
  await terminal.type("\r", /Turn 5.*Undo/s);
  expect(terminal.screen()).not.toContain("copy");
});

test("after kill -9 in the middle of Build, the island goes on from the next round", async () => {
  const terminal = openTerminal();
  await terminal.launch("--game charter --seed 2", "Take a charter");
  await terminal.type(`1\r${"g\r".repeat(5)}b`, /The town grows|Counting|Round 1 passed/);
  terminal.signal("SIGKILL");
  await terminal.sees("ready>");
  await terminal.launch("--game charter", /Island 2 +Round 2 of 10 +Par/);
  await terminal.type("1g\r", "Lift");
  terminal.signal("SIGKILL");
  await terminal.sees("ready>");
  await terminal.launch("island 2", /Round 2 of 10 +Par.*Home, 1 left/s);
});

test("--seed sets a new game's seed, and is refused where there is none", async () => {
  const terminal = openTerminal();
  await terminal.launch("--game classic --seed 7", "--seed needs a game that has seeds");
  await terminal.launch("--game harbor --seed x", "must be a whole number");
  await terminal.launch("--game harbor --seed 77", "◀ 77 ▶");
});

test("DEV=true, which makes Ink look for its developer tools, changes nothing", async () => {
  const terminal = openTerminal({ DEV: "true" });
  await terminal.launch("", "New game");
  await terminal.type("q", PROMPT);
  expect(terminal.screen()).not.toMatch(/devtools|fault/);
});
