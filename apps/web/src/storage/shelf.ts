// The player's cities, in the browser's database.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export interface Shelved {
  id: string;
  name: string;
  game: string;
  turn: number;
  /** Also tells a tab whether another has written the city since it looked. */
  savedAt: number;
}

interface Schema extends DBSchema {
  cities: { key: string; value: Shelved };
  /** Apart, so that listing the cities does not read them all. */
  saves: { key: string; value: string };
}

const RESCUE = "simplecity-rescue-";

interface Write {
  city: Shelved;
  save: string;
  /** The `savedAt` that the writer last saw. */
  over?: number;
}

export function newId(): string {
  return `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`;
}

/** False if another tab has written the city since. */
async function put(database: IDBPDatabase<Schema>, { city, save, over }: Write): Promise<boolean> {
  const transaction = database.transaction(["cities", "saves"], "readwrite");
  const write = async (): Promise<boolean> => {
    const standing = await transaction.objectStore("cities").get(city.id);
    if (standing && standing.savedAt !== over) return standing.savedAt === city.savedAt;
    // The save first: if there is no room for it, the list must not change either.
    await transaction.objectStore("saves").put(save, city.id);
    await transaction.objectStore("cities").put(city, city.id);
    return true;
  };
  return (await Promise.all([write(), transaction.done]))[0];
}

/** A page that is closing cannot wait for the database, so it leaves its last moves where the next one looks. */
export function leaveRescue(write: Write): void {
  try {
    localStorage.setItem(RESCUE + write.city.id, JSON.stringify(write));
  } catch {
    // Too large or blocked: the write that is under way is all that can be done.
  }
}

async function open(): Promise<IDBPDatabase<Schema>> {
  const database = await openDB<Schema>("simplecity", 1, {
    upgrade(fresh) {
      fresh.createObjectStore("cities");
      fresh.createObjectStore("saves");
    },
  });
  try {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(RESCUE))) {
      const write: Write = JSON.parse(localStorage.getItem(key) ?? "");
      const isPresent = (await database.get("saves", write.city.id)) === write.save;
      if (!isPresent && !(await put(database, write)))
        await put(database, { ...write, city: { ...write.city, id: newId() } });
      localStorage.removeItem(key);
    }
  } catch {
    // What cannot be taken in now stays for next time.
  }
  return database;
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= open().catch((error: unknown) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

export async function listCities(): Promise<Shelved[]> {
  return (await (await database()).getAll("cities")).sort((a, b) => b.savedAt - a.savedAt);
}

export async function readCity(id: string): Promise<{ city: Shelved; save: string } | undefined> {
  const transaction = (await database()).transaction(["cities", "saves"]);
  const [city, save] = await Promise.all([
    transaction.objectStore("cities").get(id),
    transaction.objectStore("saves").get(id),
  ]);
  return city && save ? { city, save } : undefined;
}

export async function writeCity(write: Write): Promise<boolean> {
  return put(await database(), write);
}

export async function deleteCity(id: string): Promise<void> {
  const transaction = (await database()).transaction(["cities", "saves"], "readwrite");
  await Promise.all([
    transaction.objectStore("cities").delete(id),
    transaction.objectStore("saves").delete(id),
    transaction.done,
  ]);
}

export function storageTrouble(error: unknown): string {
  return `This browser's storage is ${error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked"}`;
}
