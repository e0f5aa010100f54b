import { AsyncLocalStorage } from "node:async_hooks";
import type { PageRequest } from "@simplecity/service/site";

// The server and the pages are bundled separately, so each has a copy of this module. A global lets them share one
// value.
const shared: typeof globalThis & { simplecityPageRequests?: AsyncLocalStorage<PageRequest> } = globalThis;
shared.simplecityPageRequests ??= new AsyncLocalStorage();

/** What the service has read for the page that is being rendered. */
export const pageRequests: AsyncLocalStorage<PageRequest> = shared.simplecityPageRequests;
