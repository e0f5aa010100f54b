// Browsers may clear a site's storage unless it is marked persistent. Plain HTTP has no `navigator.storage`.
let hasAsked = false;

/** Asks only once per page load, because Firefox shows the player a prompt. */
export function askForPersistence(): void {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist().catch(() => undefined);
}

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted().catch(() => false)) ?? false;
}
