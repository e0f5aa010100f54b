import { readFileSync } from "node:fs";
import { findPuzzle } from "@simplecity/engine/puzzles";
import { expect, test, vi } from "vitest";
import { game, scratch } from "../../../test/support/commands.ts";
import { mockServer } from "../../../test/support/mock.ts";
import { openPuzzle } from "../src/puzzle/open.ts";
import { PuzzlePage } from "../src/puzzle/PuzzlePage.tsx";
import { start } from "./player.tsx";

// The result's animation stays on its first frame until it is skipped, however slow the machine is.
vi.mock("@simplecity/engine/puzzles", async (original) => ({ ...(await original()), FRAME_MS: 1e9 }));

const BOARD = '{"game": "harbor", "title": "Mine", "rows": ["4..P"], "hand": "++"}';
const MONDAY = <PuzzlePage puzzle={findPuzzle("2026-12-21", "2026-12-21").value} />;
/** Its best answer, from the first free cell. */
const ANSWER = "j\rk\rjl\rkl\r";

test("a lesson is played from the home page, and the list shows its stars", async () => {
  const player = start();
  await player.type("kkkk\r\r", /Moving in.*Best possible: 258/);
  await player.type("d", /2 pieces to go/);
  await player.type("jjl\rk", /House: Score \+258/);
  await player.type("\rd", /Enter Skip/);
  await player.type("\r", /★★★ The best there is[\s\S]*Match it: simplecity puzzle P\w+/);
  await player.type("c", /Sent to the clipboard/);
  expect(player.copy).toHaveBeenCalledWith(
    expect.stringMatching(/^SimpleCity "Moving in" ★★★ 100% of the best\nMatch it/),
  );
  await player.type("\r", /A short walk.*Best possible: 645/);
  await start({ folder: player.folder }).type("kkkk\r", /Moving in +★★★/);
});

test("a daily goes only to the player's own server, and only once it is handed in", async () => {
  const standing = { date: "2026-12-21", players: 5, stars: [1, 1, 2, 1], score: 2228, below: 4 };
  const { url, requests } = await mockServer((response) =>
    response.writeHead(201).end(JSON.stringify(standing)),
  );
  const player = start({ server: url, page: MONDAY });
  await player.type(`${ANSWER}d`, /handed in once/);
  expect([requests, player.text()]).toEqual([[], expect.stringContaining("Best possible: hidden")]);
  await player.type("y\r", /The best: 2,228[\s\S]*5 players so far. You found the best, and beat 100%/);
  expect(requests.map(({ url }) => url)).toEqual(["/api/puzzles/2026-12-21/results"]);

  const visitor = start({
    page: <PuzzlePage {...MONDAY.props} linkSite={{ address: url, hasService: true }} />,
  });
  await visitor.type(`${ANSWER}dy\r`, `${url}/p/P`);
  expect(requests).toHaveLength(1);
});

test("a daily that the server missed is sent when the game next starts", async () => {
  const { url, requests } = await mockServer((response) => response.writeHead(503).end());
  const player = start({ server: url, page: MONDAY });
  await player.type(`${ANSWER}dy\r`, /not counted yet. It is kept/);
  start({ server: url, folder: player.folder });
  await vi.waitFor(() => expect(requests).toHaveLength(2), 30_000);
  expect(requests[1].body).toEqual(requests[0].body);
});

test("a damaged record is named, and kept aside", async () => {
  const folder = scratch({ "puzzles/2026-12-21.json": '{"version":1,"id' });
  const player = start({ folder, page: MONDAY });
  await player.type("", /"2026-12-21" is damaged: it is cut short/);
  await player.type(`\r${ANSWER}d`, /handed in once/);
  expect(readFileSync(`${folder}/puzzles/2026-12-21.json.damaged`, "utf8")).toBe('{"version":1,"id');
});

test("a large board's result scrolls, and shows no link broken over lines", async () => {
  const rows = [`.${"H".repeat(19)}`, ...Array(18).fill("EAGXC".repeat(4)), "S".repeat(20)];
  const folder = scratch({ "b.json": JSON.stringify({ game: "classic", rows, hand: "C" }) });
  const player = start({ page: <PuzzlePage {...openPuzzle(`${folder}/b.json`).value} /> });
  await player.type("\rd\r", /rows 1-13 of 20[\s\S]*link is too long for this window/);
  expect(player.text()).not.toMatch(/\w{20}|(S ){19}/);
  await player.type("j".repeat(9), /(S ){19}[\s\S]*rows 8-20 of 20/);
});

test("a board's file is solved in the background", async () => {
  const opened = openPuzzle(`${scratch({ "b.json": BOARD })}/b.json`).value;
  await start({ page: <PuzzlePage {...opened} /> }).type("", /Harbor: Mine.*Best possible: 20/);
});

test("solve reads a file or the input", () => {
  const printed = '{"best":20,"solutions":1,"example":[["+",1,0],["+",2,0]]}\n';
  expect(game(["solve", "-"], { input: BOARD }).stdout).toBe(printed);
  expect(game(["solve", "b.json"], { cwd: scratch({ "b.json": `\ufeff${BOARD}\r\n` }) }).stdout).toBe(
    printed,
  );
});

test.each([
  [["solve", "-"], /The input is not a puzzle's board/],
  [["solve", "lost.json"], /lost.json.*no such file/],
  [["puzzle", "lost.json"], /lost.json.*no such file/],
  [["puzzle", "POfMjMZABxKXbUpG"], /damaged: a letter is wrong or missing/],
  [["puzzle", "2999-01-01"], /not out yet/],
  [["puzzle"], /needs a terminal/],
])("%j is refused", (args, cause) => {
  expect(game(args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(cause) });
});
