// The students' page between visits, in a database apart from the cities'. Each tab reloads its own input.
// A new tab starts from each game's latest, whichever tab it was typed in.
import type { IDBPDatabase } from "idb";
import { type Form, type Forms, TALKING, withoutGuesses } from "../transcript/form.ts";
import { Connection } from "./connection.ts";

const STORE = "forms";
/** Release 0.1.0 kept all the forms under this one key. */
const OLD_KEY = "all";
/** The game that was last chosen. A game's latest form is under the game's id. */
const CHOSEN = "chosen";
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
    return ownKey;
  }
}

async function latestIn(database: IDBPDatabase): Promise<Forms> {
  const old: Forms | undefined = await database.get(STORE, OLD_KEY);
  const byGame = { ...old?.byGame };
  for (const { id } of TALKING) {
    const form: Form | undefined = await database.get(STORE, id);
    if (form) byGame[id] = form;
  }
  return { game: (await database.get(STORE, CHOSEN)) ?? old?.game, byGame };
}

/** Undefined if nothing usable was kept, or storage is blocked. */
export async function loadForms(): Promise<Forms | undefined> {
  if (current) return current;
  try {
    const kept: Forms | undefined = await connection.run(
      async (database) => (await database.get(STORE, keyOfTab())) ?? latestIn(database),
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
      // Nothing is read first, so the write is whole at once and outlasts a page that is closing.
      const transaction = database.transaction(STORE, "readwrite");
      const { store } = transaction;
      const writes = [
        store.delete(IDBKeyRange.bound([0], [Date.now() - KEPT_MS])),
        store.put(forms, ownKey),
        store.put(forms.game, CHOSEN),
        ...edited.map(([game, form]) => store.put(form, game)),
      ];
      transaction.commit();
      await Promise.all([...writes, transaction.done]);
    });
    stored = forms;
    sessionStorage.setItem(TAB_KEY, JSON.stringify(ownKey));
    return true;
  } catch {
    return false;
  }
}
