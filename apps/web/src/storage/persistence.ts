// Browsers may clear a site's storage unless it is marked persistent. Plain HTTP has no `navigator.storage`.
let hasAsked = false;

/** Asks once for each page load, since Firefox puts the request to the player. */
export function askForPersistence(): void {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist().catch(() => undefined);
}

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted().catch(() => false)) ?? false;
}
