// Stores the saves of one commit in a few queries, since on PostgreSQL each query is a round trip.
import { sql } from "kysely";
import { copyFinder } from "./leaderboards.ts";
import type { SaveRow, Sql, Tables } from "./tables.ts";
import type { Ledger } from "./writer.ts";

/** libsql holds on to the last values bound to each prepared insert, so few sizes of insert may carry saves' text. */
const CONTENTS_IN_ONE_INSERT = 8;

export type NewSave = Omit<SaveRow, "serial" | "bytes" | "is_copy"> & { save: string };

export type AddOutcome = "added" | "exists" | "closed" | "over quota";

export interface Addition extends NewSave {
  bytes: number;
  quotaBytes?: number;
}

async function knownAmong(db: Sql, ids: string[]): Promise<Record<"stored" | "closed", Set<string>>> {
  const from = (table: "saves" | "closed") =>
    db
      .selectFrom(table)
      .select(["id", sql.lit(table).as("source")])
      .where("id", "in", ids);
  const rows = await from("saves").unionAll(from("closed")).execute();
  const idsIn = (table: string): Set<string> =>
    new Set(rows.filter(({ source }) => source === table).map(({ id }) => id));
  return { stored: idsIn("saves"), closed: idsIn("closed") };
}

/** Returns the same outcomes as adding the saves one at a time would. */
export async function addAll(db: Sql, ledger: Ledger, additions: readonly Addition[]): Promise<AddOutcome[]> {
  const ids = additions.map(({ id }) => id);
  const { stored, closed } = await knownAmong(db, ids);
  const isCopy = copyFinder(db);
  const rows: SaveRow[] = [];
  const contents: Tables["contents"][] = [];
  const add = async ({ save, quotaBytes, ...row }: Addition): Promise<AddOutcome> => {
    if (stored.has(row.id)) return "exists";
    if (closed.has(row.id)) return "closed";
    if (quotaBytes !== undefined && ledger.bytes + row.bytes > quotaBytes) return "over quota";
    ledger.bytes += row.bytes;
    stored.add(row.id);
    rows.push({ ...row, is_copy: Number(await isCopy(row)), serial: ++ledger.serial });
    contents.push({ id: row.id, save });
    return "added";
  };
  const outcomes: AddOutcome[] = [];
  for (const addition of additions) outcomes.push(await add(addition));
  if (rows.length > 0) await db.insertInto("saves").values(rows).execute();
  while (contents.length > 0)
    await db.insertInto("contents").values(contents.splice(0, CONTENTS_IN_ONE_INSERT)).execute();
  return outcomes;
}
