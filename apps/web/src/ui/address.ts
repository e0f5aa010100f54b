import { pathOf } from "../site.ts";

/**
 * Changes the address of the page that is showing. The entry's state is kept: without it, Next takes the
 * change for a navigation, and calls off any that the player has begun.
 */
export function replaceAddress(route: string): void {
  history.replaceState(history.state, "", pathOf(route));
}
