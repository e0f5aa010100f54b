// Servers and databases that die, stall, share, and are brought back.

import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import Libsql from "libsql";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { get, post, refusal, remove, SMALL, share, statusOf } from "../../../test/support/api.ts";
import { ROOT, run, scratch } from "../../../test/support/commands.ts";
import { watchPages } from "../../../test/support/pages.ts";
import { startPostgres } from "../../../test/support/postgres.ts";
import { SERVER_ENV, startServer } from "../../../test/support/server.ts";
import { launchHeadlessShell, openSite } from "../../../test/support/site.ts";

let cluster: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  cluster = await startPostgres();
});
afterAll(() => cluster.remove());

const DATABASES = [
  ["embedded", () => ({ SIMPLECITY_DATA: scratch() })],
  ["PostgreSQL", () => ({ DATABASE_URL: cluster.newDatabase() })],
];

async function serve(env) {
  const server = await startServer(ROOT, env);
  onTestFinished(() => server.stop());
  return server;
}

const recovers = (url) => expect.poll(() => statusOf(url, "/api/health")).toBe(200);

test.each(DATABASES)(
  "after kill -9 during uploads, %s has every save that was acknowledged",
  async (_, database) => {
    const env = { ...database(), SIMPLECITY_RATE_LIMIT: "0" };
    const acknowledged = [];
    for (const enough of [40, 120, 250]) {
      const server = await serve(env);
      const upload = async () => {
        for (;;) {
          acknowledged.push((await share(server.url)).id);
          if (acknowledged.length >= enough) process.kill(server.pid, "SIGKILL");
        }
      };
      await Promise.allSettled(Array.from({ length: 16 }, upload));
    }
    const { url } = await serve(env);
    expect(acknowledged.length).toBeGreaterThanOrEqual(250);
    for (const id of acknowledged) expect(await (await fetch(`${url}/api/saves/${id}`)).text()).toBe(SMALL);
  },
);

test.each(DATABASES)(
  "two servers started together on %s serve each other's saves, and share the rate limit",
  async (_, database) => {
    const env = { ...database(), SIMPLECITY_RATE_LIMIT: "20" };
    const [one, two] = await Promise.all([serve(env), serve(env)]);
    const city = await share(one.url, SMALL, { listed: "true" });
    expect((await get(two.url, "/api/saves")).saves.map(({ id }) => id)).toEqual([city.id]);
    expect([
      await statusOf(one.url, `/s/${city.id}/preview.png`),
      await statusOf(two.url, `/api/saves/${city.id}`),
    ]).toEqual([200, 200]);
    await remove(two.url, city.id, city.deleteToken);
    expect([
      await statusOf(one.url, `/s/${city.id}/preview.png`),
      await statusOf(one.url, `/api/saves/${city.id}`),
    ]).toEqual([404, 404]);
    const statuses = await Promise.all(
      Array.from({ length: 40 }, async (_, i) => (await post([one, two][i % 2].url)).status),
    );
    expect(statuses.sort()).toEqual([...Array(19).fill(201), ...Array(21).fill(429)]);
    expect(one.log() + two.log()).not.toContain("away");
  },
);

test("with the database down, routes answer 503, the game plays, and all recovers by itself", async () => {
  const site = await openSite(ROOT, { DATABASE_URL: cluster.newDatabase() }, launchHeadlessShell);
  onTestFinished(() => site.close());
  const { url } = site;
  const { id, deleteToken } = await share(url);
  const unused = cluster.newDatabase();
  cluster.stop();
  try {
    const reads = ["health", "saves", `saves/${id}`, "leaderboard?game=classic"].map((path) =>
      fetch(`${url}/api/${path}`),
    );
    for (const answer of [
      ...reads,
      post(url),
      remove(url, id, deleteToken),
      fetch(`${url}/s/${id}/preview.png`),
    ])
      expect(await refusal(answer)).toEqual([503, expect.stringContaining("unavailable")]);
    for (const path of [`/s/${id}`, "/gallery", "/leaderboard"]) {
      const page = await fetch(url + path);
      expect([page.status, await page.text()]).toEqual([
        503,
        expect.stringContaining("The games still play"),
      ]);
    }
    expect([await statusOf(url, "/"), await statusOf(url, "/api/ping")]).toEqual([200, 200]);

    const context = await site.browser.newContext();
    watchPages(context);
    const page = await context.newPage();
    await page.goto(`${url}/play?game=classic`);
    await page.getByRole("button", { name: "Next turn" }).click();
    await page.getByRole("heading", { name: "Turn 2" }).waitFor();
    await page.getByRole("button", { name: "Share" }).click();
    await page.getByRole("button", { name: "Get a link" }).click();
    await page.getByText(/Your city was not shared.*unavailable/).waitFor();

    const early = await serve({ DATABASE_URL: unused });
    expect([await statusOf(early.url, "/api/health"), early.log()]).toEqual([
      503,
      expect.stringContaining("The database is away"),
    ]);
    cluster.start();
    await Promise.all([recovers(url), recovers(early.url)]);
    await page.getByRole("button", { name: "Get a link" }).click();
    await page.getByLabel("Link", { exact: true }).waitFor();
    expect([await statusOf(url, `/api/saves/${id}`), (await post(early.url)).status]).toEqual([200, 201]);
  } catch (error) {
    cluster.start();
    throw error;
  }
});

test("a database that stops answering, without hanging up, is an outage too", async () => {
  const sockets = new Set();
  let stalled = false;
  const relay = createServer((near) => {
    const far = connect(cluster.port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from
        .on("data", (bytes) => stalled || to.write(bytes))
        .on("error", () => undefined)
        .on("close", () => to.destroy());
    }
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  const { url } = await serve({
    DATABASE_URL: cluster.newDatabase().replace(String(cluster.port), relay.address().port),
  });
  await share(url);
  stalled = true;
  const answers = await Promise.all(
    Array.from({ length: 30 }, (_, i) => (i % 2 ? post(url) : fetch(`${url}/api/health`))),
  );
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([503]));
  stalled = false;
  await recovers(url);
  expect((await post(url)).status).toBe(201);
});

test("while another process holds the embedded database, reads go on, and writes do once it lets go", async () => {
  const data = scratch();
  const { url } = await serve({ SIMPLECITY_DATA: data });
  const { id } = await share(url);
  const other = new Libsql(join(data, "simplecity.db"));
  other.exec("begin immediate");
  expect([(await post(url)).status, await statusOf(url, `/api/saves/${id}`)]).toEqual([503, 200]);
  other.exec("rollback");
  other.close();
  expect((await post(url)).status).toBe(201);
});

test("a backup taken while serving restores into either database, with its links and tokens", async () => {
  const folder = scratch();
  const live = { SIMPLECITY_DATA: scratch() };
  const web = (env, ...args) =>
    run(process.execPath, [join(ROOT, "scripts/web.mjs"), ...args], {
      env: { ...SERVER_ENV, INIT_CWD: folder, ...env },
    });
  const city = await share((await serve(live)).url, SMALL, { title: "Kept", listed: "true" });
  expect(web(live, "backup", "b.db").stdout).toContain("Backed up 1 city");
  expect(web(live, "backup", "b.db")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already"),
  });
  expect(web(live, "restore", "none.db")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no database"),
  });
  writeFileSync(join(folder, "empty.db"), "");
  expect(web(live, "restore", "empty.db")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is empty"),
  });
  for (const [, database] of DATABASES) {
    const env = database();
    expect(web(env, "restore", "b.db").stdout).toContain("Restored 1 city");
    const { url } = await serve(env);
    expect((await get(url, "/api/saves")).saves).toMatchObject([{ id: city.id, title: "Kept" }]);
    expect((await remove(url, city.id, city.deleteToken)).status).toBe(204);
  }
});

test("a full disk is named, and reading, deleting and backing up go on", async () => {
  const data = scratch();
  const env = { SIMPLECITY_DATA: data, SIMPLECITY_RATE_LIMIT: "100000" };
  const smallDisk = [
    "unshare",
    "-rm",
    "sh",
    "-c",
    `mount -t tmpfs -o size=6m tmpfs ${data} && exec "$@"`,
    "sh",
  ];
  const server = await startServer(ROOT, env, [], smallDisk);
  onTestFinished(() => server.stop());
  const { url, pid } = server;
  const cities = [];
  for (let i = 0; i < 60; i++) cities.push(await share(url));
  const filler = `/proc/${pid}/root${data}/filler`;
  expect(() => writeFileSync(filler, Buffer.alloc(7_000_000))).toThrow("ENOSPC");

  for (let i = 0; i < 3; i++) {
    expect(await refusal(post(url))).toEqual([507, expect.stringContaining("no room")]);
    expect([await statusOf(url, "/api/health"), await statusOf(url, `/api/saves/${cities[0].id}`)]).toEqual([
      503, 200,
    ]);
  }
  const backup = [process.execPath, join(ROOT, "scripts/web.mjs"), "backup", join(scratch(), "b.db")];
  expect(
    run("nsenter", ["-t", String(pid), "-U", "-m", "--preserve-credentials", ...backup], {
      env: { ...SERVER_ENV, ...env },
    }).stdout,
  ).toContain("Backed up 60 cities");
  for (const { id, deleteToken } of cities) expect((await remove(url, id, deleteToken)).status).toBe(204);
  expect(server.log().match(/disk is full|is back|is away/g)).toEqual(["disk is full"]);

  rmSync(filler);
  expect([await statusOf(url, "/api/health"), (await post(url)).status]).toEqual([200, 201]);
  expect(server.log().match(/is back/g)).toHaveLength(1);
});
