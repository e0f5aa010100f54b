import type { Records } from "@simplecity/common/records";
import { fail, ok } from "@simplecity/common/result";

export function recordsUnder(prefix: string): Records {
  return {
    read() {
      try {
        return Object.keys(localStorage).flatMap(
          (key) => (key.startsWith(prefix) && localStorage.getItem(key)) || [],
        );
      } catch {
        return [];
      }
    },
    write(name, text) {
      try {
        return ok(localStorage.setItem(prefix + name, text));
      } catch {
        return fail("this browser's storage is full or blocked");
      }
    },
    remove(name) {
      try {
        localStorage.removeItem(prefix + name);
      } catch {
        // Blocked storage never held it.
      }
    },
  };
}
