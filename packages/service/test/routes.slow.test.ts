// The routes' contract, and what a server refuses.
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { History, harbor, makeSave, newGame, rankedSeed, seedOfDay } from "@simplecity/engine";
import { dailyIsland, ISLAND_GAME } from "@simplecity/engine/islands";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { get, handIn, post, refusal, remove, SMALL, share, statusOf } from "../../../test/support/api.ts";
import { COSTLY, edited, played, wonClassic } from "../../../test/support/cities.ts";
import { ROOT, read, scratch } from "../../../test/support/commands.ts";
import { startPostgres } from "../../../test/support/postgres.ts";
import { playedOut } from "../../../test/support/rounds.ts";
import { startServer } from "../../../test/support/server.ts";

const LISTED = { listed: "true" };
const says = (status, text) => [status, expect.stringContaining(text)];
const pngSize = (bytes) => [bytes.toString("latin1", 1, 4), bytes.readUInt32BE(16), bytes.readUInt32BE(20)];

async function ownServer(env, args) {
  const server = await startServer(ROOT, env, args);
  onTestFinished(() => server.stop());
  return server;
}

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

describe("refusals", () => {
  let server: Awaited<ReturnType<typeof startServer>>;
  beforeAll(async () => {
    server = await startServer(ROOT, { SIMPLECITY_RATE_LIMIT: "0" });
  });
  afterAll(() => server.stop());

  test.each([
    ["nothing", "", says(400, "is empty")],
    ["a letter", "Dear sir", says(400, "not a SimpleCity save")],
    ["half a save", SMALL.slice(0, 300), says(400, "cut short")],
    ["a newer save", edited(SMALL, () => ({ version: 99 })), says(400, "newer version")],
    ["deep nesting", `{"format":"simplecity","a":${"[".repeat(2_000_000)}`, says(400, "nested")],
    [
      "a configuration that names a file",
      "Region Layout:package.json\nTime Limit:1\nRefresh Rate:1",
      says(400, "not given"),
    ],
    ["4 MB and a byte", " ".repeat(4 * 2 ** 20 + 1), says(413, "4 MB")],
  ])("%s", async (_, body, expected) => {
    expect(await refusal(post(server.url, body))).toEqual(expected);
  });

  test("4 MB exactly is taken", async () => {
    expect((await post(server.url, SMALL.padEnd(4 * 2 ** 20))).status).toBe(201);
  });

  test.each([
    ["/api/saves?game=chess", 400, "classic, region, harbor or charter"],
    ["/api/saves?cursor=x", 400, "cursor"],
    ["/api/saves?limit=101", 400, "1 to 100"],
    ["/api/leaderboard", 400, "missing"],
    ["/api/leaderboard?game=region", 400, "charter, classic or harbor"],
    ["/api/leaderboard?game=harbor&seed=-1", 400, "seed"],
    ["/api/saves/%E0", 400, "percent"],
    ["/api/other", 404, "no such route"],
  ])("%s", async (path, status, text) => {
    expect(await refusal(fetch(server.url + path))).toEqual(says(status, text));
  });

  test.each([
    ["/p/%E0", "*/*", 400, "percent-escape"],
    ["/s/ab%", "*/*", 400, "percent-escape"],
    ["/s/gone/preview.png", "text/html", 404, "no such city"],
    ["/api/saves?game=<b>", "text/html", 400, "&lt;b&gt;"],
    ["/api/settle", "text/html", 405, "only POST"],
  ])("%s, opened by a person, is a page", async (path, accept, status, text) => {
    const page = await fetch(server.url + path, { headers: { accept } });
    expect([page.status, await page.text()]).toEqual(says(status, text));
    expect(page.headers.get("content-type")).toContain("text/html");
  });

  test.each([
    ["PUT", "/api/saves", "GET, HEAD, POST"],
    ["POST", "/api/saves/any", "GET, HEAD, DELETE"],
    ["POST", "/gallery", "GET, HEAD"],
    ["DELETE", "/", "GET, HEAD"],
  ])("%s %s is the wrong method", async (method, path, allowed) => {
    const answer = await fetch(server.url + path, { method });
    expect(answer.headers.get("allow")).toBe(allowed);
    expect(await refusal(Promise.resolve(answer))).toEqual(says(405, allowed));
  });

  test("a delete with no operator's token set", async () => {
    const { id } = await share(server.url);
    for (const token of ["", " ", "undefined"])
      expect((await remove(server.url, id, token)).status).toBe(403);
  });

  async function rawUpload(send) {
    const socket = connect(Number(new URL(server.url).port), "127.0.0.1").on("error", () => undefined);
    let answer = "";
    socket.on("data", (text) => {
      answer += text;
    });
    await once(socket, "connect");
    socket.write("POST /api/saves HTTP/1.1\r\nHost: here\r\nTransfer-Encoding: chunked\r\n\r\n");
    send(socket);
    await new Promise((resolve) => socket.on("close", resolve));
    return answer;
  }

  test("a request that offers an upgrade is answered without it", async () => {
    const headers = { connection: "Upgrade", upgrade: "h2c" };
    const [response] = await once(request(`${server.url}/api/health`, { headers }).end(), "response");
    expect(response.resume().statusCode).toBe(200);
  });

  test("an upload whose sender has hung up is not published", async () => {
    const slow = makeSave(played(harbor, { idle: 20_000 }));
    const abandoned = request(`${server.url}/api/saves?listed=true&title=gone`, { method: "POST" }).on(
      "error",
      () => undefined,
    );
    await once(abandoned.end(slow), "finish");
    await statusOf(server.url, "/api/ping");
    abandoned.destroy();
    await share(server.url, slow, { title: "kept", ...LISTED });
    expect((await get(server.url, "/api/saves")).saves.map(({ title }) => title)).toEqual(["kept"]);
  });

  test("an endless upload and a stalled one are answered, and hung up on", async () => {
    const flood = (socket) =>
      socket.write(`10000\r\n${" ".repeat(0x10000)}\r\n`, (error) => error || setImmediate(flood, socket));
    const answers = Promise.all([rawUpload(flood), rawUpload((socket) => socket.write("1\r\n{\r\n"))]);
    expect((await post(server.url)).status).toBe(201);
    expect(await answers).toEqual([
      expect.stringMatching(/^HTTP\/1.1 413.*"error"/s),
      expect.stringMatching(/^HTTP\/1.1 408.*"error"/s),
    ]);
  });

  test("ordinary uploads and reads overtake costly ones, which are refused", async () => {
    let pending = 0;
    const bodies = Object.values(COSTLY).map((make) => make());
    const costly = [...bodies, ...bodies].map((body) => {
      pending++;
      return refusal(post(server.url, body)).finally(() => pending--);
    });
    await Promise.race(costly);
    for (let i = 0; i < 5; i++)
      expect(await statusOf(server.url, `/api/saves/${(await share(server.url)).id}`)).toBe(200);
    expect(pending).toBeGreaterThan(0);
    expect((await Promise.all(costly)).map(([status]) => status)).toEqual(Array(8).fill(413));
  });

  test.each(["/", "/play", "/gallery", "/leaderboard", "/transcript", "/s/none"])(
    "%s allows only its own scripts",
    async (path) => {
      const page = await fetch(server.url + path);
      const again = await fetch(server.url + path);
      const policy = page.headers.get("content-security-policy");
      const [, nonce] = /script-src 'self' 'nonce-([^']+)';/.exec(policy);
      expect(policy).not.toContain("unsafe");
      expect(again.headers.get("content-security-policy")).not.toContain(nonce);
      const scripts = (await page.text()).match(/<script[^>]*>/g);
      expect(scripts.filter((tag) => !tag.includes(`nonce="${nonce}"`))).toEqual([]);
    },
  );
});

describe("settings", () => {
  const from = async (url, forwarded) =>
    (await post(url, SMALL, {}, { "x-forwarded-for": forwarded, "x-simplecity-client": forwarded })).status;

  test("the rate limit ignores a forwarded-for header, unless there is a proxy", async () => {
    const { url } = await ownServer({ SIMPLECITY_RATE_LIMIT: "2" });
    expect([
      await from(url, "192.0.2.1"),
      await from(url, "192.0.2.2"),
      await from(url, "192.0.2.3"),
    ]).toEqual([201, 201, 429]);
    expect(Number((await post(url)).headers.get("retry-after"))).toBeGreaterThan(0);
    expect(await statusOf(url, "/api/saves")).toBe(200);

    const proxied = (await ownServer({ SIMPLECITY_RATE_LIMIT: "1", SIMPLECITY_PROXIES: "1" })).url;
    const statuses = [];
    for (const chain of [
      "192.0.2.1",
      "192.0.2.2",
      "192.0.2.9, 192.0.2.1",
      "192.0.2.2:555",
      "2001:db8::1",
      "[2001:db8::2]:1",
      "2001:db8:0:1::1",
    ])
      statuses.push(await from(proxied, chain));
    expect(statuses).toEqual([201, 201, 429, 429, 201, 429, 201]);
    const headers = { "x-forwarded-proto": "https", "x-forwarded-host": "city.example" };
    expect((await (await post(proxied, SMALL, {}, headers)).json()).url).toMatch(
      /^https:\/\/city\.example\/s\//,
    );
  });

  test("the quota, the public address, and tokens that are not on the disk", async () => {
    const data = scratch();
    const { url } = await ownServer({
      SIMPLECITY_QUOTA_MB: "0.5",
      SIMPLECITY_URL: "https://city.example/",
      SIMPLECITY_DATA: data,
    });
    const large = SMALL.padEnd(300_000);
    const first = await share(url, large);
    expect(first.url).toBe(`https://city.example/s/${first.id}`);
    expect(await refusal(post(url, large))).toEqual(says(507, "no room"));
    const disk = readdirSync(data)
      .map((name) => readFileSync(join(data, name), "latin1"))
      .join();
    expect([disk.includes(first.id), disk.includes(first.deleteToken)]).toEqual([true, false]);
    await remove(url, first.id, first.deleteToken);
    expect((await post(url, large)).status).toBe(201);
  });

  test.each([
    [{ PORT: "http" }, /PORT is "http"/],
    [{ SIMPLECITY_RATE_LIMIT: "-1" }, /SIMPLECITY_RATE_LIMIT is "-1"/],
    [{ SIMPLECITY_URL: "city.example" }, /SIMPLECITY_URL: it is "city.example"/],
    [
      { DATABASE_URL: "mysql://u:hunter2@h" },
      /must begin with postgres:\/\/\. Leave it unset to use the embedded database.\n$/,
    ],
    [{ SIMPLECITY_DATA: join(ROOT, "README.md/data") }, /Could not open .*not a folder/],
  ])("%o is refused in a sentence", async (env, message) => {
    const error = await startServer(ROOT, env).catch((failure) => failure.message);
    expect(error).toMatch(/^The server ended with 2: [^\n]*\n$/);
    expect(error).toMatch(message);
  });

  test("a port that is taken is named", async () => {
    const { port } = new URL((await ownServer()).url);
    await expect(startServer(ROOT, { PORT: port })).rejects.toThrow(`port ${port}: the port is in use`);
  });

  test("--lan prints a code, and links name the address that it holds", async () => {
    const server = await ownServer({}, ["--lan"]);
    const [, address] = /SimpleCity is at (\S+)/.exec(server.log());
    const { renderUnicodeCompact } = await import("uqr");
    expect(server.log()).toContain(renderUnicodeCompact(address, { border: 2 }));
    expect((await share(server.url)).url).toContain(`${address}/s/`);
  });
});

test("the rate limit covers new results, but not asking again", async () => {
  const { url } = await ownServer({ SIMPLECITY_RATE_LIMIT: "2" });
  const statuses = [];
  for (const player of "abca") statuses.push((await handIn(url, player)).status);
  expect(statuses).toEqual([201, 201, 429, 200]);
});

test("whatever is refused counts toward the rate limit", async () => {
  const refused = [
    (url) => handIn(url, "a", { placements: [] }),
    (url) => handIn(url, "a", { player: "short" }),
    (url) => handIn(url, "a", { padding: "x".repeat(100_000) }),
    (url) => fetch(`${url}/api/puzzles/2999-01-01/results`, { method: "POST" }),
    (url) => post(url, SMALL, { listed: "maybe" }),
    (url) => post(url, SMALL, {}, { "Idempotency-Key": "short" }),
    (url) => post(url, new FormData()),
    (url) => fetch(`${url}/api/settle`, { method: "POST" }),
  ];
  const { url } = await ownServer({ SIMPLECITY_RATE_LIMIT: String(refused.length) });
  const statuses = [];
  for (const ask of [...refused, ...refused]) statuses.push((await ask(url)).status);
  expect(statuses).toEqual([400, 400, 413, 404, 400, 400, 400, 400, ...refused.map(() => 429)]);
});
