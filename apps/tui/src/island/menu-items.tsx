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

function once<T extends object>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

interface PlayedItem extends MenuItem {
  /** When its last move was made, in milliseconds since 1970. */
  playedAt?: number;
}

interface IslandItems {
  todays: PlayedItem;
  /** The other games that are not over, the latest played first. */
  unfinished: PlayedItem[];
  fresh: MenuItem;
  byName: MenuItem;
}

export function useIslandItems(): IslandItems {
  const { islands, variant, showPage, showDialog } = useApp();
  const openTyped = useOpenIsland();
  const [limit, setLimit] = useState(UNFINISHED_AT_FIRST);
  const play = (island: Island): void => showPage(<LazyIslandPage source={{ island }} />);
  const [{ unfinished, ...items }] = useState(() => {
    const { title, summary } = ISLAND_GAME;
    const date = today();
    /** An island is found and dealt only once its item is selected. */
    const opening = (find: () => Island): Pick<MenuItem, "city" | "picture" | "choose"> => {
      const attempt = once(() => IslandAttempt.open(find(), islands));
      return {
        city: () => attempt().controller.history,
        picture: once(() => islandThumbnail(attempt().controller.screen())),
        choose: () => play(attempt().island),
      };
    };
    const record = islands.of(date);
    const others = islands.unfinished().filter(({ island }) => island.id !== date);
    return {
      todays: {
        label: islandTitle(dailyIsland(date), date),
        detail: islandMark(record) || title,
        about: `${summary} ${recordText(islands.stats(date))}`.trim(),
        playedAt: record?.playedAt,
        ...opening(() => dailyIsland(date)),
      },
      unfinished: others.map(({ island, mark, playedAt }) => ({
        label: islandTitle(island, date),
        detail: mark,
        about: "An unfinished game, as you left it.",
        playedAt,
        ...opening(() => island),
      })),
      fresh: {
        label: title,
        detail: "A new island",
        about: summary,
        ...opening(() => islands.newIsland(date, Math.random(), islandRules(variant))),
      },
    };
  });
  const shown = unfinished.length > limit + 1 ? unfinished.slice(0, limit) : unfinished;
  const more = { label: `${unfinished.length - limit} more unfinished…`, choose: () => setLimit(Infinity) };
  const prompt = "Type a seed or a date, or paste a friend's link.";
  return {
    ...items,
    unfinished: shown === unfinished ? shown : [...shown, more],
    byName: {
      label: "Island by seed, date or link…",
      about: "Any number is an island's seed, and every earlier day's island can be played.",
      choose: () =>
        showDialog(<PathPrompt title="Open an island" note={prompt} isPath={false} onSubmit={openTyped} />),
    },
  };
}
