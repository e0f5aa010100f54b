// The home page's ways into an island.
import {
  dailyIsland,
  ISLAND_GAME,
  type Island,
  IslandAttempt,
  islandMark,
  islandTitle,
} from "@simplecity/engine/islands";
import { useState } from "react";
import type { MenuItem } from "../components/Menu.tsx";
import { PathPrompt, type Retry } from "../components/PathPrompt.tsx";
import { useApp } from "../context.ts";
import { today } from "../puzzle/open.ts";
import { LazyIslandPage } from "./LazyIslandPage.tsx";
import { islandRules, openIsland } from "./open.ts";
import { recordText } from "./record-text.ts";
import { islandThumbnail } from "./thumbnail.ts";

/** How many unfinished games are listed at first. */
const UNFINISHED_AT_FIRST = 2;

/** Returns a prompt's handler that opens a date, a seed or an island's link. */
export function useOpenIsland(): (text: string, retry: Retry) => void {
  const { variant, showPage } = useApp();
  return (text, retry) => {
    const opened = openIsland(text, variant);
    if (opened.ok) showPage(<LazyIslandPage source={opened.value} />);
    else retry(opened.error);
  };
}

interface IslandItems {
  todays: MenuItem;
  /** The other games that are not over, the latest played first. */
  unfinished: MenuItem[];
  fresh: MenuItem;
  byName: MenuItem;
  /** When an island was last played, and whether it is the first of `unfinished`. */
  latest?: { playedAt: number; isListed: boolean };
}

export function useIslandItems(): IslandItems {
  const { islands, variant, showPage, showDialog } = useApp();
  const openTyped = useOpenIsland();
  const [limit, setLimit] = useState(UNFINISHED_AT_FIRST);
  const play = (island: Island): void => showPage(<LazyIslandPage source={{ island }} />);
  const [{ unfinished, ...items }] = useState(() => {
    const { title, summary } = ISLAND_GAME;
    const date = today();
    const itemOf = (island: Island, detail: string, about: string): MenuItem => {
      let attempt: IslandAttempt | undefined;
      const open = (): IslandAttempt => {
        attempt ??= IslandAttempt.open(island, islands);
        return attempt;
      };
      const picture = (): string[] => islandThumbnail(open().controller.screen());
      const city: MenuItem["city"] = () => open().controller.history;
      return { label: islandTitle(island, date), detail, about, city, picture, choose: () => play(island) };
    };
    const others = islands.unfinished().filter(({ island }) => island.id !== date);
    const [latest] = islands.all();
    const next = islands.newIsland(date, Math.random(), islandRules(variant));
    return {
      todays: itemOf(
        dailyIsland(date),
        islandMark(islands.of(date)) || title,
        `${summary} ${recordText(islands.stats(date))}`.trim(),
      ),
      unfinished: others.map(({ island, mark }) =>
        itemOf(island, mark, "An unfinished game, as you left it."),
      ),
      fresh: { ...itemOf(next, "A new island", summary), label: title },
      latest: latest && { playedAt: latest.playedAt, isListed: latest.id === others[0]?.island.id },
    };
  });
  const more = { label: `${unfinished.length - limit} more unfinished…`, choose: () => setLimit(Infinity) };
  const prompt = "Type a seed or a date, or paste a friend's link.";
  return {
    ...items,
    unfinished: [...unfinished.slice(0, limit), ...(unfinished.length > limit ? [more] : [])],
    byName: {
      label: "Island by seed, date or link…",
      about: "Any number is an island's seed, and every earlier day's island can be played.",
      choose: () =>
        showDialog(<PathPrompt title="Open an island" note={prompt} isPath={false} onSubmit={openTyped} />),
    },
  };
}
