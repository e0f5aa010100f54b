import { classic, History, harbor, makeSave, openFile } from "@simplecity/engine";
import { describe, expect, test } from "vitest";
import { played } from "../../../test/support/cities.ts";
import { mockServer, receipt } from "../../../test/support/mock.ts";
import { memoryRecords as records } from "../../../test/support/records.ts";
import { fetchCity, listingNote, readSent, unshareCity } from "../src/client.ts";
import { parseLink } from "../src/contract.ts";
import { Links } from "../src/links.ts";

const history = played(harbor, { upTo: 6 });
const offer = { title: "A & B", listed: true };
const answering =
  (status, body, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));

const shareCity = (...args) => new Links(records(), records()).share(...args);

test("sharing sends the save and gives what deletes it", async () => {
  const { url, requests } = await mockServer((response, request, own) =>
    request.method === "POST" ? receipt(response, request, own) : response.writeHead(204).end(),
  );
  const { value } = await shareCity(url, history, offer);
  expect(value.sent).toMatchObject({ url: `${url}/s/abc`, server: url, title: "A & B" });
  expect((await unshareCity(value.sent)).ok).toBe(true);
  expect(requests).toMatchObject([
    { url: "/api/saves?title=A+%26+B&listed=true", body: makeSave(history, "A & B") },
    { method: "DELETE", url: "/api/saves/abc", headers: { authorization: "Bearer secret" } },
  ]);
});

test("a history that is too long is left out, and the player is told", async () => {
  const { url, requests } = await mockServer((response, request, own) =>
    JSON.parse(request.body).history.length > 0
      ? answering(413, { error: "Too costly." })(response)
      : receipt(response, request, own),
  );
  expect((await shareCity(url, history, offer)).value.notices[0]).toContain("no replay");
  expect(JSON.parse(requests[1].body).state).toEqual(JSON.parse(requests[0].body).state);
});

describe.each([
  ["sharing", (server) => shareCity(server, history, offer, { timeoutMs: 400 })],
  ["opening", (server) => fetchCity({ server, id: "abc" }, { timeoutMs: 400 })],
  ["deleting", (server) => unshareCity({ server, id: "abc", deleteToken: "t" }, { timeoutMs: 400 })],
])("%s", (_, ask) => {
  const endless = (response) => response.write("x".repeat(2 ** 20), (error) => error || endless(response));
  test.each([
    ["says nothing", () => undefined, /took too long/],
    ["stops half way", (response) => response.writeHead(200).write("{"), /took too long/],
    ["hangs up", (response) => response.destroy(), /it hung up/],
    ["is not HTTP", (response) => response.socket.end("SSH-2.0\r\n"), /not HTTP/],
    ["is a web page", answering(200, "<html>Sign in to the Wi-Fi"), /did not answer as a SimpleCity server/],
    ["has no such route", answering(404, "Not Found"), /did not answer as a SimpleCity server/],
    ["never stops", endless, /did not answer as a SimpleCity server|took too long/],
    ["is a broken proxy", answering(502, "<h1>Bad Gateway"), /out of order \(status 502\)/],
    ["redirects", answering(307, "", { location: "/elsewhere" }), /points to \/elsewhere/],
    ["complains in escapes", answering(503, { error: "No\x1b[2J" }), /says: No\\x1b\[2J$/],
    [
      "gives a link in escapes",
      answering(201, { id: "a", url: "http://h/s/a\x1b[2J", deleteToken: "t" }),
      /did not answer as/,
    ],
    [
      "gives an id that is a path",
      answering(201, { id: "../a", url: "http://h/s/a", deleteToken: "t" }),
      /did not answer as/,
    ],
  ])("a server that %s", async (_, answer, message) => {
    const { url, requests } = await mockServer(answer);
    expect((await ask(url)).error).toMatch(message);
    expect(new Set(requests.map(({ url, headers }) => url + headers["idempotency-key"])).size).toBe(1);
  });

  test("a server that is down", async () => {
    const { url, close } = await mockServer(receipt);
    close();
    expect((await ask(url)).error).toContain(`Could not reach ${url}: nothing is listening there.`);
  });
});

test("an opened city takes its title, as text", async () => {
  const { url } = await mockServer(
    answering(200, makeSave(history, "Old"), { "SimpleCity-Title": encodeURIComponent("東京 & \x1b[31m") }),
  );
  expect((await fetchCity({ server: url, id: "abc" })).value).toMatchObject({
    name: "東京 & \\x1b[31m",
    history: { position: history.position },
  });
});

test.each([
  ["http://h:3000/s/abc", { server: "http://h:3000", id: "abc" }],
  [" HTTPS://H/s/abc/?turn=12#x", { server: "https://h", id: "abc", turn: 12 }],
  ["http://h/s/abc?turn=0).", { server: "http://h", id: "abc", turn: 0 }],
  ["http://[::1]:1/api/saves/abc?turn=x", { server: "http://[::1]:1", id: "abc" }],
  ["http://h/gallery", undefined],
  ["http://s/abc", undefined],
  ["http://h/s/a%2Fb", undefined],
  ["file:///s/abc", undefined],
  ["Look: http://h/s/abc! 12:45", { server: "http://h", id: "abc" }],
  [`http://h/s/${"a".repeat(22)}12:45`, { server: "http://h", id: "a".repeat(22) }],
])("the link %s", (text, link) => {
  expect(parseLink(text).value).toEqual(link);
});

test("the first form of a kept link is still read, and a damaged one is kept aside", () => {
  const kept =
    '{"id":"abc","url":"http://h/s/abc","deleteToken":"t","server":"http://h","title":"Mine","sentAt":5}';
  const stored = records({ a: "{", abc: kept, b: "[]" });
  expect([readSent(stored), stored.disk.aside]).toEqual([[JSON.parse(kept)], { a: "{", b: "[]" }]);
});

describe("an unfinished share", () => {
  /** Stores what it is sent, as the service does, but loses its answers while `isCut`. */
  async function losingAnswers() {
    const line = { isCut: true, stored: new Set(), onUpload() {} };
    const { url, requests } = await mockServer((response, request, own) => {
      const key = request.headers["idempotency-key"];
      const isUpload = request.url.startsWith("/api/saves?");
      if (isUpload) line.stored.add(key);
      if (isUpload) line.onUpload();
      if (line.isCut) return response.destroy();
      if (request.method === "DELETE") line.stored.clear();
      if (request.method === "DELETE") return response.writeHead(204).end();
      if (isUpload) return receipt(response, request, own);
      answering(200, {
        receipt: line.stored.has(key) ? { id: "abc", url: `${own}/s/abc`, deleteToken: "secret" } : null,
      })(response);
    });
    const storage = [records(), records()];
    return { url, requests, line, storage, restart: () => new Links(...storage) };
  }

  test("is not called a failure, and trying again after a restart makes no second copy", async () => {
    const { url, line, restart, storage } = await losingAnswers();
    line.onUpload = () => expect(Object.keys(storage[1].disk.texts)).toHaveLength(1);
    expect((await restart().share(url, history, offer)).error).toMatch(/^It is not known whether/);
    line.isCut = false;
    expect((await restart().share(url, history, offer)).ok).toBe(true);
    expect([line.stored.size, restart().list().length, await restart().settle()]).toEqual([1, 1, []]);
  });

  test("in its first form is still read", async () => {
    const { url, line, restart, storage } = await losingAnswers();
    const key = "0123456789abcdef".repeat(2);
    storage[1].write(
      key,
      `{"key":"${key}","server":"${url}","title":"Mine","hash":"h","startedAt":5,"isWithdrawn":false}`,
    );
    line.isCut = false;
    line.stored.add(key);
    expect(await restart().settle()).toEqual([`Mine was shared after all, at ${url}/s/abc`]);
  });

  test("is finished later", async () => {
    const { url, line, restart } = await losingAnswers();
    await restart().share(url, history, offer);
    expect(await restart().settle()).toEqual([]);
    line.isCut = false;
    expect(await restart().settle()).toEqual([`A & B was shared after all, at ${url}/s/abc`]);
    expect(restart().list()).toMatchObject([{ deleteToken: "secret" }]);
  });

  test.each([
    ["a turn later", played(harbor, { upTo: 7 }), { title: "Renamed", listed: false }, /as it was then/],
    ["a move earlier", played(harbor, { upTo: 5 }), offer, /as it was then/],
    ["under another title", history, { title: "Renamed", listed: true }, /as A & B, listed.*made\.$/],
  ])("is settled before the city is shared %s, and its link is given", async (_, city, next, notice) => {
    const { url, line, restart } = await losingAnswers();
    await restart().share(url, history, offer);
    expect((await restart().share(url, city, next)).error).toContain("nothing more was sent");
    line.isCut = false;
    expect((await restart().share(url, city, next)).value.notices).toEqual([expect.stringMatching(notice)]);
    expect(line.stored.size).toBe(1);
    await restart().share(url, city, next);
    expect(line.stored.size).toBe(2);
  });

  test("is not taken for another city's", async () => {
    const { url, line, restart } = await losingAnswers();
    await restart().share(url, history, offer);
    line.isCut = false;
    const { notices } = (await restart().share(url, played(classic, { upTo: 6 }), offer)).value;
    expect([line.stored.size, notices]).toEqual([2, [expect.stringContaining("A & B was shared after all")]]);
  });

  test("that was finished in the background is offered once for a later moment, and always for its own", async () => {
    const { url, line, restart } = await losingAnswers();
    await restart().share(url, history, offer);
    line.isCut = false;
    await restart().settle();
    const later = played(harbor, { upTo: 9 });
    const reopened = openFile(Buffer.from(makeSave(history)), "a save").value.history;
    const offered = (server, city) => restart().existing(server, city, "Its name")?.sent.id;
    expect([
      offered(url, later),
      offered(url, later),
      offered(url, reopened),
      offered("http://h", reopened),
    ]).toEqual(["abc", undefined, "abc", undefined]);
  });

  test("is withdrawn later if it was cancelled", async () => {
    const { url, line, restart } = await losingAnswers();
    const stop = new AbortController();
    line.onUpload = () => stop.abort();
    expect((await restart().share(url, history, offer, stop)).error).toContain("will be deleted");
    line.isCut = false;
    expect(await restart().settle()).toEqual(["The cancelled share of A & B is withdrawn."]);
    expect([line.stored.size, restart().list()]).toEqual([0, []]);
  });
});

test("a busy server is tried again, with the history whole", async () => {
  const { url, requests } = await mockServer((response, request, own) =>
    requests.length < 2 ? answering(503, { error: "Busy." })(response) : receipt(response, request, own),
  );
  expect((await shareCity(url, history, offer)).value.notices).toEqual([]);
  expect(requests[1].body).toBe(requests[0].body);
});

test("Share says why a win will not be ranked", () => {
  const won = played(classic);
  const rich = played(classic, { settings: { ...classic.standard, startingBudget: 900 } });
  expect([won, rich, new History(classic, won.state)].map(listingNote)).toEqual([
    expect.stringContaining("goes on the leaderboard"),
    expect.stringContaining("standard rules"),
    expect.stringContaining("does not begin with a new game"),
  ]);
});
