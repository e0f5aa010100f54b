// The same tests, on both databases.
import { describe, expect, onTestFinished, test } from "vitest";
import { leaders, placesOf } from "../src/store/leaderboards.ts";
import { postgres } from "../src/store/postgres.ts";
import { cluster, ids, KINDS, NO_QUOTA, open, save } from "./stores.ts";

describe.each(Object.entries(KINDS))("%s", (_, make) => {
  test("what is added is there for the next process, as it was given", async () => {
    const connect = make();
    const text = `'); drop table saves; -- 東京 🏙️ \\u0000 ${"é".repeat(2_000_000)}`;
    const row = save("a", { title: "'\"東京🏙️", save: text, seed: 2 ** 32 - 1 });
    expect(await open(connect).add(row, NO_QUOTA)).toBe("added");
    const store = open(connect);
    const { save: _, ...columns } = row;
    expect(await store.find("a")).toMatchObject(columns);
    expect((await store.read("a")).save === text).toBe(true);
    expect([await store.find("A"), await store.read("b")]).toEqual([undefined, undefined]);
  });

  test("the gallery has listed saves, newest first, and its pages hold still as saves come and go", async () => {
    const store = open(make());
    await Promise.all(
      [..."abcdef"].map((id) =>
        store.add(save(id, { listed: Number(id !== "c"), game: id < "e" ? "harbor" : "region" }), NO_QUOTA),
      ),
    );
    const first = await store.gallery({ limit: 2 });
    await Promise.all([store.add(save("g"), NO_QUOTA), store.remove("e")]);
    expect([
      await ids(first),
      await ids(store.gallery({ limit: 9, before: first[1].serial })),
      await ids(store.gallery({ limit: 9, game: "harbor" })),
    ]).toEqual(["fe", "dba", "gdba"]);
  });

  test("a leaderboard goes by the turn, then by who was first", async () => {
    const store = open(make());
    for (const [id, board, first_key] of [
      ["a", "x", 100],
      ["b", "x", 9],
      ["c", "y", 1],
      ["d", "x", 9],
      ["e", null, null],
    ])
      await store.add(save(id, { board, first_key }), NO_QUOTA);
    expect([
      await ids(store.connection.read((db) => leaders(db, "x", 9))),
      await ids(store.connection.read((db) => leaders(db, "x", 1))),
    ]).toEqual(["bda", "b"]);
  });

  test("the second key breaks ties in the first, in ranks and from page to page", async () => {
    const store = open(make());
    for (const [id, first_key, second_key] of [
      ["a", -2, -900],
      ["b", -3, -70],
      ["c", -3, -80],
      ["d", -3, -70],
    ])
      await store.add(save(id, { board: "x", first_key, second_key }), NO_QUOTA);
    const page = (limit, after) => store.connection.read((db) => leaders(db, "x", limit, after));
    const first = await page(2);
    expect([...first, ...(await page(9, first[1]))].map(({ id, rank }) => id + rank)).toEqual([
      "c1",
      "b2",
      "d2",
      "a4",
    ]);
  });

  test("the quota holds when uploads come together, and deleting gives room back once", async () => {
    const store = open(make());
    const add = (id) => store.add(save(id, { save: "x".repeat(10_000) }), 35_000);
    expect(await Promise.all([..."abcde"].map(add))).toEqual([
      "added",
      "added",
      "added",
      "over quota",
      "over quota",
    ]);
    await Promise.all([store.remove("a"), store.remove("a")]);
    expect([await add("f"), await add("g"), await store.read("a")]).toEqual([
      "added",
      "over quota",
      undefined,
    ]);
  });

  test("each client has its own minute, counted across servers", async () => {
    const connect = make();
    const one = open(connect);
    const two = open(connect);
    const waits = [];
    for (const [store, client, second] of [
      [one, "a", 0],
      [two, "a", 1],
      [one, "a", 20],
      [two, "b", 20],
      [two, "a", 59.5],
      [one, "a", 60],
    ])
      waits.push(await store.admit(client, 2, 1_900_000_000_000 + second * 1000));
    expect(waits).toEqual([0, 0, 40, 0, 1, 0]);
  });

  test("a write that fails is no outage, leaves nothing behind, and spares the rest of its batch", async () => {
    const store = open(make());
    const outcomes = await Promise.allSettled(
      [save("a"), save("b", { save: null }), save("c", { game: null }), save("d")].map(async (row) =>
        store.add(row, NO_QUOTA),
      ),
    );
    expect(outcomes.map(({ value, reason }) => value ?? reason.fault)).toEqual([
      "added",
      undefined,
      undefined,
      "added",
    ]);
    expect((await store.after(0, 9)).map(({ id, serial }) => id + serial)).toEqual(["a1", "d2"]);
  });

  test("an id is stored once, and never after it is deleted or settled", async () => {
    const store = open(make());
    const add = (id) => store.add(save(id), NO_QUOTA);
    expect(await Promise.all([add("a"), add("a"), store.settle("a"), store.settle("b"), add("b")])).toEqual([
      "added",
      "exists",
      true,
      false,
      "closed",
    ]);
    await store.remove("a");
    expect(await add("a")).toBe("closed");
  });

  test("copies of one game have one place, which passes on when the first is deleted", async () => {
    const store = open(make());
    for (const [id, first_key, play_hash] of [
      ["a", 5, "p"],
      ["b", 5, "p"],
      ["c", 5, "q"],
      ["d", 7, "r"],
      ["e", 5, "p"],
    ])
      await store.add(save(id, { board: "x", first_key, play_hash }), NO_QUOTA);
    const ranks = async (query) =>
      (await store.connection.read(query)).map(({ id, rank }) => id + rank).join(" ");
    expect(await ranks((db) => leaders(db, "x", 9))).toBe("a1 c1 d3");
    expect(await ranks((db) => leaders(db, "x", 9, { first_key: 5, second_key: 0, serial: 1 }))).toBe(
      "c1 d3",
    );
    expect(await ranks((db) => placesOf(db, "x", ["d", "e", "z"]))).toBe("e1 d3");
    await store.remove("a");
    expect(await ranks((db) => leaders(db, "x", 9))).toBe("b1 c1 d3");
  });

  test("copies are found among saves that arrive together, on their own board only", async () => {
    const store = open(make());
    const add = ([id, board, play_hash]) => store.add(save(id, { board, first_key: 5, play_hash }), NO_QUOTA);
    await add("axp");
    await Promise.all(["bxp", "cxq", "dxq", "eyq", "fxp"].map(add));
    expect((await store.after(0, 9)).map(({ id, is_copy }) => id + is_copy).join(" ")).toBe(
      "a0 b1 c0 d1 e0 f1",
    );
  });

  test("requests that arrive together are admitted one by one, and lists asked for together are each their own", async () => {
    const store = open(make());
    const admitted = async (clients) =>
      (await Promise.all([...clients].map((client) => store.admit(client, 3, 1000)))).join();
    expect([await admitted("aab"), await admitted("abaa")]).toEqual(["0,0,0", "0,0,60,60"]);
    await store.add(save("a"), NO_QUOTA);
    await store.add(save("b", { game: "classic" }), NO_QUOTA);
    const pages = [{ limit: 9 }, { limit: 9 }, { limit: 1 }, { limit: 9, game: "harbor" }];
    expect(await Promise.all(pages.map((page) => ids(store.gallery(page))))).toEqual(["ba", "ba", "b", "a"]);
  });
});

test("another Kysely program's tables may be in another schema, but not in ours", async () => {
  const url = cluster.newDatabase();
  const tablesIn = (schema) => `create table ${schema}.kysely_migration (name text, timestamp text);
    create table ${schema}.kysely_migration_lock (id text, is_locked integer);
    insert into ${schema}.kysely_migration values ('2020-users', '2020')`;
  cluster.sql(url, `create schema other; ${tablesIn("other")}`);
  expect(await open(() => postgres(url)).add(save("a"), NO_QUOTA)).toBe("added");
  const taken = cluster.newDatabase();
  cluster.sql(taken, tablesIn("public"));
  await expect(open(() => postgres(taken)).find("a")).rejects.toMatchObject({
    cause: { message: expect.stringContaining("another program") },
  });
});

test("the first write after PostgreSQL stops being read-only is stored, though read-only sessions were open", async () => {
  const url = cluster.newDatabase();
  const alter = (change) =>
    cluster.sql(url.replace(/\w+$/, "postgres"), `alter database ${url.split("/").at(-1)} ${change}`);
  await open(() => postgres(url)).add(save("a"), NO_QUOTA);
  alter("set default_transaction_read_only = on");
  const store = open(() => postgres(url));
  await expect(store.add(save("b"), NO_QUOTA)).rejects.toMatchObject({ fault: "away" });
  await Promise.all(Array.from({ length: 8 }, () => store.connection.checkReading()));
  alter("reset default_transaction_read_only");
  expect(await store.add(save("b"), NO_QUOTA)).toBe("added");
});

test.each(["session", "transaction"])("it works through PgBouncer, pooling by %s", async (mode) => {
  const bouncer = await cluster.startBouncer(mode);
  onTestFinished(bouncer.stop);
  const url = cluster.newDatabase().replace(String(cluster.port), bouncer.port);
  const store = open(() => postgres(url));
  await expect.poll(() => store.add(save("a"), NO_QUOTA)).toBe("added");
  expect((await store.read("a")).title).toBe("a");
});

test("large saves that arrive in batches of every size are stored whole, and not kept in memory", async () => {
  const store = open(KINDS.embedded());
  const before = process.memoryUsage().rss;
  for (let size = 2; size <= 64; size++) {
    const text = "x".repeat(Math.floor(7_000_000 / size));
    const names = Array.from({ length: size }, (_, i) => `${size}-${i}`);
    await Promise.all(names.map((id) => store.add(save(id, { save: text }), NO_QUOTA)));
    expect((await store.read(names.at(-1)))?.save.length).toBe(text.length);
  }
  // It is over 400 MB if each size of batch keeps its text.
  expect(process.memoryUsage().rss - before).toBeLessThan(250_000_000);
});
