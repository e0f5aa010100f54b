// Merges a backup into what a player has. It only adds, so doing it twice is the same as once.
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { fileLabel, quote } from "@simplecity/common/escaping";
import { isJsonObject, parseJson, validate } from "@simplecity/common/json";
import { grouped } from "@simplecity/common/numbers";
import { listed } from "@simplecity/common/phrases";
import { fail, ok, type Result } from "@simplecity/common/result";
import { cleanName, makeVariant, variantFrom } from "@simplecity/engine";
import {
  islandOf,
  islandRecordFault,
  islandRecordSchema,
  islandTitle,
  mergeIslandRecords,
} from "@simplecity/engine/islands";
import { checkDraftRecord, checkRecord, mergeRecords, todayAt } from "@simplecity/engine/puzzles";
import * as z from "zod/mini";
import { sentSchema } from "../client.ts";
import { hashOf } from "../fingerprint.ts";
import { CityMerger, contentOf, renamed } from "./cities.ts";
import { type BackupEntry, parseBackup } from "./file.ts";
import { KINDS, type Kind, type PlayerData, type Report, tally } from "./player-data.ts";

/** A badly damaged file must not fill the player's storage or screen with records that were set aside. */
const MOST_KEPT_ASIDE = 50;

const kindSchema = z.object({ kind: z.enum(KINDS) });
const nameSchema = z.pipe(z.string(), z.transform(cleanName));
const citySchema = z.object({ name: nameSchema, savedAt: z.number().check(z.gte(0)), save: z.string() });
const rulesSchema = z.object({ name: nameSchema, text: z.string() });

/** The result of merging one valid record. */
interface Merged {
  /** The write, if there was anything to add. */
  stored?: Result<unknown>;
  note?: string;
  /** A date for which the player already has a different answer. */
  clash?: string;
}

interface Target extends PlayerData {
  cities: CityMerger;
  /** The text of each board that the player has. */
  boards: Set<string>;
  now: number;
}

/** A failure means that the record is damaged. The caller puts the record's name before the error. */
const MERGERS: Record<Kind, (json: unknown, target: Target) => Result<Merged> | Promise<Result<Merged>>> = {
  async city(json, { cities, addCity, now }) {
    const city = validate(citySchema, json);
    if (!city.ok) return city;
    const content = contentOf(city.value);
    if (!content.ok) return fail(content.error.replace(/\.$/, ""));
    const wanted = city.value.name || "Unnamed city";
    if (cities.match(wanted, content.value)) return ok({});
    const name = cities.takeName(wanted);
    const save = renamed(city.value, name);
    if (!save.ok) return save;
    const stored = await addCity({ name, ...save.value, savedAt: Math.min(city.value.savedAt, now) });
    return ok({
      stored,
      note: name === wanted ? undefined : `Another city is called ${wanted}, so the backup's is ${name}.`,
    });
  },

  island(json, { islands, now }) {
    const record = validate(islandRecordSchema, json);
    if (!record.ok) return record;
    const fault = islandRecordFault(record.value);
    if (fault) return fail(fault);
    const theirs = { ...record.value, playedAt: Math.min(record.value.playedAt, now) };
    const mine = islands.of(theirs.id);
    const stored = islands.merge(theirs);
    if (stored.ok && !stored.value) return ok({});
    const hasTwoGames = mine && mergeIslandRecords(mine, theirs).length > 1;
    const title = islandTitle(islandOf(theirs), todayAt(new Date(now)));
    const note = `${title} was played differently here. Both games are kept, but only one can be the first attempt.`;
    return ok({ stored, note: hasTwoGames ? note : undefined });
  },

  puzzle(json, { progress, outbox }) {
    const checked = checkRecord(json);
    if (!checked.ok) return checked;
    const { record, puzzle } = checked.value;
    // The answer names no player. Sending it with this device's secret would count it a second time.
    if (puzzle.kind === "daily" && record.result && !record.result.player) record.result.isForeign = true;
    const own = progress.of(puzzle);
    const { merged, isClash } = mergeRecords(puzzle, own, record);
    const clash = isClash ? record.id : undefined;
    if (merged === own) return ok({ clash });
    const stored = progress.write(merged);
    // The answer holds its player's secret, so it counts once, whichever device sends it.
    if (puzzle.kind === "daily" && !own?.result && merged.result?.player) outbox.add(record.id);
    return ok({ stored, clash });
  },

  board(json, { drafts, boards, now }) {
    const draft = checkDraftRecord(json);
    if (!draft.ok) return draft;
    const { board, changedAt } = draft.value;
    const text = JSON.stringify(board);
    if (boards.has(text)) return ok({});
    // It gets a new id, since its own may belong to a board that has been edited here. Both are kept.
    const id = bytesToHex(randomBytes(8));
    const stored = drafts.write({ id, board }, Math.min(changedAt, now));
    if (stored.ok) boards.add(text);
    return ok({ stored });
  },

  link(json, { links }) {
    const sent = validate(sentSchema, json);
    return sent.ok ? ok({ stored: links.adopt(sent.value) }) : sent;
  },

  rules(json, { readRules, addRules }) {
    const file = validate(rulesSchema, json);
    if (!file.ok) return file;
    const parsed = parseJson(file.value.text);
    const variant = parsed.ok ? variantFrom(parsed.value) : parsed;
    if (!variant.ok) return variant;
    const { game } = variant.value;
    const own = readRules().find((each) => each.game === game);
    if (own && makeVariant(own) === makeVariant(variant.value)) return ok({});
    if (own)
      return ok({
        note: `Your rules for ${game.title} stay, so the backup's, from ${fileLabel(file.value.name)}, are not in use.`,
      });
    const stored = addRules({ ...variant.value, fileName: file.value.name });
    return ok({ stored, note: stored.ok ? stored.value : undefined });
  },
};

async function merge({ json }: BackupEntry, target: Target): Promise<Result<Merged & { kind: Kind }>> {
  if (!json.ok) return fail("it is not whole");
  const head = validate(kindSchema, json.value);
  if (!head.ok) return head;
  const merged = await MERGERS[head.value.kind](json.value, target);
  return merged.ok ? ok({ ...merged.value, ...head.value }) : merged;
}

function fieldOf({ json }: BackupEntry, key: string): string | undefined {
  const value = json.ok && isJsonObject(json.value) ? json.value[key] : undefined;
  return typeof value === "string" ? value : undefined;
}

/** As in `record 3 ("Mill town")`. A line that is cut short still begins with its name. */
function labelOf(entry: BackupEntry): string {
  const name =
    fieldOf(entry, "name") ??
    fieldOf(entry, "title") ??
    fieldOf(entry, "id") ??
    /"(?:name|title|id)":"([^"\\]*)"/.exec(entry.line?.slice(0, 300) ?? "")?.[1];
  return name ? `${entry.place} (${quote(name)})` : entry.place;
}

function setAside({ json, line = "" }: BackupEntry, data: PlayerData): string {
  const text = json.ok ? JSON.stringify(json.value) : line;
  const kept = data.keepAside(`backup-${hashOf(text).slice(0, 12)}`, text);
  return kept.ok
    ? `It is kept aside as ${kept.value}`
    : `It could not be kept aside (${kept.error}), so keep the file.`;
}

/** A failure means that nothing was changed. */
export async function importBackup(
  data: PlayerData,
  bytes: Uint8Array,
  name: string,
  now: Date,
): Promise<Result<Report>> {
  const backup = parseBackup(bytes, name);
  if (!backup.ok) return backup;
  const { entries, damage } = backup.value;
  const file = fileLabel(name);
  const own = (await data.readCities()).flatMap((city) => (city.ok ? city.value : []));
  const coming = entries.flatMap(({ json }) => (json.ok && citySchema.safeParse(json.value).data) || []);
  const boards = new Set(data.drafts.list().map(({ board }) => JSON.stringify(board)));
  const target = { ...data, cities: new CityMerger(own, coming), boards, now: now.getTime() };

  const added: Kind[] = [];
  const known: Kind[] = [];
  const notes: string[] = [];
  const clashes: string[] = [];
  const problems = damage ? [`${file} is damaged: ${damage}. Every line that is whole was read.`] : [];
  let damaged = 0;
  for (const entry of entries) {
    const merged = await merge(entry, target);
    if (!merged.ok) {
      if (++damaged <= MOST_KEPT_ASIDE)
        problems.push(
          `In ${file}, ${labelOf(entry)} could not be read: ${merged.error}. ${setAside(entry, data)}`,
        );
      continue;
    }
    const { kind, stored, note, clash } = merged.value;
    if (clash) clashes.push(clash);
    if (stored && !stored.ok)
      problems.push(`In ${file}, ${labelOf(entry)} could not be stored: ${stored.error}.`);
    else {
      if (note) notes.push(note);
      if (stored) added.push(kind);
      else if (!note && !clash) known.push(kind);
    }
  }
  if (damaged > MOST_KEPT_ASIDE)
    problems.push(
      `${grouped(damaged - MOST_KEPT_ASIDE)} more could not be read, and are only in the file, so keep it.`,
    );
  if (clashes.length > 0)
    notes.push(`A daily is handed in once, so your answer here stands for ${listed(clashes.sort(), "and")}.`);
  const summary = [
    added.length > 0 ? `Imported ${tally(added)}.` : "Nothing new was imported.",
    ...(known.length > 0 ? [`You already had ${tally(known)}.`] : []),
  ];
  return ok({ notes: [summary.join(" "), ...notes], problems });
}
