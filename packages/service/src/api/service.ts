import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { Settings } from "../settings.ts";
import type { Store } from "../store/store.ts";
import type { Painter, Verifier } from "../workers/pools.ts";

/** The dependencies that every route receives. */
export interface Service {
  settings: Settings;
  store: Store;
  verifier: Verifier;
  painter: Painter;
}

/** `origin` is the public scheme and host to use in links. */
export type Env = { Bindings: HttpBindings & { origin: string } };
export type RouteContext = Context<Env>;

export function queryIn({ env }: RouteContext): URLSearchParams {
  return new URLSearchParams(env.incoming.url?.replace(/^[^?]*/, ""));
}
