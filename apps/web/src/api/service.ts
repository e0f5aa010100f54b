import type { HttpBindings } from "@hono/node-server";
import type { Entry } from "@simplecity/sharing/contract";
import type { Context } from "hono";
import type { Settings } from "../server/settings.ts";
import type { Painter, Verifier } from "../server/workers/pools.ts";
import type { Store } from "../store/store.ts";

/** What the routes are handed. */
export interface Service {
  settings: Settings;
  store: Store;
  verifier: Verifier;
  painter: Painter;
}

/** What a city's page is handed. */
export interface SharedCity {
  entry: Entry;
  isListed: boolean;
}

export type Env = { Bindings: HttpBindings };
export type Call = Context<Env>;

/** The server sets these on a request, over whatever was sent. */
export const ORIGIN_HEADER = "x-simplecity-origin";
export const PAGE_DATA_HEADER = "x-simplecity-page-data";

/** What links begin with. */
export function originIn({ env }: Call): string {
  return String(env.incoming.headers[ORIGIN_HEADER]);
}

export function queryIn({ env }: Call): URLSearchParams {
  return new URLSearchParams(env.incoming.url?.replace(/^[^?]*/, ""));
}
