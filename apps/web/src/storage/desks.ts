// The students' page between visits, in a database apart from the cities'.
import { type Desk, type Desks, TALKING } from "../transcript/desk.ts";
import { Connection } from "./connection.ts";

const STORE = "desks";
const KEY = "all";

const connection = new Connection("simplecity-transcript", (made) => void made.createObjectStore(STORE));

/** What storage refused. It lasts through the site's own links and Back. */
let unsaved: Desks | undefined;

function isDesk({ typed, output, files }: Desk): boolean {
  return typeof typed === "string" && typeof output === "string" && Array.isArray(files);
}

/** Undefined if nothing usable was kept, or storage is blocked. */
export async function loadDesks(): Promise<Desks | undefined> {
  if (unsaved) return unsaved;
  try {
    const kept: Desks = await connection.run((database) => database.get(STORE, KEY));
    const isWhole = TALKING.some(({ id }) => id === kept.game) && Object.values(kept.byGame).every(isDesk);
    return isWhole ? kept : undefined;
  } catch {
    return undefined;
  }
}

/** False if storage is full or blocked. */
export async function keepDesks(desks: Desks): Promise<boolean> {
  try {
    await connection.run((database) => database.put(STORE, desks, KEY));
    unsaved = undefined;
    return true;
  } catch {
    unsaved = desks;
    return false;
  }
}
