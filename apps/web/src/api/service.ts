// The server's process owns the database and the threads. Next bundles its routes apart, so they meet here.
import type { Settings } from "../server/settings.ts";
import type { Painter, Verifier } from "../server/workers/pools.ts";
import type { Store } from "../store/store.ts";

export interface Service {
  settings: Settings;
  store: Store;
  verifier: Verifier;
  painter: Painter;
}

/** The server sets both on every request, over whatever was sent. */
export const CLIENT_HEADER = "x-simplecity-client";
export const ORIGIN_HEADER = "x-simplecity-origin";

const holder = globalThis as { simplecityService?: Service };

export function provide(running: Service): void {
  holder.simplecityService = running;
}

export function service(): Service {
  if (!holder.simplecityService) throw new Error("The site must be started with `npm run web`.");
  return holder.simplecityService;
}

export function originIn(headers: Pick<Headers, "get">): string {
  return headers.get(ORIGIN_HEADER) ?? "";
}
