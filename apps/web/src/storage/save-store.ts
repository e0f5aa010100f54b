// The player's cities, in the browser's database.

import { unusedName } from "@simplecity/common/phrases";
import { type History, MAX_NAME_LENGTH, makeSave } from "@simplecity/engine";
import type { DBSchema, IDBPDatabase } from "idb";
import { Connection, storageTrouble } from "./connection.ts";
import { addPending, listPending, removePending } from "./pending.ts";
import type { CityWrite, StoredCity } from "./records.ts";

interface Schema extends DBSchema {
  cities: { key: string; value: StoredCity };
  /** The saves have their own store, so that listing the cities does not read them all. */
  saves: { key: string; value: string };
}

export interface LoadedCity {
  city: StoredCity;
  save: string;
  /** Set if this version is a pending write, which is not in the database yet. */
  pending?: CityWrite;
}

export const cityDatabase = new Connection<Schema>("simplecity", (fresh) => {
  fresh.createObjectStore("cities");
  fresh.createObjectStore("saves");
});

export function newId(): string {
  return `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;
}

export function contentsOf(history: History, id: string, name: string, savedAt: number): LoadedCity {
  const city = { id, name, game: history.game.id, turn: history.turnAt(history.position), savedAt };
  return { city, save: makeSave(history, name) };
}

/** The name, with a number after it if one of the cities has it. */
export function freeName(name: string, cities: readonly StoredCity[], suffix = ""): string {
  const taken = cities.map((city) => city.name);
  if (suffix === "" && !taken.includes(name)) return name;
  const room = MAX_NAME_LENGTH - `${suffix} 999`.length;
  return unusedName([...name].slice(0, room).join("") + suffix, taken);
}

/** The copy takes its writer's id, so that a write which is made twice makes one copy. */
function copyOf({ city, writer }: CityWrite, cities: readonly StoredCity[]): StoredCity {
  const earlier = cities.find(({ id }) => id === writer);
  if (earlier?.writer === writer) return { ...city, id: writer, name: earlier.name };
  const name = freeName(city.name.replace(/ \(copy\)( \d+)?$/, ""), cities, " (copy)");
  return { ...city, id: earlier ? newId() : writer, name };
}

async function put(database: IDBPDatabase<Schema>, write: CityWrite): Promise<StoredCity> {
  const { save, writer, over, overName } = write;
  const transaction = database.transaction(["cities", "saves"], "readwrite");
  const cities = transaction.objectStore("cities");
  const saves = transaction.objectStore("saves");
  const work = async (): Promise<StoredCity> => {
    let { city } = write;
    const existing = await cities.get(city.id);
    if (existing?.writer === writer && existing.savedAt >= city.savedAt) return existing;
    if (existing && existing.writer !== writer && existing.savedAt !== over) {
      if ((await saves.get(city.id)) === save) return existing;
      city = copyOf(write, await cities.getAll());
      const earlier = await cities.get(city.id);
      if (earlier && earlier.savedAt >= city.savedAt) return earlier;
    } else if (existing && city.name === overName) {
      // It may have been renamed in another tab's list.
      city = { ...city, name: existing.name };
    }
    // Write the save first. If there is no room for it, the list must not change either.
    await saves.put(save, city.id);
    await cities.put({ ...city, writer }, city.id);
    return city;
  };
  return (await Promise.all([work(), transaction.done]))[0];
}

/**
 * Returns the city as it was stored. That is a copy with a new id if another tab has saved the city in the
 * meantime.
 */
export async function writeCity(write: CityWrite): Promise<StoredCity> {
  const city = await cityDatabase.run((database) => put(database, write));
  removePending(write);
  return city;
}

/** Tries every pending write again. Returns the reason if any still fails. */
async function writePending(): Promise<string | undefined> {
  let trouble: string | undefined;
  for (const write of listPending())
    await writeCity(write).catch((error: unknown) => {
      trouble = storageTrouble(error);
    });
  return trouble;
}

function pendingFor(id: string): CityWrite[] {
  return listPending().filter(({ city }) => city.id === id);
}

export interface CityList {
  /** The latest first. */
  cities: (StoredCity & { isPending?: boolean })[];
  /** Set if the database cannot be read or written. */
  trouble?: string;
}

export async function listCities(): Promise<CityList> {
  let trouble = await writePending();
  const stored = await cityDatabase
    .run((database) => database.getAll("cities"))
    .catch((error: unknown) => {
      trouble = storageTrouble(error);
      return [];
    });
  const pending = listPending().map(({ city }) => ({ ...city, isPending: true }));
  const byId = new Map([...stored, ...pending].map((city) => [city.id, city]));
  return { cities: [...byId.values()].sort((a, b) => b.savedAt - a.savedAt), trouble };
}

export async function readCity(id: string): Promise<LoadedCity | undefined> {
  await writePending();
  const pending = pendingFor(id).at(-1);
  if (pending) return { city: pending.city, save: pending.save, pending };
  return cityDatabase.run(async (database) => {
    const transaction = database.transaction(["cities", "saves"]);
    const [city, save] = await Promise.all([
      transaction.objectStore("cities").get(id),
      transaction.objectStore("saves").get(id),
    ]);
    return city && save ? { city, save } : undefined;
  });
}

/** Adds a city that is not being played, and gives the name that it got. */
export async function addCity(history: History, wanted: string): Promise<string> {
  const name = freeName(wanted, (await listCities()).cities);
  const write = { ...contentsOf(history, newId(), name, Date.now()), writer: newId() };
  await writeCity(write).catch(() => addPending(write));
  return name;
}

/** Leaves `savedAt` alone, so that a tab with the city open does not see a conflict and make a copy. */
export async function renameCity(id: string, name: string): Promise<void> {
  const pending = pendingFor(id);
  for (const write of pending) addPending({ ...write, city: { ...write.city, name } });
  if (pending.length > 0) return;
  await cityDatabase.run(async (database) => {
    const { store, done } = database.transaction("cities", "readwrite");
    await Promise.all([store.get(id).then((city) => city && store.put({ ...city, name }, id)), done]);
  });
}

export async function deleteCity(id: string): Promise<void> {
  const pending = pendingFor(id);
  pending.forEach(removePending);
  try {
    await cityDatabase.run(async (database) => {
      const transaction = database.transaction(["cities", "saves"], "readwrite");
      await Promise.all([
        transaction.objectStore("cities").delete(id),
        transaction.objectStore("saves").delete(id),
        transaction.done,
      ]);
    });
  } catch (error) {
    const wasNeverStored = pending.length > 0 && pending.every(({ over }) => over === undefined);
    if (!wasNeverStored) throw error;
  }
}
