// The same tests, on both databases.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { read, scratch } from "../../../test/support/commands.ts";
import { startPostgres } from "../../../test/support/postgres.ts";
import { matches } from "../src/api/tokens.ts";
import { copySaves } from "../src/store/copy.ts";
import { embedded } from "../src/store/embedded.ts";
import { postgres } from "../src/store/postgres.ts";
import { Store } from "../src/store/store.ts";

const FROZEN = join(import.meta.dirname, "frozen");
const NO_QUOTA = Number.POSITIVE_INFINITY;
let cluster: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  cluster = await startPostgres();
});
afterAll(() => cluster.remove());

/** Each makes a database, empty or from a frozen sample, and gives the way to connect to it. */
const KINDS = {
  embedded(sample) {
    const file = join(scratch(), "city.db");
    if (sample) copyFileSync(join(FROZEN, `${sample}.db`), file);
    return () => embedded(file);
  },
  PostgreSQL(sample) {
    const url = cluster.newDatabase();
    if (sample) cluster.sql(url, read(FROZEN, `${sample}.sql`));
    return () => postgres(url);
  },
};

function open(connect) {
  const store = new Store(connect());
  onTestFinished(() => store.close());
  return store;
}

const save = (id, rest = {}) => ({
  ...{
    id,
    game: "harbor",
    title: id,
    listed: 1,
    created_at: 1_900_000_000_000,
    token_hash: "h",
    summary: "{}",
  },
  ...{ board: null, won_on: null, seed: null, save: `{"id":"${id}"}`, ...rest },
});
const ids = async (rows) => (await rows).map(({ id }) => id).join("");

describe.each(Object.entries(KINDS))("%s", (_, make) => {
  test("what is added is there for the next process, as it was given", async () => {
    const connect = make();
    const text = `'); drop table saves; -- 東京 🏙️ \\u0000 ${"é".repeat(2_000_000)}`;
    const row = save("a", { title: "'\"東京🏙️", save: text, seed: 2 ** 32 - 1 });
    expect(await open(connect).add(row, NO_QUOTA)).toBe(true);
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
    for (const [id, board, won_on] of [
      ["a", "x", 100],
      ["b", "x", 9],
      ["c", "y", 1],
      ["d", "x", 9],
      ["e", null, null],
    ])
      await store.add(save(id, { board, won_on }), NO_QUOTA);
    expect([await ids(store.leaders("x", 9)), await ids(store.leaders("x", 1))]).toEqual(["bda", "b"]);
  });

  test("the quota holds when uploads come together, and deleting gives room back once", async () => {
    const store = open(make());
    const add = (id) => store.add(save(id, { save: "x".repeat(10_000) }), 35_000);
    expect(await Promise.all([..."abcde"].map(add))).toEqual([true, true, true, false, false]);
    await Promise.all([store.remove("a"), store.remove("a")]);
    expect([await add("f"), await add("g"), await store.read("a")]).toEqual([true, false, undefined]);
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

  test("a write that fails leaves nothing behind, and the next one works", async () => {
    const store = open(make());
    await store.add(save("b"), NO_QUOTA);
    await expect(store.add(save("b"), NO_QUOTA)).rejects.toThrow("did not answer");
    await store.add(save("c"), NO_QUOTA);
    expect((await store.after(0, 9)).map(({ id, serial }) => id + serial)).toEqual(["b1", "c2"]);
  });

  test("a database from a newer version is left alone", async () => {
    const connect = make();
    await open(connect).check();
    const { sql: database } = connect();
    await sql`insert into kysely_migration values ('9999-later', '2999')`.execute(database);
    await database.destroy();
    await expect(open(connect).check()).rejects.toMatchObject({
      cause: { message: expect.stringContaining("newer version") },
    });
  });

  test("version 1 opens whole", async () => {
    const store = open(make("database-v1"));
    const expected = JSON.parse(read(FROZEN, "database-v1.json"));
    for (const { id, title, deleteToken, turn } of expected) {
      expect(await store.read(id)).toMatchObject({ title });
      expect([
        JSON.parse((await store.read(id)).save).state.turn,
        matches(deleteToken, (await store.find(id)).token_hash),
      ]).toEqual([turn, true]);
    }
    await store.add(save("new"), NO_QUOTA);
    expect([await ids(store.gallery({ limit: 9 })), await ids(store.leaders("classic", 9))]).toEqual([
      `new${expected[0].id}`,
      expected[0].id,
    ]);
  });

  test.each(Object.entries(KINDS))(
    "it is copied to %s in order, and copying again adds nothing",
    async (_, other) => {
      const from = open(make());
      const to = open(other());
      await Promise.all(
        Array.from({ length: 70 }, (_, i) => from.add(save(`s${i}`, { listed: i % 2 }), NO_QUOTA)),
      );
      expect([await copySaves(from, to), await copySaves(from, to)]).toEqual([70, 0]);
      expect([await to.after(0, 99), await to.read("s69")]).toEqual([
        await from.after(0, 99),
        await from.read("s69"),
      ]);
    },
  );
});
