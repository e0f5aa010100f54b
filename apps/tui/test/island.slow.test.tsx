import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeSave } from "@simplecity/engine";
import { readVariant } from "@simplecity/engine/node/open";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { IslandAttempt } from "../../../packages/engine/src/islands.ts";
import { BOT_WINS, lose, playRounds } from "../../../packages/engine/test/charter/playing.ts";
import { game, read, scratch } from "../../../test/support/commands.ts";
import { mockServer, receipt } from "../../../test/support/mock.ts";
import { IslandPage } from "../src/island/IslandPage.tsx";
import { openIsland } from "../src/island/open.ts";
import { storesIn } from "../src/storage/stores.ts";
import { start } from "./player.tsx";

const PLAIN = { color: false, ascii: true };
/** After the first charter on island 2, the whole pack on its best cells. */
const GOOD_ROUND = `1\r${"g\r".repeat(5)}`;
const mouse = (code, [x, y]) => `\x1b[<${code};${x + 1};${y + 1}M`;
/** Clicks on cells such as "A2", at 80 by 24. */
const clicks = (names) =>
  names
    .split(" ")
    .map(([column, row]) => mouse(0, [3 + 4 * "ABCDEFGHI".indexOf(column), 1 + 2 * row]))
    .join("");
/** The same pack, far from any power line. */
const BAD_ROUND = `1${clicks("A2 A3 A4 B2 B3 B4")}`;

function island(which, options = {}) {
  const source = openIsland(which, options.variant).value;
  return start({ ...options, page: <IslandPage source={source} /> });
}

/** A state folder in which the bot has played so many rounds of island 3. */
function afterRounds(rounds) {
  const folder = scratch();
  const attempt = IslandAttempt.open(openIsland("3").value.island, storesIn(folder).islands);
  playRounds(attempt.controller, BOT_WINS.get(3).slice(0, rounds));
  return { folder, attempt };
}

describe("a round", () => {
  test("the screen leads from a charter to a built round, by keys", async () => {
    const player = island("2");
    await player.type("", /15 short.*Draft zones.*1 Sea view ●.*3 Boardwalk ■.*Take a charter/s);
    expect(player.text()).toMatch(/Spare workers 0 Spare goods 0/);
    await player.type("1", /A home here: \+4.*Place a home touching a power line/s);
    await player.type("\r", /Score 4 of 15.*11 short.*R1n\*.*n Needs neighbors/s);
    expect(player.text()).toContain("To grow it needs 2 lived-in neighbors");
    await player.type("\r", /Score 0 of 15.*Home, 4 left/s);
    await player.type("u", /Score 4 of 15/);
    await player.type("g\r".repeat(5), /\[ Build \]/);
    await player.type("bx", /Round 2 of 10.*Round 1 passed with \d+/s);
  });

  test("g finds a cell even for a piece that adds nothing anywhere", async () => {
    const player = island("2");
    await player.type("1g\rcg\r", /Home, 3 left.*Shop, 0 left/s);
  });

  test("the mouse takes a charter, shows a cell's gain, places a piece and builds", async () => {
    const player = island("2");
    await player.type("", "Take a charter");
    await player.type(mouse(35, player.find("Boardwalk")), /Boardwalk ─.*\n.*Shops with water/);
    expect(player.text()).toMatch(/\*.*\n2 /);
    expect(player.text()).not.toMatch(/^.{0,37}[●■].*\n\d/m);
    await player.type(mouse(0, player.find("Sea view")), "Place a home");
    const [x] = player.find("H   I");
    await player.type(mouse(35, [x, 7]), "H3 A home here: +4");
    await player.type(mouse(0, [x, 7]), "Score 4 of 15");
    await player.type(mouse(0, player.find("Factory, 1")), "›i");
    await player.type(`r${"g\r".repeat(5)}`, "[ Build ]");
    await player.type(mouse(0, player.find("[ Build ]")) + mouse(0, [0, 0]), "Round 1 passed");
  });

  test("Build plays the growth, and counts the zones and then each charter, with no key pressed", async () => {
    const player = island("2");
    await player.type(GOOD_ROUND, "[ Build ]");
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    player.press("b");
    while (!player.raw().includes("Round 1 passed with")) {
      await new Promise(setImmediate);
      vi.runOnlyPendingTimers();
    }
    expect(player.raw()).toMatch(/The town grows.*Zones.*Sea view ×4.*Round 1 passed:/s);
  });

  test("building below the target asks first, and a loss says what would have been enough", async () => {
    const player = island("2");
    await player.type(`${BAD_ROUND}b`, "15 short of 15. Building now ends the game.");
    await player.type("bn", /^[^╭]*$/);
    await player.type("byx", /15 short in round 1.*enough.*a Same island {2}n New island/s);
    await player.type("a", /Island 2 +Round 1 of 10 Practice/);
    await player.type(`${BAD_ROUND}byxn`, /Island (?!2 )\d+ +Round 1 of 10 +Par/);
  });

  test.each([
    { width: 80, height: 24 },
    { width: 140, height: 45 },
  ])("the fullest screen is whole at $width by $height, in ASCII and without color", async (size) => {
    const player = island("3", { folder: afterRounds(6).folder, size, theme: PLAIN });
    await player.type("hhhkkk", /Round 7 of 10.*3 Squares.*all four\s.*Packs.*B2 Shop.*lived-in\s.*q Home/s);
    expect(player.text()).toMatch(/C0 ?!.*! Nobody can move in/s);
    expect(player.text().replace("? Rules", "")).toMatch(/^[ ->@-~\n]+$/);
    expect(player.raw()).not.toMatch(/[34]8;5/);
  });

  test("a rules file applies to a seed, and says that it does not to a day's island", async () => {
    const variant = readVariant("examples/variants/lighthouses.json").value;
    await island("2", { variant }).type("", /Island 2 +Round 1 of 10 Own rules/);
    await island(undefined, { variant }).type("", "always played under the standard rules");
  });
});

describe("keeping and showing a game", () => {
  test("today's island is left mid-round, continued, and has only one first attempt", async () => {
    vi.setSystemTime("2026-12-31T12:00");
    onTestFinished(() => void vi.useRealTimers());
    const first = start();
    await first.type("\r", "Take a charter");
    await first.type("1\r", "Home, 3 left");
    const second = start({ folder: first.folder });
    await second.type("", /› Today's island +In round 1/);
    await second.type("i", "Home, 3 left");
    lose(IslandAttempt.open(openIsland().value.island, storesIn(first.folder).islands).controller);
    await second.type("u", /short in round \d.*Streak: 1 day.*went on in another window/s);
    await second.type("a1q", /Today's island +Practising round 1/);
  });

  test("the home page opens at the island that was last left, and takes a seed", async () => {
    const player = start({ folder: afterRounds(2).folder });
    await player.type("", /› Island 3 +In round 3.*▀{27}.*An unfinished game/s);
    const [x, y] = player.find("Island by seed");
    await player.type(mouse(0, [x, y]), "Type a seed or a date");
    await player.type("soon\r", "is not a date, a seed or an island's link");
    await player.type("\x154812\r", /Island 4812 +Round 1 of 10/);
  });

  test("a win's result is copied, and its link gives a friend the score to beat", async () => {
    const player = island("3", { folder: afterRounds(10).folder });
    await player.type("", /The island is yours.*Exactly par, 793.*won with 4 of the 16/s);
    expect(player.text()).not.toContain("leaderboard");
    await player.type("c", "Sent to the clipboard");
    const [[result]] = player.copy.mock.calls;
    expect(result).toMatch(/●{10} Won\n793 points, par 793\nBeat this: simplecity island i1\.3\./);
    await start().type(`l\x1b[200~${result}\x1b[201~\r`, /Island 3 +Round 1 of 10 +To beat: won with 793/);
  });

  test("a first attempt is entered on the leaderboard, and practice is not", async () => {
    const { url, requests } = await mockServer(receipt);
    const player = island("2", { server: url });
    await player.type(`${BAD_ROUND}byx`, `Beat this: ${url}/island#i1.2.`);
    await player.type("e", /\[x\].*goes on the\s.*leaderboard/s);
    expect(requests).toEqual([]);
    await player.type("\r", `${url}/s/abc`);
    expect(requests[0].url).toBe("/api/saves?title=Island+2&listed=true");
    await player.type(`\ra${BAD_ROUND}byx`, "(practice)");
    expect(player.text()).not.toContain("leaderboard");
  });

  test("a save opens as practice, and leaves the first attempt as it was", async () => {
    const { folder } = afterRounds(2);
    const path = join(scratch(), "isle.json");
    const player = island("3", { folder });
    await player.type(`s${path}\r`, /isle +Round 3 of 10.*Saved/s);
    await player.type(`ql${path}\r`, /isle +Round 3 of 10 Practice/);
    await player.type("14q", /Island 3 +Practising round 3.*Island 3 +In round 3/s);
    expect(JSON.parse(read(path))).toMatchObject({ game: "charter", name: "isle" });
  });

  test("a shared game is watched round by round, and played on from any of them", async () => {
    const { history } = afterRounds(10).attempt;
    const player = start({
      page: <IslandPage source={{ history, name: "Zoë's", isShared: true, turn: 4 }} />,
    });
    await player.type("", /Zoë's +Round 5 of 10 +REPLAY/);
    await player.type("jj", /Round 7 of 10.*Placed a factory on C5/s);
    await player.type("kc", /Zoë's +Round 6 of 10 Practice.*\[ Build \]/s);
  });

  test("a game that cannot be stored says so, and asks before it is left", async () => {
    const folder = join(scratch(), "a-file");
    writeFileSync(folder, "");
    const player = island("2", { folder });
    await player.type("1", /NOT SAVED.*not being kept/s);
    await player.type("q", "anyway?");
  });
});

describe("the command line", () => {
  test.each([
    [["island", "soon"], "is not a date, a seed or an island's link"],
    [["island", "2999-01-01"], "is not out yet"],
    [["island", "i1.3.16-10-793-aaaa"], "cut short"],
    [["island"], "needs a terminal"],
    [["island", "7", "--seed", "8"], "--seed only begins a new game"],
    [["--game", "charter", "--seed", "8"], "a seed is typed as a command"],
  ])("%j is refused with its cause", (args, cause) => {
    expect(game(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  });

  test("without a terminal, the game is its text dialogue", () => {
    const { stdout } = game(["--game", "charter"], {
      input: "new 2\ncharter sea-view\nplace R 5 1\nbuild\n",
    });
    expect(stdout).toMatch(/placed R at 5,1 \[if built 4,.*\nno: /);
  });

  test("a save has no course file to export", () => {
    const folder = scratch({ "isle.json": makeSave(afterRounds(1).attempt.history, "isle") });
    expect(game(["export", join(folder, "isle.json")])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Charter"),
    });
  });
});
