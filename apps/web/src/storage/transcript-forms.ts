// The students' page between visits, in a database apart from the cities'.
import { type Form, type Forms, TALKING } from "../transcript/form.ts";
import { Connection } from "./connection.ts";

const STORE = "forms";
const KEY = "all";

const connection = new Connection("simplecity-transcript", (made) => void made.createObjectStore(STORE));

/** What storage refused. It lasts through the site's own links and Back. */
let unsaved: Forms | undefined;

function isForm({ typed, output, files }: Form): boolean {
  return typeof typed === "string" && typeof output === "string" && Array.isArray(files);
}

/** Undefined if nothing usable was kept, or storage is blocked. */
export async function loadForms(): Promise<Forms | undefined> {
  if (unsaved) return unsaved;
  try {
    const kept: Forms = await connection.run((database) => database.get(STORE, KEY));
    const isWhole = TALKING.some(({ id }) => id === kept.game) && Object.values(kept.byGame).every(isForm);
    return isWhole ? kept : undefined;
  } catch {
    return undefined;
  }
}

/** False if storage is full or blocked. */
export async function keepForms(forms: Forms): Promise<boolean> {
  try {
    await connection.run((database) => database.put(STORE, forms, KEY));
    unsaved = undefined;
    return true;
  } catch {
    unsaved = forms;
    return false;
  }
}
