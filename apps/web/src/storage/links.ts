// The links that this browser has made, with the tokens that delete them.
import { parseSent, type Sent } from "@simplecity/sharing/client";

/** A key for each, so that two tabs never write over each other's. */
const PREFIX = "simplecity-link-";

export function listLinks(): Sent[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return parseSent(keys.map((key) => localStorage.getItem(key) ?? ""));
  } catch {
    return [];
  }
}

/** False if storage is full or blocked. */
export function keepLink(sent: Sent): boolean {
  try {
    localStorage.setItem(PREFIX + sent.id, JSON.stringify(sent));
    return true;
  } catch {
    return false;
  }
}

export function forgetLink({ id }: Sent): void {
  try {
    localStorage.removeItem(PREFIX + id);
  } catch {
    // Blocked storage never held it.
  }
}
