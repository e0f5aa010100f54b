// Whether this is the served site or the static one, and its base path. The build fixes both: see next.config.ts.

/** False in the site of plain files, which has no gallery, leaderboards, uploads or everyone's results. */
export const HAS_SERVICE: boolean = process.env.SITE_FORM !== "files";

/** The path that the site is under, such as `/city`. It is empty at the root, and never ends in a slash. */
export const BASE_PATH: string = process.env.SITE_BASE_PATH ?? "";

/** What links to this site begin with, such as `https://example.org/city`. Only a browser knows it. */
export function siteAddress(): string {
  return location.origin + BASE_PATH;
}

/**
 * Turns a route, such as `/play?city=1`, into a path for `<a>`, `history` or a link to pass on. Next's `Link`
 * and router take the route itself. A page of plain files is a folder, so its path ends in a slash.
 */
export function pathOf(route: string): string {
  return BASE_PATH + (HAS_SERVICE ? route : route.replace(/\/?(?=[?#]|$)/, "/"));
}

/** The route of the page that is showing, such as `/play`. Compare this, and never `location.pathname`. */
export function currentRoute(): string {
  return location.pathname.slice(BASE_PATH.length).replace(/\/(index\.html)?$/, "") || "/";
}
