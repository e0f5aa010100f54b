// What a server refuses, and how it says so.
import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { harbor, makeSave } from "@simplecity/engine";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { get, post, refusal, remove, SMALL, says, share, statusOf } from "../../../test/support/api.ts";
import { COSTLY, edited, played } from "../../../test/support/cities.ts";
import { ROOT } from "../../../test/support/commands.ts";
import { startServer } from "../../../test/support/server.ts";

const LISTED = { listed: "true" };

async function rawUpload(url, send) {
  const socket = connect(Number(new URL(url).port), "127.0.0.1").on("error", () => undefined);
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

let server: Awaited<ReturnType<typeof startServer>>;
let stalledAnswer: Promise<string>;
beforeAll(async () => {
  server = await startServer(ROOT, { SIMPLECITY_RATE_LIMIT: "0" });
  // The server gives a stalled upload over ten seconds, which pass while the other tests run.
  stalledAnswer = rawUpload(server.url, (socket) => socket.write("1\r\n{\r\n"));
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
  for (const token of ["", " ", "undefined"]) expect((await remove(server.url, id, token)).status).toBe(403);
});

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

test("an endless upload is answered and hung up on, and neither it nor a stalled one holds up others", async () => {
  const flood = (socket) =>
    socket.write(`10000\r\n${" ".repeat(0x10000)}\r\n`, (error) => error || setImmediate(flood, socket));
  const answer = rawUpload(server.url, flood);
  const stalled = request(`${server.url}/api/saves`, { method: "POST" }).on("error", () => undefined);
  onTestFinished(() => stalled.destroy());
  stalled.write("{");
  expect((await post(server.url)).status).toBe(201);
  expect(await answer).toMatch(/^HTTP\/1.1 413.*"error"/s);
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

test("a stalled upload is answered, and hung up on", async () => {
  expect(await stalledAnswer).toMatch(/^HTTP\/1.1 408.*"error"/s);
});
