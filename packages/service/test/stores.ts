// Stores on both databases, and a PostgreSQL cluster for the length of a test file.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { read, scratch } from "../../../test/support/commands.ts";
import { startPostgres } from "../../../test/support/postgres.ts";
import { Connection } from "../src/store/connection.ts";
import { embedded } from "../src/store/embedded.ts";
import { postgres } from "../src/store/postgres.ts";
import { Store } from "../src/store/store.ts";

export const FROZEN = join(import.meta.dirname, "frozen");
export const NO_QUOTA = Number.POSITIVE_INFINITY;
export let cluster: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  cluster = await startPostgres();
});
afterAll(() => cluster.remove());

/** Each makes a database, empty or from a frozen sample, and gives the way to connect to it. */
export const KINDS = {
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

export function open(connect) {
  const store = new Store(new Connection(connect()));
  onTestFinished(() => store.connection.close());
  return store;
}

export const save = (id, rest = {}) => ({
  ...{
    id,
    game: "harbor",
    title: id,
    listed: 1,
    created_at: 1_900_000_000_000,
    token_hash: "h",
    summary: "{}",
  },
  ...{
    board: null,
    first_key: null,
    second_key: 0,
    won_on: null,
    seed: null,
    play_hash: null,
    save: `{"id":"${id}"}`,
    ...rest,
  },
});
export const ids = async (rows) => (await rows).map(({ id }) => id).join("");
