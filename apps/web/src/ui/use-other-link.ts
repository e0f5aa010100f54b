import { LINK_ROUTES, linkKindOf } from "@simplecity/engine/puzzles";
import { useEffect } from "react";
import { pathOf } from "../site.ts";

/** If the address holds a link of another kind than this page opens, goes to that kind's page. Says whether it does. */
export function useOtherLink(address: string, ownKind: keyof typeof LINK_ROUTES): boolean {
  const kind = linkKindOf(address);
  const route = kind && kind !== "newer" && kind !== ownKind ? LINK_ROUTES[kind] : undefined;
  useEffect(() => {
    if (route) location.replace(pathOf(route + location.hash));
  }, [route]);
  return route !== undefined;
}
