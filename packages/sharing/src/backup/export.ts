// Gathers all that a player has into one file.
import { encodeText } from "@simplecity/common/encoding";
import { grouped, MEGABYTE } from "@simplecity/common/numbers";
import { fail, ok, type Result } from "@simplecity/common/result";
import { makeVariant, parseSave, type TextFile } from "@simplecity/engine";
import { isDate, type PuzzleRecord, recordsToShow, todayAt } from "@simplecity/engine/puzzles";
import { MAX_BACKUP_BYTES, MAX_RECORDS, writeBackup } from "./file.ts";
import { type Kind, type PlayerData, type Report, tally } from "./player-data.ts";

export function backupName(now: Date): string {
  return `simplecity-backup-${todayAt(now)}.json`;
}

const bytesOf = (text: string): number => encodeText(text).length;

/** Adds the player's secret to a daily answer, so that it counts once whichever device sends it. */
function stamped(record: PuzzleRecord, { outbox }: PlayerData): PuzzleRecord {
  const { id, result } = record;
  return result && isDate(id)
    ? { ...record, result: { ...result, player: outbox.playerOf(result) } }
    : record;
}

/** The report names anything that was left out. The file can always be imported. */
export async function exportBackup(
  data: PlayerData,
  now: Date,
): Promise<Result<Report & { file: TextFile }>> {
  const puzzles = [...recordsToShow(data.progress).values()].map((record) => stamped(record, data));
  const records: { kind: Kind }[] = [
    ...puzzles.map((record) => ({ kind: "puzzle" as const, ...record })),
    ...data.islands.all().map((record) => ({ kind: "island" as const, ...record })),
    ...data.drafts.list().map((draft) => ({ kind: "board" as const, ...draft })),
    ...data.links.list().map((sent) => ({ kind: "link" as const, ...sent })),
    ...data
      .readRules()
      .map((rules) => ({ kind: "rules" as const, name: rules.fileName, text: makeVariant(rules) })),
  ];
  const read = await data.readCities();
  const problems = read.flatMap((city) => (city.ok ? [] : `${city.error} It is not in the backup.`));
  const cities = read
    .flatMap((city) => (city.ok ? { kind: "city" as const, ...city.value } : []))
    .sort((a, b) => a.save.length - b.save.length);
  let bytes = bytesOf(writeBackup(records, now));
  for (const city of cities) {
    bytes += bytesOf(`${JSON.stringify(city)},\n`);
    if (bytes > MAX_BACKUP_BYTES || records.length >= MAX_RECORDS) {
      problems.push(
        `${city.name} is not in the backup, which holds at most ${MAX_BACKUP_BYTES / MEGABYTE} MB and ${grouped(MAX_RECORDS)} records. Save it as a file of its own.`,
      );
      continue;
    }
    records.push(city);
    const save = parseSave(city.save, city.name);
    if (!save.ok) problems.push(`${save.error} It is in the backup as it is.`);
  }
  if (records.length === 0)
    return fail(
      problems.join(" ") || "There is nothing to back up yet: no cities, islands, puzzles or links.",
    );
  for (const title of data.links.titlesInDoubt())
    problems.push(`It is not known yet whether ${title} was shared, so the backup has no link to it.`);
  const kinds = records.map(({ kind }) => kind);
  const notes = [`Backed up ${tally(kinds)}.`];
  const risks = [
    ...(kinds.includes("link") ? ["delete your links"] : []),
    ...(puzzles.some(({ result }) => result?.player) ? ["hand in dailies as you"] : []),
  ];
  if (risks.length > 0) notes.push(`Keep the file to yourself: whoever has it can ${risks.join(" and ")}.`);
  return ok({ file: { name: backupName(now), text: writeBackup(records, now) }, notes, problems });
}
