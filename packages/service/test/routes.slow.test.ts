// The routes' contract, on both databases.
import { History, harbor, makeSave, newGame, rankedSeed, seedOfDay } from "@simplecity/engine";
import { dailyIsland, ISLAND_GAME } from "@simplecity/engine/islands";
import { beforeAll, describe, expect, test } from "vitest";
import {
  get,
  handIn,
  post,
  refusal,
  remove,
  SMALL,
  says,
  share,
  statusOf,
} from "../../../test/support/api.ts";
import { edited, played, wonClassic } from "../../../test/support/cities.ts";
import { ROOT, read } from "../../../test/support/commands.ts";
import { awayFromMidnight } from "../../../test/support/midnight.ts";
import { startPostgres } from "../../../test/support/postgres.ts";
import { playedOut } from "../../../test/support/rounds.ts";
import { startServer } from "../../../test/support/server.ts";

const LISTED = { listed: "true" };
const pngSize = (bytes) => [bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16), bytes.readUInt32BE(20)];

describe.each(["embedded", "PostgreSQL"])("on %s", (kind) => {
  let url: string;
  beforeAll(async () => {
    const cluster = kind === "PostgreSQL" ? await startPostgres() : undefined;
    const server = await startServer(ROOT, {
      SIMPLECITY_ADMIN_TOKEN: "operator",
      ...(cluster && { DATABASE_URL: cluster.newDatabase() }),
    });
    url = server.url;
    return () => server.stop().then(cluster?.remove);
  });

  test("a day's results are scored by the server, once for each player", async () => {
    const path = "/api/puzzles/2026-12-21/results";
    const poor = [
      ["C", 1, 0],
      ["E", 2, 0],
      ["E", 3, 0],
      ["G", 1, 1],
    ];
    const twice = await Promise.all([handIn(url, "a"), handIn(url, "a")]);
    expect(await twice[1].json()).toMatchObject({ score: 2228, players: 1 });
    const forged = await handIn(url, "b", { placements: poor, score: 2228 });
    expect([forged.status, (await forged.json()).score < 1000]).toEqual([201, true]);
    expect((await (await handIn(url, "b")).json()).score).toBeLessThan(1000);
    expect(await (await handIn(url, "a")).json()).toMatchObject({ score: 2228, below: 1 });
    expect(await refusal(handIn(url, "c", { placements: poor.slice(1) }))).toEqual(
      says(400, "1 piece to go"),
    );
    expect(await refusal(handIn(url, "c", { placements: [["C", 0, 0]] }))).toEqual(says(400, "not free"));
    expect(await refusal(handIn(url, ""))).toEqual(says(400, "player"));
    expect(await get(url, path)).toEqual({ date: "2026-12-21", players: 2, stars: [1, 0, 0, 1] });
    expect(await refusal(fetch(`${url}/api/puzzles/2999-01-01/results`))).toEqual(says(404, "not out yet"));
    expect(await refusal(fetch(`${url}/p/Pdamaged/preview.png`))).toEqual(says(404, "damaged"));
  });

  test("a save comes back as sent, is unlisted, and goes only with its token or the operator's", async () => {
    const mine = await share(url);
    const other = await share(url);
    expect(mine).toEqual({
      id: expect.stringMatching(/^\w{22}$/),
      url: `${url}/s/${mine.id}`,
      deleteToken: expect.stringMatching(/^\w{22}$/),
    });
    expect(await (await fetch(`${url}/api/saves/${mine.id}`)).text()).toBe(SMALL);
    expect((await get(url, "/api/saves")).saves).toEqual([]);
    expect(await (await fetch(mine.url)).text()).toContain('content="noindex"');
    expect(await statusOf(mine.url, "/preview.png")).toBe(200);
    for (const token of [undefined, "wrong", other.deleteToken])
      expect(await refusal(remove(url, mine.id, token))).toEqual(says(403, "delete token"));
    expect([
      (await remove(url, mine.id, mine.deleteToken)).status,
      (await remove(url, other.id, "operator")).status,
    ]).toEqual([204, 204]);
    for (const path of [
      `/api/saves/${mine.id}`,
      `/s/${other.id}`,
      `/s/${mine.id}/preview.png`,
      "/api/saves/%00",
      "/s/%00",
    ])
      expect(await statusOf(url, path)).toBe(404);
  });

  test("the courses' files are taken, and the gallery is paged", async () => {
    const layout = read(ROOT, "examples/region/riverside.csv");
    for (const title of "abcde")
      await share(url, Buffer.from(`\ufeff${layout}`, "utf16le"), { title, ...LISTED });
    const town = await share(url, read(ROOT, "examples/classic/mill-town.txt"), LISTED);
    expect(await get(url, `/api/saves/${town.id}`)).toMatchObject({
      format: "simplecity",
      game: "classic",
      state: { turn: 24 },
    });
    expect((await share(url, "R,I\nT\nC,C\n")).warnings).toEqual([expect.stringContaining("row 2")]);
    const pages = [];
    for (let cursor = ""; cursor !== null; ) {
      const { saves, next } = await get(url, `/api/saves?game=region&limit=2&cursor=${cursor}`);
      pages.push(saves.map(({ title }) => title).join(""));
      cursor = next;
    }
    expect(pages).toEqual(["ed", "cb", "a"]);
  });

  test("only honest, listed wins of new games are ranked, each on its own board", async () => {
    await awayFromMidnight();
    const win = (options) => played(harbor, { setup: { seed: 7 }, ...options });
    const best = win();
    const save = makeSave(win());
    const NO_CHANGE = [[{ type: "build", kind: "grass", x: 1, y: 1 }], [{ type: "trash", x: 1, y: 1 }]];
    const entrants = {
      late: makeSave(win({ idle: 5 })),
      best: save,
      copy: edited(save, () => ({ score: 1e9, wonOn: 1 })),
      equal: edited(save, ({ history }) => ({ history: [...NO_CHANGE, ...history] })),
      "other seed": makeSave(win({ setup: { seed: 1 } })),
      richer: makeSave(win({ settings: { ...harbor.standard, startingCoal: 90_000 } })),
      pasted: makeSave(new History(harbor, { ...harbor.copy(best.state), wonOn: 1 })),
      classic: makeSave(wonClassic()),
    };
    for (const [title, body] of Object.entries(entrants)) await share(url, body, { title, ...LISTED });
    await share(url, save, { title: "unlisted" });
    for (const change of [{ wonOn: 1 }, { coal: 1e6 }, { credit: 1e9 }])
      expect(
        await refusal(
          post(
            url,
            edited(save, ({ state }) => ({ state: { ...state, ...change } })),
            LISTED,
          ),
        ),
      ).toEqual(says(400, "does not lead"));
    expect(
      (
        await post(
          url,
          edited(entrants.richer, () => ({ rules: undefined })),
          LISTED,
        )
      ).status,
    ).toBe(400);

    const board = async (query) =>
      (await get(url, `/api/leaderboard?${query}`)).entries.map(({ rank, title, wonOn }) => [
        rank,
        title,
        wonOn,
      ]);
    const { wonOn } = best.state;
    expect(await board("game=harbor&seed=7")).toEqual([
      [1, "best", wonOn],
      [1, "equal", wonOn],
      [3, "late", JSON.parse(entrants.late).state.wonOn],
    ]);
    expect(await board("game=harbor")).toEqual(
      await board(`game=harbor&seed=${seedOfDay(rankedSeed(harbor), new Date())}`),
    );
    expect([await board("game=harbor&seed=1"), await board("game=classic")]).toEqual([
      [[1, "other seed", expect.any(Number)]],
      [[1, "classic", 19]],
    ]);
  });

  test("an island ranks first attempts that ended, with the most rounds passed first", async () => {
    const date = "2026-12-22";
    const { seed } = dailyIsland(date);
    const lostIn = (round, setup = {}, rules = undefined) =>
      makeSave(playedOut({ seed, ...setup }, round, rules));
    const entrants = {
      "no rounds": lostIn(1),
      "two rounds": lostIn(3),
      copy: lostIn(3),
      practice: lostIn(4, { practice: 1 }),
      "own rules": lostIn(
        4,
        {},
        { ...ISLAND_GAME.standard, targets: ISLAND_GAME.standard.targets.map(() => 1) },
      ),
      unfinished: makeSave(newGame(ISLAND_GAME, { seed }).value),
      "other island": lostIn(2, { seed: 1 }),
    };
    for (const [title, body] of Object.entries(entrants)) await share(url, body, { title, ...LISTED });
    const board = (query) => get(url, `/api/leaderboard?game=charter&${query}`);
    const places = ({ entries }) =>
      entries.map(({ rank, title, outcome }) => [rank, title, outcome.roundsPassed]);
    const day = await board(`date=${date}`);
    expect([day.seed, places(day)]).toEqual([
      seed,
      [
        [1, "two rounds", 2],
        [2, "no rounds", 0],
      ],
    ]);
    expect(day.entries[0]).toMatchObject({ seed, isRanked: true, outcome: { score: 49, isWon: false } });
    const first = await board(`seed=${seed}&limit=1`);
    const second = await board(`seed=${seed}&limit=1&cursor=${first.next}`);
    expect([...places(first), ...places(second)]).toEqual(places(day));
    expect(places(await board("seed=1"))).toEqual([[1, "other island", 1]]);
    const { saves } = await get(url, "/api/saves?game=charter");
    expect(saves.filter(({ isRanked }) => !isRanked).map(({ title }) => title)).toEqual([
      "unfinished",
      "own rules",
      "practice",
    ]);
    const picture = await fetch(`${day.entries[0].url}/preview.png`);
    expect(pngSize(Buffer.from(await picture.arrayBuffer()))).toEqual(["PNG", 1200, 630]);
    expect(await refusal(fetch(`${url}/api/leaderboard?game=charter&date=2999-01-01`))).toEqual(
      says(400, "has not begun"),
    );
  });

  test.each([
    ['</title><script>alert("x")</script>', '</title><script>alert("x")</script>'],
    ["👨‍👩‍👧 東京 مدينة Ünï", "👨‍👩‍👧 東京 مدينة Ünï"],
    ["a\0b\x1b]0;x\x07\r\nSet-Cookie: c\u202e", "a\\x00b\\x1b]0;x\\x07 Set-Cookie: c\\u202e"],
    ["'; drop table saves; -- %s %", "'; drop table saves; -- %s %"],
    ["🏙".repeat(500), "🏙".repeat(80)],
    ["  ", "Harbor city"],
  ])("title %# stays text", async (title, kept) => {
    const city = await share(url, SMALL, { title, ...LISTED });
    const [page, picture, save] = await Promise.all(
      [city.url, `${city.url}/preview.png`, `${url}/api/saves/${city.id}`].map((address) => fetch(address)),
    );
    expect((await get(url, "/api/saves?limit=1")).saves[0].title).toBe(kept);
    expect(decodeURIComponent(save.headers.get("simplecity-title"))).toBe(kept);
    expect(pngSize(Buffer.from(await picture.arrayBuffer()))).toEqual(["PNG", 1200, 630]);
    const html = await page.text();
    expect(html.split("</head>")[0]).toContain(
      `<meta property="og:image" content="${city.url}/preview.png"/>`,
    );
    expect(html).not.toContain("<script>alert");
  });
});
