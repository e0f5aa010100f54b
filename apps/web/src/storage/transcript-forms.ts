// Stores the input of the transcript page between visits, in its own database. Each tab reloads its own input.
// A new tab starts from each game's latest input, whichever tab it was typed in.
import { decodeText } from "@simplecity/common/encoding";
import type { IDBPDatabase } from "idb";
import { type Form, type Forms, FRESH, GAMES_WITH_DIALOGUE, migrateForm } from "../transcript/form.ts";
import { Connection } from "./connection.ts";
import { damageLog } from "./damage.ts";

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

/** This tab's forms, in memory. They survive navigation within the site, even if storing them failed. */
let current: Forms | undefined;
/** The forms that this tab last read from storage or wrote to it. */
let stored: Forms | undefined;

function isFile(file: { name: string; bytes: Uint8Array } | undefined): boolean {
  return typeof file?.name === "string" && file.bytes instanceof Uint8Array;
}

function isForm(form: Form | undefined): boolean {
  return (
    typeof form?.typed === "string" &&
    typeof form.output === "string" &&
    Array.isArray(form.files) &&
    form.files.every(isFile) &&
    (form.rules === undefined || isFile(form.rules))
  );
}

const isGame = (game: string | undefined): boolean => GAMES_WITH_DIALOGUE.some(({ id }) => id === game);

function isWhole(kept: Forms | undefined): boolean {
  return isGame(kept?.game) && kept?.byGame instanceof Object && Object.values(kept.byGame).every(isForm);
}

/** Reads the value under a key. An invalid one is moved aside and reported to the student. */
async function soundAt<T>(
  database: IDBPDatabase,
  key: IDBValidKey,
  isSound: (kept: T) => boolean,
): Promise<T | undefined> {
  const kept: T | undefined = await database.get(STORE, key);
  if (kept === undefined || isSound(kept)) return kept;
  const aside = `damaged-${key}-${Date.now()}`;
  const isMoved = await database
    .put(STORE, kept, aside)
    .then(() => database.delete(STORE, key))
    .then(
      () => true,
      () => false,
    );
  const place = isMoved ? aside : String(key);
  const fate = isMoved ? "It is kept aside as" : "It could not be moved, so save a copy. It stays as";
  damageLog.add({
    message: `A form that you filled in on this page is damaged. ${fate} ${place}`,
    place,
    text: JSON.stringify(kept, (_, value) => (value instanceof Uint8Array ? decodeText(value) : value)),
  });
  return undefined;
}

function keyOfTab(): IDBValidKey {
  try {
    return JSON.parse(sessionStorage.getItem(TAB_KEY) ?? "") as IDBValidKey;
  } catch {
    return ownKey;
  }
}

async function latestIn(database: IDBPDatabase): Promise<Forms | undefined> {
  const old = await soundAt<Forms>(database, OLD_KEY, isWhole);
  const byGame = { ...old?.byGame };
  for (const { id } of GAMES_WITH_DIALOGUE) {
    const form = await soundAt<Form>(database, id, isForm);
    if (form) byGame[id] = form;
  }
  const game = (await soundAt<string>(database, CHOSEN, isGame)) ?? old?.game;
  return game || Object.keys(byGame).length > 0 ? { game: game ?? FRESH.game, byGame } : undefined;
}

/** Undefined if nothing usable was kept, or storage is blocked. */
export async function loadForms(): Promise<Forms | undefined> {
  if (current) return current;
  try {
    const kept = await connection.run(
      async (database) => (await soundAt<Forms>(database, keyOfTab(), isWhole)) ?? latestIn(database),
    );
    stored = kept && migrateForm(kept);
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
      // Nothing is read first, so the write is sent at once and completes even if the page is closing.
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
