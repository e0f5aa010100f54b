// Exports this browser's storage to a backup file, and imports one into it.
import { fail, ok, type Result } from "@simplecity/common/result";
import {
  exportBackup,
  importBackup,
  type KeptCity,
  type PlayerData,
  type Report,
} from "@simplecity/sharing/backup";
import { download } from "../ui/files.tsx";
import { storageTrouble } from "./connection.ts";
import { drafts } from "./drafts.ts";
import { islands } from "./islands.ts";
import { links } from "./links.ts";
import { keysUnder } from "./local-records.ts";
import { askForPersistence } from "./persistence.ts";
import { outbox, progress } from "./puzzles.ts";
import { listCities, newId, readCity, writeCity } from "./save-store.ts";
import { keepVariant, listVariants } from "./variants.ts";

/** Damaged records are kept in `localStorage`, whose few megabytes must also hold the puzzles and links. */
const LONGEST_KEPT_ASIDE = 50_000;

async function readCities(): Promise<Result<KeptCity>[]> {
  const { cities, trouble } = await listCities();
  // If some cities are pending, the database failed to write them but can still be read.
  const isUnread = trouble && !cities.some(({ isPending }) => isPending);
  const read: Result<KeptCity>[] = isUnread ? [fail(`${trouble}, so any city in it cannot be read.`)] : [];
  for (const { id, name, savedAt } of cities) {
    const found = await readCity(id).catch(() => undefined);
    read.push(found ? ok({ name, savedAt, save: found.save }) : fail(`Could not read ${name}.`));
  }
  return read;
}

const data: PlayerData = {
  ...{ progress, islands, drafts, links, outbox, readCities },
  addCity: ({ save, ...city }) =>
    writeCity({ city: { ...city, id: newId() }, save, writer: newId() }).then(
      () => ok(undefined),
      (error: unknown) => fail(storageTrouble(error).replace(/^./, (first) => first.toLowerCase())),
    ),
  readRules: listVariants,
  addRules: (rules) =>
    keepVariant(rules)
      ? ok(`New games of ${rules.game.title} use the backup's rules, until you press Stop on the home page.`)
      : fail("this browser's storage is full or blocked"),
  keepAside(name, text) {
    if (text.length > LONGEST_KEPT_ASIDE) return fail("it is too large");
    const aside = keysUnder("damaged-simplecity-");
    const written = aside.write(name, text);
    return written.ok ? ok(`${aside.placeOf(name)} in this browser's storage.`) : written;
  },
};

export async function downloadBackup(): Promise<Report> {
  const made = await exportBackup(data, new Date());
  if (!made.ok) return { notes: [], problems: [made.error] };
  const { file, notes, problems } = made.value;
  download(file);
  return { notes: [...notes, `Look for ${file.name} among your downloads.`], problems };
}

export async function restoreBackup(bytes: Uint8Array, name: string): Promise<Report> {
  const report = await importBackup(data, bytes, name, new Date());
  if (!report.ok) return { notes: [], problems: [report.error] };
  askForPersistence();
  // The lists on this page refresh on a storage event, as they do when another tab changes something.
  window.dispatchEvent(new StorageEvent("storage"));
  return report.value;
}
