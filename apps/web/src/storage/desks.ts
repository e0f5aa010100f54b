// The students' page between visits, in a database apart from the cities'.
import { type IDBPDatabase, openDB } from "idb";
import { type Desk, type Desks, TALKING } from "../transcript/desk.ts";

const STORE = "desks";
const KEY = "all";

let opening: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  opening ??= openDB("simplecity-transcript", 1, { upgrade: (made) => void made.createObjectStore(STORE) });
  return opening;
}

function isDesk({ typed, output, files }: Desk): boolean {
  return typeof typed === "string" && typeof output === "string" && Array.isArray(files);
}

/** Undefined if nothing usable was kept, or storage is blocked. */
export async function loadDesks(): Promise<Desks | undefined> {
  try {
    const kept: Desks = await (await database()).get(STORE, KEY);
    const isWhole = TALKING.some(({ id }) => id === kept.game) && Object.values(kept.byGame).every(isDesk);
    return isWhole ? kept : undefined;
  } catch {
    return undefined;
  }
}

/** False if storage is full or blocked. */
export async function keepDesks(desks: Desks): Promise<boolean> {
  try {
    await (await database()).put(STORE, desks, KEY);
    return true;
  } catch {
    return false;
  }
}
