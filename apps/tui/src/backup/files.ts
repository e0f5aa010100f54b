// Writes the player's state folder to a backup file, and merges one back in.
import { join } from "node:path";
import { decodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { NO_SUCH_FOLDER } from "@simplecity/common/file-errors";
import { causeOf, codeOf } from "@simplecity/common/node/errors";
import { readFile, writeFile } from "@simplecity/common/node/files";
import { fs } from "@simplecity/common/node/fs";
import { Records } from "@simplecity/common/records";
import { fail, ok, type Result } from "@simplecity/common/result";
import { GAMES, MAX_SAVE_BYTES, makeVariant } from "@simplecity/engine";
import { readVariant } from "@simplecity/engine/node/open";
import { DraftStore } from "@simplecity/engine/puzzles";
import {
  exportBackup,
  importBackup,
  MAX_BACKUP_BYTES,
  type PlayerData,
  type Report,
} from "@simplecity/sharing/backup";
import { isBackup } from "@simplecity/sharing/backup/recognise";
import { folderStorage } from "../storage/records.ts";
import type { Stores } from "../storage/stores.ts";

function dataIn({ saves, progress, islands, links, outbox, damageLog }: Stores): PlayerData {
  // The terminal has no stored rules. A browser's are written as files to use with --rules, and go into the next backup.
  const rules = folderStorage(join(saves.folder, "rules"));
  const aside = folderStorage(join(saves.folder, "damaged"));
  return {
    ...{ progress, islands, links, outbox },
    // Only a browser has an editor, so its boards are only kept for the next backup.
    drafts: new DraftStore(new Records(folderStorage(join(saves.folder, "boards")), "board", damageLog.add)),
    readCities: async () =>
      saves.list().map(({ path, name, savedAt }) => {
        const bytes = readFile(path, MAX_SAVE_BYTES);
        return bytes.ok
          ? ok({ name, savedAt: Math.round(savedAt), save: decodeText(bytes.value) })
          : fail(`Could not read ${name}: ${bytes.error}.`);
      }),
    addCity: async ({ save, savedAt }) => saves.add(save, savedAt),
    readRules: () =>
      GAMES.filter(({ id }) => rules.read(id)).flatMap(({ id }) => {
        const variant = readVariant(rules.placeOf(id), id);
        if (variant.ok) return { ...variant.value, fileName: `${id}.json` };
        const moved = rules.moveAside(id);
        const place = moved.ok ? moved.value : rules.placeOf(id);
        damageLog.add({ message: `${variant.error} It is kept aside as ${place}`, place });
        return [];
      }),
    addRules(variant) {
      const { id, title } = variant.game;
      const written = rules.write(id, makeVariant(variant).trimEnd());
      return written.ok
        ? ok(`To play ${title} under the backup's rules, give --rules ${rules.placeOf(id)}`)
        : written;
    },
    keepAside(name, text) {
      const written = aside.write(name, text);
      return written.ok ? ok(aside.placeOf(name)) : written;
    },
  };
}

export function isBackupAt(path: string): boolean {
  const bytes = readFile(path, MAX_BACKUP_BYTES);
  return bytes.ok && isBackup(bytes.value);
}

/** It never writes over a file, which may be the only copy of another device's backup. */
export async function backUpTo(stores: Stores, path: string): Promise<Result<Report>> {
  const refuse = (cause: string): Result<Report> => fail(`Could not write ${fileLabel(path)}: ${cause}.`);
  const made = await exportBackup(dataIn(stores), new Date());
  if (!made.ok) return made;
  try {
    // It holds delete tokens, so only its owner may read it.
    fs.writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  } catch (error) {
    if (codeOf(error) === "EEXIST")
      return fail(`There is already ${fileLabel(path)}. Give the backup a new name.`);
    return refuse(codeOf(error) === "ENOENT" ? NO_SUCH_FOLDER : causeOf(error));
  }
  const written = writeFile(path, made.value.file.text);
  if (written.ok) return made;
  fs.rmSync(path, { force: true });
  return refuse(written.error);
}

export async function restoreFrom(stores: Stores, path: string): Promise<Result<Report>> {
  const bytes = readFile(path, MAX_BACKUP_BYTES);
  return bytes.ok
    ? importBackup(dataIn(stores), bytes.value, path, new Date())
    : fail(`Could not open ${fileLabel(path)}: ${bytes.error}.`);
}
