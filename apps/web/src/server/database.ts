// Opens the operator's database, and copies it to and from a backup file.
import { copyFileSync, existsSync, mkdtempSync, renameSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileLabel } from "@simplecity/common/escaping";
import { BadInput, causeOf } from "@simplecity/common/node/errors";
import { counted } from "@simplecity/common/phrases";
import { copySaves } from "../store/copy.ts";
import { embedded } from "../store/embedded.ts";
import { DatabaseTooNew } from "../store/migrations.ts";
import { postgres } from "../store/postgres.ts";
import { Store } from "../store/store.ts";
import type { Settings } from "./settings.ts";

export function databaseName({ databaseUrl, dataFile }: Settings): string {
  return databaseUrl ? "PostgreSQL" : fileLabel(dataFile);
}

function databaseOf({ databaseUrl, dataFile }: Settings): ReturnType<typeof embedded> {
  return databaseUrl ? postgres(databaseUrl) : embedded(dataFile);
}

/** A host with two addresses fails twice, in an error with no message of its own. */
function reasonFor(error: unknown): string {
  return causeOf(error instanceof AggregateError ? error.errors[0] : error);
}

async function refuseUnlessOpen(store: Store, name: string): Promise<void> {
  await store.check().catch(({ cause }: Error) => {
    throw new BadInput(`Could not open ${name}: ${reasonFor(cause)}.`);
  });
}

/** PostgreSQL may come later, and the games play without it. A file that does not open will not mend itself. */
export async function openStore(settings: Settings): Promise<Store> {
  let started = false;
  const away = (error: unknown): void =>
    console.error(
      `The database is away: ${reasonFor(error)}. The games still play; sharing answers 503 until it is back.`,
    );
  const store = new Store(databaseOf(settings), (error) => {
    if (started && error) away(error);
    else if (started) console.error("The database is back.");
  });
  await store.check().catch(({ cause }: Error) => {
    if (settings.databaseUrl && !(cause instanceof DatabaseTooNew)) return away(cause);
    const advice =
      settings.databaseUrl || cause instanceof DatabaseTooNew
        ? ""
        : " SIMPLECITY_DATA says where it is kept.";
    throw new BadInput(`Could not open ${databaseName(settings)}: ${reasonFor(cause)}.${advice}`);
  });
  started = true;
  return store;
}

async function copy(from: Settings, to: Settings, fromName = databaseName(from)): Promise<number> {
  const source = new Store(databaseOf(from));
  const target = new Store(databaseOf(to));
  if (!from.databaseUrl && !existsSync(from.dataFile))
    throw new BadInput(`There is no database at ${databaseName(from)}.`);
  try {
    await refuseUnlessOpen(source, fromName);
    await refuseUnlessOpen(target, databaseName(to));
    return await copySaves(source, target).catch(({ cause }: Error) => {
      throw new BadInput(`The copy stopped part way: ${reasonFor(cause)}.`);
    });
  } finally {
    await Promise.all([source.close(), target.close()]);
  }
}

/** The file is an embedded database, and appears only once it is whole. */
export async function backUp(settings: Settings, file: string): Promise<string> {
  if (existsSync(file))
    throw new BadInput(`There is already ${fileLabel(file)}. Give the backup a new name.`);
  const draft = `${file}.${process.pid}.part`;
  try {
    const copied = await copy(settings, { ...settings, databaseUrl: undefined, dataFile: draft });
    renameSync(draft, file);
    return `Backed up ${counted(copied, "city", "cities")} to ${fileLabel(file)}.`;
  } finally {
    for (const ending of ["", "-wal", "-shm"]) if (existsSync(draft + ending)) rmSync(draft + ending);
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
  const copied = await copy({ ...settings, databaseUrl: undefined, dataFile }, settings, fileLabel(file));
  return `Restored ${counted(copied, "city", "cities")} to ${databaseName(settings)}. What was there already is unchanged.`;
}
