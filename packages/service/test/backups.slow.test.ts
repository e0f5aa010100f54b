// Copies of a database, and databases that other versions wrote.
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { read } from "../../../test/support/commands.ts";
import { boardOf } from "../src/api/lists.ts";
import { matches } from "../src/api/tokens.ts";
import { copyDatabase } from "../src/store/copy.ts";
import { leaders } from "../src/store/leaderboards.ts";
import { addResult, countScores } from "../src/store/results.ts";
import { FROZEN, ids, KINDS, NO_QUOTA, open, save } from "./stores.ts";

describe.each(Object.entries(KINDS))("%s", (_, make) => {
  test("a copy carries every table that the database has", async () => {
    const from = open(make());
    const to = open(KINDS.embedded());
    await Promise.all([
      from.add(save("a"), NO_QUOTA),
      from.settle("b"),
      from.admit("c", 9, Date.now()),
      addResult(from, { id: "d", day: "2026-12-21", score: 7 }),
    ]);
    await copyDatabase(from, to);
    for (const { name } of await from.connection.read((db) => db.introspection.getTables())) {
      const rowsIn = (store) => store.connection.read((db) => db.selectFrom(name).selectAll().execute());
      expect(await rowsIn(from), `Give ${name} a row above.`).not.toEqual([]);
      expect(await rowsIn(to)).toEqual(await rowsIn(from));
    }
  });

  test("no restore brings back a deleted city, however late, and in whichever order backups are restored", async () => {
    const live = open(make());
    const [older, newer] = [open(KINDS.embedded()), open(KINDS.embedded())];
    for (const id of "ab") await live.add(save(id), NO_QUOTA);
    await copyDatabase(live, older);
    await live.remove("a");
    await live.admit("a client, years later", 9, Date.now() + 1e11);
    await copyDatabase(live, newer);
    expect(await copyDatabase(older, live)).toEqual({ added: 0, leftOut: 1, removed: 0 });
    for (const backups of [
      [older, newer],
      [newer, older],
    ]) {
      const empty = open(make());
      for (const backup of backups) await copyDatabase(backup, empty);
      expect(await ids(empty.after(0, 9))).toBe("b");
    }
  });

  test("a city that an earlier release restored, with its id still closed, is kept", async () => {
    const [live, backup] = [open(make()), open(KINDS.embedded())];
    await live.add(save("a"), NO_QUOTA);
    await live.connection.write((db) => db.insertInto("closed").values({ id: "a", closed_at: 1 }).execute());
    await copyDatabase(live, backup);
    await copyDatabase(backup, live);
    expect([await ids(backup.after(0, 9)), await ids(live.after(0, 9))]).toEqual(["a", "a"]);
  });

  test("a database from a newer version is left alone", async () => {
    const connect = make();
    await open(connect).connection.checkReading();
    const { sql: database } = connect();
    await sql`insert into kysely_migration values ('9999-later', '2999')`.execute(database);
    await database.destroy();
    await expect(open(connect).connection.checkReading()).rejects.toMatchObject({
      cause: { message: expect.stringContaining("newer version") },
    });
  });

  test.each([
    [1, [], []],
    [3, [{ score: 2228, players: 1 }], []],
    [4, [{ score: 2228, players: 1 }], ["Later loss", "Early loss"]],
  ])("version %i opens whole", async (version, results, islandLeaders) => {
    const store = open(make(`database-v${version}`));
    expect(await countScores(store, "2026-12-21")).toEqual(results);
    const expected = JSON.parse(read(FROZEN, "database-v1.json"));
    for (const { id, title, deleteToken, turn } of expected) {
      expect(await store.read(id)).toMatchObject({ title });
      expect([
        JSON.parse((await store.read(id)).save).state.turn,
        matches(deleteToken, (await store.find(id)).token_hash),
      ]).toEqual([turn, true]);
    }
    expect((await store.find(expected[0].id)).play_hash).toMatch(/^[0-9a-f]{64}$/);
    const onIsland = await store.connection.read((db) => leaders(db, boardOf("charter", 1), 9));
    expect(onIsland.map(({ title }) => title)).toEqual(islandLeaders);
    await store.add(save("new", { game: "classic" }), NO_QUOTA);
    expect([
      await ids(store.gallery({ limit: 9, game: "classic" })),
      await ids(store.connection.read((db) => leaders(db, "classic", 9))),
    ]).toEqual([`new${expected[0].id}`, expected[0].id]);
  });

  test.each(Object.entries(KINDS))(
    "it is copied to %s in order, and copying again adds nothing",
    async (_, other) => {
      const from = open(make());
      const to = open(other());
      await Promise.all(
        Array.from({ length: 70 }, (_, i) => from.add(save(`s${i}`, { listed: i % 2 }), NO_QUOTA)),
      );
      expect([await copyDatabase(from, to), await copyDatabase(from, to)]).toMatchObject([
        { added: 70 },
        { added: 0 },
      ]);
      expect([await to.after(0, 99), await to.read("s69")]).toEqual([
        await from.after(0, 99),
        await from.read("s69"),
      ]);
    },
  );
});
