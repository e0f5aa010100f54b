// The page's side of working offline. worker/main.ts describes the whole.
import { BASE_PATH } from "../site.ts";
import { CLEAN_UP, cacheNameOf } from "./release.ts";

const SCOPE = `${BASE_PATH}/`;
const SCRIPT = `${SCOPE}sw.js`;

/** The worker downloads the whole site, so it waits until the page has had no answer from the network for this long. */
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

/** A browser keeps a worker whose script is gone, and it would hide whatever is now here, such as `--dev`. */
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
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", update);
  addEventListener("online", update);
}

/** Browsers allow a worker only on HTTPS and localhost, and not in every private window. The site works without. */
export function keepForOffline(version: string): void {
  if (!navigator.serviceWorker || !navigator.locks) return;
  // Held until the page closes.
  navigator.locks
    .request(cacheNameOf(SCOPE, version), { mode: "shared" }, () => new Promise(() => undefined))
    .catch(() => undefined);
  const attempt = (): void =>
    void register().catch(() => addEventListener("online", attempt, { once: true }));
  attempt();
}
