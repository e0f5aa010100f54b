// Opens the operator's database, and copies it to and from a backup file.
import { copyFileSync, existsSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileLabel } from "@simplecity/common/escaping";
import { BadInput, causeOf } from "@simplecity/common/node/errors";
import { counted } from "@simplecity/common/phrases";
import type { Settings } from "../settings.ts";
import { Connection, type DatabaseFault } from "../store/connection.ts";
import { type Copied, copyDatabase } from "../store/copy.ts";
import { embedded } from "../store/embedded.ts";
import { ForeignDatabase, migrationsOf } from "../store/migrations.ts";
import { postgres } from "../store/postgres.ts";
import { Store } from "../store/store.ts";

export function databaseName({ databaseUrl, dataFile }: Settings): string {
  return databaseUrl ? "PostgreSQL" : fileLabel(dataFile);
}

function databaseOf({ databaseUrl, dataFile }: Settings): ReturnType<typeof embedded> {
  return databaseUrl ? postgres(databaseUrl) : embedded(dataFile);
}

const cities = (count: number): string => counted(count, "city", "cities");

function reasonFor(error: Error): string {
  return causeOf(error.cause ?? error);
}

function logFault(error?: DatabaseFault): void {
  if (!error) console.error("The database is back.");
  else if (error.fault === "full")
    console.error(
      "The database's disk is full. Cities can be read and deleted; uploads answer 507 until there is room.",
    );
  else
    console.error(
      `The database is away: ${reasonFor(error)}. The games still play; sharing answers 503 until it is back.`,
    );
}

/**
 * If PostgreSQL is down the server still starts, since the games work without it. An embedded file that does not open
 * is fatal.
 */
export async function openStore(settings: Settings): Promise<Store> {
  let started = false;
  const connection = new Connection(databaseOf(settings), (error) => started && logFault(error));
  await connection.checkReading().catch((error: DatabaseFault) => {
    const isForeign = error.cause instanceof ForeignDatabase;
    if (settings.databaseUrl && !isForeign) return logFault(error);
    const advice = isForeign ? "" : " SIMPLECITY_DATA says where it is kept.";
    throw new BadInput(`Could not open ${databaseName(settings)}: ${reasonFor(error)}.${advice}`);
  });
  started = true;
  return new Store(connection);
}

async function copy(from: Settings, to: Settings, fromName = databaseName(from)): Promise<Copied> {
  if (!from.databaseUrl && !existsSync(from.dataFile))
    throw new BadInput(`There is no database at ${fromName}.`);
  const source = new Connection(databaseOf(from));
  const target = new Connection(databaseOf(to));
  const refuse =
    (what: string) =>
    (error: Error): never => {
      throw new BadInput(`${what}: ${reasonFor(error)}.`);
    };
  try {
    const migrations = await migrationsOf(source.database).catch(refuse(`Could not open ${fromName}`));
    if (migrations.length === 0)
      throw new BadInput(`Nothing was copied: ${fromName} is empty, or is not a SimpleCity database.`);
    await source.checkReading().catch(refuse(`Could not open ${fromName}`));
    await target.checkReading().catch(refuse(`Could not open ${databaseName(to)}`));
    return await copyDatabase(new Store(source), new Store(target)).catch(
      refuse("The copy stopped part way"),
    );
  } finally {
    await Promise.all([source.close(), target.close()]);
  }
}

/** Writes the backup as an embedded database. The file appears only once it is complete. */
export async function backUp(settings: Settings, file: string): Promise<string> {
  if (existsSync(file))
    throw new BadInput(`There is already ${fileLabel(file)}. Give the backup a new name.`);
  const draft = `${file}.${process.pid}.part`;
  try {
    const { added, removed } = await copy(settings, { ...settings, databaseUrl: undefined, dataFile: draft });
    renameSync(draft, file);
    return `Backed up ${cities(added - removed)} to ${fileLabel(file)}.`;
  } finally {
    for (const ending of ["", "-wal", "-shm", "-reserve"])
      if (existsSync(draft + ending)) rmSync(draft + ending);
  }
}

export async function restore(settings: Settings, file: string): Promise<string> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new BadInput(`There is no database at ${fileLabel(file)}.`);
  // Opening a database may migrate it, and a backup must stay as it was taken.
  const folder = mkdtempSync(join(tmpdir(), "simplecity-restore-"));
  const dataFile = join(folder, basename(file));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  for (const ending of ["", "-wal"])
    if (existsSync(file + ending)) copyFileSync(file + ending, dataFile + ending);
  const { added, leftOut, removed } = await copy(
    { ...settings, databaseUrl: undefined, dataFile },
    settings,
    fileLabel(file),
  );
  return [
    `Restored ${cities(added)} to ${databaseName(settings)}.`,
    ...(leftOut > 0 ? [`Left out ${cities(leftOut)} deleted since the backup.`] : []),
    removed > 0
      ? `Removed ${cities(removed)} that the backup lists as deleted.`
      : "What was there already is unchanged.",
  ].join(" ");
}
