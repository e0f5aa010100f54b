// Downloads one version of the site, whole or not at all.
import type { WorkboxPlugin } from "workbox-core";
import { PrecacheController } from "workbox-precaching";
import { release, SITE } from "./scope.ts";
import { OWN_CACHE } from "./versions.ts";

const DATA = "index.txt";

/** The cache key of a route's HTML. */
export const pageOf = (route: string): string =>
  route === "/" ? "./" : route.slice(1) + (release.hasService ? "" : "/");

/**
 * The cache key of the data that Next fetches when a link to a route is followed. The static site has a file of
 * this name.
 */
export const dataOf = (route: string): string => (route === "/" ? DATA : `${route.slice(1)}/${DATA}`);

/** What is shown for any other page when there is no network. */
export const FALLBACK = release.hasService ? "offline" : "404.html";

const pages = [FALLBACK, ...release.routes.flatMap((route) => [pageOf(route), dataOf(route)])];
const pagePaths = new Set(pages.map((path) => new URL(path, SITE).pathname));

/** The server has no file of that name. It returns a page's data when the page is requested with this header. */
const askServerForData: WorkboxPlugin = {
  async requestWillFetch({ request }) {
    const { pathname } = new URL(request.url);
    if (!pathname.endsWith(`/${DATA}`)) return request;
    const route = pathname.slice(0, -DATA.length - 1) || "/";
    return new Request(`${route}?_rsc`, { headers: { RSC: "1" }, cache: "reload" });
  },
};

/** A host may be halfway through an update. Refusing a file fails the install, and the browser tries again later. */
const refuseOtherVersions: WorkboxPlugin = {
  async cacheWillUpdate({ request, response }) {
    if (!response.ok) return null;
    const { pathname } = new URL(request.url);
    // Some hosts answer for a missing file with the home page.
    if (!pagePaths.has(pathname))
      return response.headers.get("Content-Type")?.includes("html") ? null : response;
    return (await response.clone().text()).includes(release.version) ? response : null;
  },
};

export function precache(event: ExtendableEvent): Promise<unknown> {
  const controller = new PrecacheController({
    cacheName: OWN_CACHE,
    plugins: [...(release.hasService ? [askServerForData] : []), refuseOtherVersions],
  });
  controller.addToCacheList([
    ...[...pages, ...release.extras].map((url) => ({ url, revision: release.version })),
    ...release.assets.map((url) => ({ url, revision: null })),
  ]);
  return controller.install(event);
}
