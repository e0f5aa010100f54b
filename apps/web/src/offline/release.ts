// The types and names that the build, the pages and the service worker share.

/** One build of the site. Its paths are relative to the site's own address. */
export interface Release {
  version: string;
  hasService: boolean;
  /** The pages that need no server. */
  routes: string[];
  /** Files whose names include a hash of their contents. */
  assets: string[];
  /** Other files, whose names stay the same from one version to the next. */
  extras: string[];
}

/**
 * The name of a version's cache, and of the lock that each of its open pages holds. Caches and locks belong to
 * an origin, which several sites may share, so it has the site's path.
 */
export function cacheNameOf(sitePath: string, version: string): string {
  return `simplecity ${sitePath} ${version}`;
}

/** A page's message to the worker: delete the versions that no page is using. */
export const CLEAN_UP = "clean up";
