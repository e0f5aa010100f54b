// The students' page between visits, in a database apart from the cities'. Each tab reloads its own input.
// A new tab starts from each game's latest, whichever tab it was typed in.
import { type Form, type Forms, TALKING, withoutGuesses } from "../transcript/form.ts";
import { Connection } from "./connection.ts";

const STORE = "forms";
const LATEST = "all";
/** In `sessionStorage`, which is the tab's own: the key that it last wrote under. */
const TAB_KEY = "simplecity-transcript-key";
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

const connection = new Connection("simplecity-transcript", (made) => void made.createObjectStore(STORE));

/** A duplicated tab starts with the other's `sessionStorage`, so each load of the page writes under a new key. */
const ownKey = [Date.now(), Math.random()];

/** What this tab has. It lasts through the site's own links and Back, even if storage refused it. */
let current: Forms | undefined;
/** What it last read or wrote. */
let stored: Forms | undefined;

function isForm({ typed, output, files }: Form): boolean {
  return typeof typed === "string" && typeof output === "string" && Array.isArray(files);
}

function isWhole(kept: Forms | undefined): kept is Forms {
  return TALKING.some(({ id }) => id === kept?.game) && Object.values(kept?.byGame ?? {}).every(isForm);
}

function keyOfTab(): IDBValidKey {
  try {
    return JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "") as IDBValidKey;
  } catch {
    return LATEST;
  }
}

/** Undefined if nothing usable was kept, or storage is blocked. */
export async function loadForms(): Promise<Forms | undefined> {
  if (current) return current;
  try {
    const kept: Forms | undefined = await connection.run(
      async (database) => (await database.get(STORE, keyOfTab())) ?? database.get(STORE, LATEST),
    );
    stored = isWhole(kept) ? withoutGuesses(kept) : undefined;
    return stored;
  } catch {
    return undefined;
  }
}

/** False if storage is full or blocked. */
export async function keepForms(forms: Forms): Promise<boolean> {
  current = forms;
  const edited = Object.entries(forms.byGame).filter(([game, form]) => form !== stored?.byGame[game]);
  try {
    await connection.run(async (database) => {
      const { store, done } = database.transaction(STORE, "readwrite");
      const write = async (): Promise<unknown> => {
        const latest: Forms | undefined = await store.get(LATEST);
        const byGame = { ...(isWhole(latest) && latest.byGame), ...Object.fromEntries(edited) };
        return Promise.all([
          store.delete(IDBKeyRange.bound([0], [Date.now() - KEPT_MS])),
          store.put(forms, ownKey),
          store.put({ game: forms.game, byGame }, LATEST),
        ]);
      };
      await Promise.all([write(), done]);
    });
    stored = forms;
    sessionStorage.setItem(TAB_KEY, JSON.stringify(ownKey));
    return true;
  } catch {
    return false;
  }
}
