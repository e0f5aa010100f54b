// The service worker. It keeps every page that needs no server, and never keeps anything from the service.
// A new version takes over as soon as it is whole, but only for pages that load after that. A page that is open
// goes on being given its own version's files, so nothing reloads under a player and no page runs two versions.
import { registerRoute } from "workbox-routing";
import { CLEAN_UP } from "../release.ts";
import { dataOf, FALLBACK, pageOf, precache } from "./precache.ts";
import { release, SITE, worker } from "./scope.ts";
import { cacheNames, cacheOfClient, deleteUnusedCaches, findIn, OWN_CACHE } from "./versions.ts";

/** These pages have no game in memory, so following a link to one can safely load the newer version. */
const BETWEEN_GAMES = ["/", "/islands", "/puzzles"];

const pathIn = (url: URL): string | undefined =>
  url.origin === SITE.origin && url.pathname.startsWith(SITE.pathname)
    ? url.pathname.slice(SITE.pathname.length)
    : undefined;

const routeOf = (url: URL): string => `/${pathIn(url)?.replace(/\/?(index\.(html|txt))?$/, "")}`;
const isKept = (url: URL): boolean => pathIn(url) !== undefined && release.routes.includes(routeOf(url));

async function openPage(request: Request, url: URL): Promise<Response> {
  const path = pageOf(routeOf(url));
  const { pathname } = new URL(path, SITE);
  if (url.pathname !== pathname) return Response.redirect(new URL(pathname + url.search, SITE));
  return (await findIn([OWN_CACHE], path)) ?? fetch(request);
}

async function openOtherPage(request: Request, url: URL): Promise<Response> {
  try {
    return await fetch(request);
  } catch {
    // A puzzle's link holds its whole board, and the server adds only a preview picture, so the cached puzzle page
    // can open it.
    if (release.hasService && url.pathname.startsWith("/p/")) {
      return Response.redirect(
        new URL(`puzzle?id=${url.pathname.slice("/p/".length)}&${url.search.slice(1)}`, SITE),
      );
    }
    return (await findIn([OWN_CACHE], FALLBACK)) ?? Response.error();
  }
}

async function followLink(request: Request, url: URL, clientId: string): Promise<Response> {
  const route = routeOf(url);
  const cache = await cacheOfClient(clientId);
  // Answering with no page data makes Next do a full page load, which picks up the newer version.
  if (cache !== OWN_CACHE && BETWEEN_GAMES.includes(route)) return new Response(null, { status: 204 });
  return (await findIn([cache], dataOf(route))) ?? fetch(request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(precache(event).then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === CLEAN_UP) event.waitUntil(deleteUnusedCaches());
});

registerRoute(
  ({ request, url }) => request.mode === "navigate" && !pathIn(url)?.startsWith("api/"),
  ({ request, url }) => (isKept(url) ? openPage(request, url) : openOtherPage(request, url)),
);
registerRoute(
  ({ request, url }) => request.headers.has("RSC") && isKept(url),
  ({ request, url, event }) => followLink(request, url, (event as FetchEvent).clientId),
);
registerRoute(
  ({ url }) => pathIn(url)?.startsWith("_next/static/"),
  async ({ request, url }) => (await findIn(await cacheNames(), url.pathname)) ?? fetch(request),
);
registerRoute(
  ({ url }) => release.extras.includes(pathIn(url) ?? ""),
  async ({ request, url }) => (await findIn([OWN_CACHE], url.pathname)) ?? fetch(request),
);
