import type { Site } from "@simplecity/engine/puzzles";
import { useEffect, useState } from "react";
import { HAS_SERVICE, siteAddress } from "../site.ts";

/** Where this site's links lead. A server may have a public address other than the one that this browser uses. */
export function useSite(): Site {
  const [address, setAddress] = useState(siteAddress);
  useEffect(() => {
    if (!HAS_SERVICE) return;
    const stop = new AbortController();
    fetch("/api/ping", stop)
      .then((answer) => answer.json())
      .then(({ url }) => typeof url === "string" && setAddress(url))
      // With no network, keep the address that the browser is using.
      .catch(() => undefined);
    return () => stop.abort();
  }, []);
  return { address, hasService: HAS_SERVICE };
}
