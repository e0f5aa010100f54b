// The island's screens are loaded only when one is opened, so that they add nothing to the program's start-up.
import { type ReactElement, useContext, useEffect, useLayoutEffect, useState } from "react";
import { InputContext } from "../use-input.ts";
import type { IslandSource } from "./source.ts";

let screens: typeof import("./IslandPage.tsx") | undefined;

/** Awaiting this first lets the page show in the very first frame. */
export async function loadIslandScreens(): Promise<void> {
  screens ??= await import("./IslandPage.tsx");
}

/** React's own `lazy` would hold the page back for 300 ms after it had loaded. */
export function LazyIslandPage({ source }: { source: IslandSource }): ReactElement | undefined {
  const [loaded, setLoaded] = useState(screens);
  const input = useContext(InputContext);
  useLayoutEffect(() => (loaded ? undefined : input.pause()), [loaded, input]);
  useEffect(() => {
    void loadIslandScreens().then(() => setLoaded(screens));
  }, []);
  return loaded && <loaded.IslandPage source={source} />;
}
