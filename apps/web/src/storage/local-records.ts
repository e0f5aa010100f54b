import { type RecordStorage, Records } from "@simplecity/common/records";
import { fail, ok } from "@simplecity/common/result";
import { damageLog } from "./damage.ts";

const REFUSED = "this browser's storage is full or blocked";

export function keysUnder(prefix: string): RecordStorage {
  return {
    placeOf: (name) => prefix + name,
    names() {
      try {
        return Object.keys(localStorage).flatMap((key) =>
          key.startsWith(prefix) ? key.slice(prefix.length) : [],
        );
      } catch {
        return [];
      }
    },
    read(name) {
      try {
        const text = localStorage.getItem(prefix + name);
        return text === null ? undefined : ok(text);
      } catch {
        return undefined;
      }
    },
    write(name, text) {
      try {
        return ok(localStorage.setItem(prefix + name, text));
      } catch {
        return fail(REFUSED);
      }
    },
    remove(name) {
      try {
        localStorage.removeItem(prefix + name);
      } catch {
        // If storage is blocked, there is nothing to remove.
      }
    },
    moveAside(name) {
      const key = prefix + name;
      try {
        let aside = `damaged-${key}`;
        for (let count = 2; localStorage.getItem(aside) !== null; count++) aside = `damaged-${count}-${key}`;
        localStorage.setItem(aside, localStorage.getItem(key) ?? "");
        localStorage.removeItem(key);
        return ok(aside);
      } catch {
        return fail(REFUSED);
      }
    },
  };
}

/** `kind` says what one record is, for a report that it is damaged. */
export function recordsUnder(prefix: string, kind: string): Records {
  return new Records(keysUnder(prefix), kind, damageLog.add);
}
