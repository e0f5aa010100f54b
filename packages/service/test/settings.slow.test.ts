// A server's settings, and its rate limit.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { handIn, post, refusal, remove, SMALL, says, share, statusOf } from "../../../test/support/api.ts";
import { ROOT, scratch } from "../../../test/support/commands.ts";
import { startServer } from "../../../test/support/server.ts";

async function ownServer(env, args) {
  const server = await startServer(ROOT, env, args);
  onTestFinished(() => server.stop());
  return server;
}

const from = async (url, forwarded) =>
  (await post(url, SMALL, {}, { "x-forwarded-for": forwarded, "x-simplecity-client": forwarded })).status;

test("the rate limit ignores a forwarded-for header, unless there is a proxy", async () => {
  const { url } = await ownServer({ SIMPLECITY_RATE_LIMIT: "2" });
  expect([await from(url, "192.0.2.1"), await from(url, "192.0.2.2"), await from(url, "192.0.2.3")]).toEqual([
    201, 201, 429,
  ]);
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
