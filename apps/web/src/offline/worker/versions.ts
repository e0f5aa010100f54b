// Each version of the site has a cache of its own, which is kept while any page of that version is open.
import { cacheNameOf } from "../release.ts";
import { release, SITE, worker } from "./scope.ts";

const PREFIX = cacheNameOf(SITE.pathname, "");
export const OWN_CACHE = cacheNameOf(SITE.pathname, release.version);

/** The names of this site's caches, the oldest first. */
export async function cacheNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function heldLocks(): Promise<LockInfo[]> {
  const { held = [] } = await worker.navigator.locks.query();
  return held.filter(({ name }) => name?.startsWith(PREFIX));
}

/** The cache of the version that a page is running. */
export async function cacheOfClient(id: string): Promise<string> {
  return (await heldLocks()).find(({ clientId }) => clientId === id)?.name ?? OWN_CACHE;
}

export async function deleteUnusedCaches(): Promise<void> {
  const used = new Set([OWN_CACHE, ...(await heldLocks()).map(({ name }) => name)]);
  const names = await cacheNames();
  // A newer version may be filling a cache that no page uses yet, so delete nothing now.
  if (worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(names.filter((name) => !used.has(name)).map((name) => caches.delete(name)));
}

export async function findIn(names: readonly string[], path: string): Promise<Response | undefined> {
  for (const cacheName of names) {
    const found = await caches.match(new URL(path, SITE), {
      cacheName,
      ignoreSearch: true,
      ignoreVary: true,
    });
    // Return a copy, whose URL is the request's and not the cache key. Next and its workers read the query from
    // that URL.
    if (found) return new Response(found.body, found);
  }
  return undefined;
}
