// Imports files that were chosen or dropped, and reports what happened to each.

import { fileLabel } from "@simplecity/common/escaping";
import { listed } from "@simplecity/common/phrases";
import { cleanName, type NamedBytes, openTogether } from "@simplecity/engine";
import { isBackup } from "@simplecity/sharing/backup/recognise";
import { readAll } from "../ui/files.tsx";
import type { Opening } from "./opening.ts";
import { addCity } from "./save-store.ts";
import { keepVariant, listVariants } from "./variants.ts";

export interface Imported {
  /** The first city, to open now. Its warnings include all the notes and problems. */
  opening?: Opening;
  /** Set if a backup was imported, or made. */
  title?: string;
  /** What was done with backups and rules files. */
  notes: string[];
  problems: string[];
}

function cityName({ name, fileName }: { name?: string; fileName: string }): string {
  return name || cleanName(fileName.replace(/(.)\.[^.]*$/, "$1"));
}

const OFFLINE =
  "The site could not be reached, so the backup was not imported. Try again when you are online.";

export async function importFiles(files: readonly File[]): Promise<Imported> {
  const others: NamedBytes[] = [];
  const backups: NamedBytes[] = [];
  const problems: string[] = [];
  for (const file of files) {
    const read = await readAll([file]);
    if (read.ok)
      for (const [name, bytes] of read.value) (isBackup(bytes) ? backups : others).push({ name, bytes });
    else problems.push(read.error);
  }
  const notes: string[] = [];
  for (const { name, bytes } of backups) {
    // Loaded on demand, because it imports the puzzles' code, which open play does not need.
    const code = await import("./backup.ts").catch(() => undefined);
    const report = (await code?.restoreBackup(bytes, name)) ?? { notes: [], problems: [OFFLINE] };
    notes.push(...report.notes);
    problems.push(...report.problems);
  }
  const title = notes.length > 0 ? "Your backup" : undefined;
  return { ...(await openFiles(others, notes, problems)), title };
}

/** Opens cities and rules files, and appends to `notes` and `problems`. */
async function openFiles(contents: NamedBytes[], notes: string[], problems: string[]): Promise<Imported> {
  const opened = openTogether(contents, listVariants());
  problems.push(...opened.problems);
  for (const rules of opened.rules) {
    const until = keepVariant(rules) ? "" : ", until this tab is closed or reloaded";
    notes.push(`New games of ${rules.game.title} use the rules in ${fileLabel(rules.fileName)}${until}.`);
  }
  const [first, ...others] = opened.cities;
  if (!first) return { notes, problems };

  for (const { history, isSave, fileName, notices } of opened.cities) {
    const file = fileLabel(fileName);
    const rules = (isSave ? opened.rules : listVariants()).find(({ game }) => game === history.game);
    if (rules && isSave) notes.push(`${file} is a save, and keeps the rules that it was played under.`);
    else if (rules) notes.push(`${file} was opened under the rules in ${fileLabel(rules.fileName)}.`);
    notes.push(...notices.map((notice) => (others.length > 0 ? `${file}: ${notice}` : notice)));
  }
  const added: string[] = [];
  for (const city of others) added.push(await addCity(city.history, cityName(city)));
  if (added.length > 0) notes.push(`Also added to My cities: ${listed(added, "and")}.`);
  const opening = { history: first.history, name: cityName(first), warnings: [...problems, ...notes] };
  return { opening, notes, problems };
}
