import { existsSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { read, scratch } from "../../../test/support/commands.ts";
import { SaveStore, stateFolder } from "../src/storage/save-store.ts";
import { decodeInput } from "../src/terminal/keys.ts";

import { start, TO_CLASSIC } from "./player.tsx";

const NEW = { classic: `${TO_CLASSIC}\r\r`, region: `${TO_CLASSIC}j\r\r`, harbor: `${TO_CLASSIC}jj\r1\r` };
const mouse = (code, x, y, final = "M") => `\x1b[<${code};${x + 1};${y + 1}${final}`;

describe("playing", () => {
  test.each([
    ["classic", /Revenue +\$[1-9]/],
    ["region", /Commercial +[1-9]/],
    ["harbor", /Next haul +[1-9]/],
  ])("the hints alone lead %s to a working town, with all the keys pasted at once", async (game, working) => {
    await start().type(`${NEW[game]}${"g\r".repeat(5)}innnn`, working);
  });

  test("a move's effect is shown before it is made", async () => {
    const player = start();
    await player.type(`${NEW.classic}g\rg`, "People +6 next turn");
    expect(player.text()).toMatch(/Budget +\$100/);
  });

  test("a dead end says so, and undo gets out of it", async () => {
    const player = start();
    await player.type(`${NEW.classic}5\rl\rl\r`, /Dead end.*short\. u Undo/s);
    await player.type("uu", "People move in beside health");
  });

  test("the mouse picks tools, paints rectangles and measures areas", async () => {
    const player = start();
    await player.type(NEW.region, "Residential");
    const drag = (tool) =>
      `${mouse(0, ...player.find(tool))}${mouse(0, 21, 2)}${mouse(32, 25, 3)}${mouse(0, 25, 3, "m")}`;
    await player.type(drag("2 I"), "Painted 6 cells: Industrial.");
    await player.type(drag("Area totals"), "Area of 3 by 2");
  });

  test("a mine with no road is marked without color, and a double-click rotates a road", async () => {
    const player = start({ theme: { color: false, ascii: false } });
    await player.type(`${NEW.harbor}g\r1lll\r\rmj`, "M!");
    const [x, y] = player.find("M!");
    const click = mouse(0, x + 6, y) + mouse(0, x + 6, y, "m");
    // Both clicks come at one moment, however long the frame between them takes.
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    await player.type(click + click, "Rotated the road");
    expect(player.raw()).not.toContain("38;5");
  });

  test("a replay scrubs without changing the game, and can be continued from", async () => {
    const player = start();
    await player.type(`${NEW.classic}g\rg\rg\rnnnnt`, /Turn 1 +REPLAY/);
    await player.type("\x1b[C\x1b[C", /Turn 3 +REPLAY/);
    await player.type("t", /Turn 5 {2}/);
    await player.type("tlc", /Turn 2 {2}.*Playing on from here/s);
  });

  test("a large map scrolls to the cursor, and zooms out whole", async () => {
    const player = start();
    await player.type(`${TO_CLASSIC}j\r200jj200\r`, /more ◀▲▼▶/);
    await player.type("L".repeat(20), /199,.*more ◀▲▼ /s);
    await player.type("z", "whole map, 1:7");
  });

  test("running a region to its goal celebrates", async () => {
    await start().type(`${TO_CLASSIC}j\rk\r>>p`, "A living region");
  });

  test("--ascii draws every screen in ASCII", async () => {
    const player = start({ theme: { color: false, ascii: true } });
    for (const [keys, expected] of [
      [`${TO_CLASSIC}jj\r`, "Seed"],
      ["k\rnn", "Turn 2"],
      ["z", "whole map"],
      ["zt", "REPLAY"],
      ["?", "How to play"],
    ]) {
      await player.type(keys, expected);
      expect(player.text()).toMatch(/^[ -~\n]+$/);
      expect(
        Math.max(
          ...player
            .text()
            .split("\n")
            .map((row) => row.length),
        ),
      ).toBeLessThanOrEqual(80);
    }
  });

  test("a small window says so", async () => {
    await start({ size: { width: 50, height: 10 } }).type("", "too small: 50 by 10");
  });
});

describe("keeping cities", () => {
  test("starting another never replaces one", async () => {
    const player = start();
    await player.type(`${NEW.classic}g\rq`, "My cities");
    await player.type("jj\r\rq", /My classic city 2.*My classic city /s);
    await player.type("j\r", /Budget +\$100/);
  });

  test("a city that another game has open is continued as a copy", async () => {
    const first = start();
    await first.type(`${NEW.classic}g\r`, "Built");
    const second = start({ folder: first.folder });
    await second.type("\r", "this is a copy");
    await second.type("nq", "My cities");
    expect(readdirSync(first.folder).filter((name) => name.endsWith(".json"))).toHaveLength(2);
  });

  test("it asks before writing over another file, but not over its own", async () => {
    const files = scratch({ "taken.json": "precious" });
    const player = start();
    await player.type(`${NEW.classic}s${files}/taken\r`, "Overwrite?");
    await player.type(`n\x15${files}/mine\r`, "Saved");
    await player.type("nsi", "Turn 2");
    expect([read(files, "taken.json"), JSON.parse(read(files, "mine.json")).state.turn]).toEqual([
      "precious",
      2,
    ]);
    await player.type(`e${files}/course.txt\r`, "Exported");
    expect(read(files, "course.txt")).toMatch(/^10\n150\n2\n/);
    await player.type(`qo${files}/cou\t\r`, / course .*Turn 2/);
  });

  test("an export says what it leaves out", async () => {
    const files = scratch({ "town.csv": "T,R,R" });
    const player = start();
    await player.type(`o${files}/town.csv\r`, "Residential");
    await player.type(`ne${files}/out\r`, "leaves out the region's people (1)");
    expect(read(files, "out.csv")).toBe("T,R,R\n");
  });

  test("a failed save or autosave is shown, and play goes on", async () => {
    const folder = join(scratch(), "a-file");
    writeFileSync(folder, "");
    const player = start({ folder });
    await player.type(NEW.classic, /NOT SAVED.*Autosave failed/s);
    await player.type(`s${folder}/x\r`, "Could not save");
    await player.type("\x1bn", "Turn 2");
    await player.type("q", "Leave anyway?");
    expect(existsSync(`${folder}/x.json`)).toBe(false);
  });

  test("the state folder is the platform's own", () => {
    expect(stateFolder({ XDG_STATE_HOME: "/state" }, "linux")).toBe("/state/simplecity");
    expect(stateFolder({}, "linux")).toMatch(/\.local\/state\/simplecity$/);
    expect(stateFolder({}, "darwin")).toMatch(/Library\/Application Support\/simplecity$/);
  });
});

test("a sequence cut between two reads waits for its end", () => {
  expect(decodeInput("a\r\n\x1bOA\x03\x1b[<0;1")).toEqual({
    inputs: ["a", "Enter", "ArrowUp", "Ctrl-C"],
    rest: "\x1b[<0;1",
  });
  expect(decodeInput("\x1b", true).inputs).toEqual(["Escape"]);
});

describe("input", () => {
  const paste = (text) => `\x1b[200~${text}\x1b[201~`;

  test("pasted text is never run as keys, and goes into a field", async () => {
    const player = start();
    await player.type(`${NEW.classic}${paste("nine lanes\n")}`, /Turn 1 .*[Pp]aste/s);
    await player.type(`s${paste("nine lanes\n")}`, "› nine lanes");
  });

  test.each([
    ["SGR", (button) => mouse(button, 28, 6) + mouse(button, 28, 6, "m")],
    ["X10", (button) => `\x1b[M${String.fromCharCode(32 + button)}='\x1b[M#='`],
    ["urxvt", (button) => `\x1b[${32 + button};29;7M\x1b[35;29;7M`],
  ])("only the left button builds, in %s form", async (_, click) => {
    const player = start();
    await player.type(`${NEW.classic}5${click(1)}${click(2)}n`, /Turn 2.*Budget +\$150/s);
    await player.type(`5${click(0)}`, "Built");
  });

  test("keys that are typed while the island's page loads reach it", async () => {
    await start().type("\r1", "Place a home");
  });

  test("a key that Caps Lock spoils says so", async () => {
    await start().type(`${NEW.classic}N`, /Turn 1 .*Caps Lock/s);
  });
});

test("the map grows in a large window", async () => {
  const rowsOfMap = async (size) => {
    const player = start({ size, theme: { color: false, ascii: false } });
    await player.type(NEW.classic, "Turn 1");
    return (
      player
        .text()
        .split("\n")
        .findLastIndex((row) => /· +· +·/.test(row)) - player.find("·")[1]
    );
  };
  expect(await rowsOfMap({ width: 200, height: 50 })).toBeGreaterThan(
    await rowsOfMap({ width: 80, height: 24 }),
  );
});

test("Save as says that it renames the city", async () => {
  await start().type(`${NEW.classic}s`, /rename/i);
});

test("files that a killed game left are cleared, once they are old", () => {
  const folder = scratch({ "a.json": "{}", "a.json.123": "{", "b.json.456": "{" });
  for (const name of ["a.json", "a.json.123"]) utimesSync(join(folder, name), 0, 0);
  new SaveStore(folder).clearStale();
  expect(readdirSync(folder).sort()).toEqual(["a.json", "b.json.456"]);
});
