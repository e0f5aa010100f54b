import type { Release } from "../release.ts";

declare const self: ServiceWorkerGlobalScope;
/** The build replaces this with the list of the version's files. */
declare const RELEASE: Release;

export const worker: ServiceWorkerGlobalScope = self;
export const release: Release = RELEASE;

/** The site's own address, which ends in a slash. */
export const SITE = new URL(self.registration.scope);
