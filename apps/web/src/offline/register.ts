// Registers the service worker that lets the site work offline. worker/main.ts explains how that works.
import { BASE_PATH } from "../site.ts";
import { CLEAN_UP, cacheNameOf } from "./release.ts";

const SCOPE = `${BASE_PATH}/`;
const SCRIPT = `${SCOPE}sw.js`;

/**
 * The worker downloads the whole site, so it is registered only after the page's own downloads have been quiet for
 * this long.
 */
const QUIET_MS = 2000;

function whenQuiet(): Promise<void> {
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      if (document.readyState !== "complete") return;
      timer = setTimeout(() => {
        observer.disconnect();
        resolve();
      }, QUIET_MS);
    };
    const observer = new PerformanceObserver(wait);
    observer.observe({ type: "resource" });
    addEventListener("load", wait, { once: true });
    wait();
  });
}

/**
 * Unregisters the worker if its script is gone. A browser would keep it, and it would hide whatever is served here
 * now, such as `--dev`.
 */
async function leaveIfGone(registration: ServiceWorkerRegistration): Promise<void> {
  const { status } = await fetch(SCRIPT, { method: "HEAD", cache: "no-store" });
  if (status !== 404) return;
  await registration.unregister();
  if (navigator.userActivation?.hasBeenActive === false) location.reload();
}

async function register(): Promise<void> {
  await whenQuiet();
  const registration = await navigator.serviceWorker.register(SCRIPT, { scope: SCOPE });
  registration.active?.postMessage(CLEAN_UP);
  const update = (): void => {
    if (document.hidden || !navigator.onLine) return;
    registration
      .update()
      .catch(() => leaveIfGone(registration))
      .catch(() => undefined);
  };
  if (!registration.installing) update();
  // An installed app may stay open for weeks, so also check for updates when the player or the network comes back.
  document.addEventListener("visibilitychange", update);
  addEventListener("online", update);
}

/** Browsers allow a worker only on HTTPS and localhost, and not in every private window. The site works without. */
export function keepForOffline(version: string): void {
  if (!navigator.serviceWorker || !navigator.locks) return;
  // The lock is held until the page closes. It tells the worker that this version's cache is still in use.
  navigator.locks
    .request(cacheNameOf(SCOPE, version), { mode: "shared" }, () => new Promise(() => undefined))
    .catch(() => undefined);
  const attempt = (): void =>
    void register().catch(() => addEventListener("online", attempt, { once: true }));
  attempt();
}
