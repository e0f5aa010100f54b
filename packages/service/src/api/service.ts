import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { Settings } from "../settings.ts";
import type { Store } from "../store/store.ts";
import type { Painter, Verifier } from "../workers/pools.ts";

/** What the routes are handed. */
export interface Service {
  settings: Settings;
  store: Store;
  verifier: Verifier;
  painter: Painter;
}

/** `origin` is what links begin with. */
export type Env = { Bindings: HttpBindings & { origin: string } };
export type Call = Context<Env>;

export function queryIn({ env }: Call): URLSearchParams {
  return new URLSearchParams(env.incoming.url?.replace(/^[^?]*/, ""));
}
