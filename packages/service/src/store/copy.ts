// Copies one database into another, adding what the other lacks. A city that either has deleted stays deleted.
import type { Store } from "./store.ts";
import type { Tables } from "./tables.ts";

const SAVES_AT_ONCE = 25;
const ROWS_AT_ONCE = 500;

/** The tables that are copied row by row. Saves are copied with `add`, which also updates the ledger. */
type PlainTable = Exclude<keyof Tables, "saves" | "contents" | "ledger">;

/** Their primary keys. The type makes it a compile error to leave a new table out. */
const KEYS: { [Name in PlainTable]: keyof Tables[Name] } = { clients: "client", closed: "id", results: "id" };

export interface Copied {
  added: number;
  /** Saves that were not copied, because the target has deleted them. */
  leftOut: number;
  /** Saves that were taken out of the target, because the source has deleted them. */
  removed: number;
}

async function copyTable(from: Store, to: Store, table: PlainTable): Promise<void> {
  for (let last = ""; ; ) {
    const rows = await from.connection.read((db) => {
      const key = db.dynamic.ref(KEYS[table]);
      return db
        .selectFrom(table)
        .selectAll()
        .where(key, ">", last)
        .orderBy(key)
        .limit(ROWS_AT_ONCE)
        .execute();
    });
    if (rows.length === 0) return;
    await to.connection.write((db) =>
      db
        .insertInto(table)
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
    );
    last = String(rows.at(-1)?.[KEYS[table]]);
  }
}

async function removeClosed(from: Store, to: Store): Promise<number> {
  const rows = await to.connection.read((db) =>
    db.selectFrom("closed").innerJoin("saves", "saves.id", "closed.id").select("saves.id").execute(),
  );
  let removed = 0;
  for (const { id } of rows) {
    // Earlier releases could restore a save and leave its id in `closed`, so remove only what the source itself
    // deleted.
    const isClosed = await from.connection.read((db) =>
      db.selectFrom("closed").select("id").where("id", "=", id).executeTakeFirst(),
    );
    if (!isClosed || (await from.find(id))) continue;
    await to.remove(id);
    removed++;
  }
  return removed;
}

/** Saves keep their order, links and delete tokens, and no quota applies. */
export async function copyDatabase(from: Store, to: Store): Promise<Copied> {
  let added = 0;
  let leftOut = 0;
  for (let last = 0; ; ) {
    const rows = await from.after(last, SAVES_AT_ONCE);
    if (rows.length === 0) break;
    const contents = await Promise.all(rows.map(({ id }) => from.read(id)));
    const outcomes = await Promise.all(
      rows.map(
        ({ serial: _, bytes: __, is_copy: ___, ...row }, i) =>
          contents[i] && to.add({ ...row, save: contents[i].save }),
      ),
    );
    added += outcomes.filter((outcome) => outcome === "added").length;
    leftOut += outcomes.filter((outcome) => outcome === "closed").length;
    last = rows.at(-1)?.serial ?? last;
  }
  for (const table of Object.keys(KEYS) as PlainTable[]) await copyTable(from, to, table);
  return { added, leftOut, removed: await removeClosed(from, to) };
}
