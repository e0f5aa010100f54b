import { decodeText } from "@simplecity/common/encoding";
import { readFile } from "@simplecity/common/node/files";
import { grouped, MEGABYTE } from "@simplecity/common/numbers";
import { counted, timeAgo } from "@simplecity/common/phrases";
import { GAMES, type Game, isStandard, parseSave } from "@simplecity/engine";
import { CAMPAIGN, dailyPuzzle, recordsToShow } from "@simplecity/engine/puzzles";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { BackupDialog } from "../backup/dialogs.tsx";
import { Confirm, Notice } from "../components/dialogs.tsx";
import { Menu, type MenuItem } from "../components/Menu.tsx";
import { useApp } from "../context.ts";
import { useIslandItems } from "../island/menu-items.tsx";
import { savedCityPage } from "../play/open-city.tsx";
import { today } from "../puzzle/open.ts";
import { PuzzlesPage, puzzleItem } from "../puzzle/PuzzlesPage.tsx";
import type { SavedCity } from "../storage/save-store.ts";
import { isKey, useInput } from "../use-input.ts";
import { LinksPage } from "./LinksPage.tsx";
import { LoadDialog } from "./LoadDialog.tsx";
import { NewGamePage } from "./NewGamePage.tsx";

/** How many cities are listed at first. More would push the new games off a small screen. */
const CITIES_AT_FIRST = 5;
/** A larger save is not read just to draw its picture. */
const MAX_PREVIEW_BYTES = MEGABYTE / 2;

function preview({ path }: SavedCity): Pick<MenuItem, "about" | "city"> {
  const bytes = readFile(path, MAX_PREVIEW_BYTES);
  const save = bytes.ok ? parseSave(decodeText(bytes.value), path) : bytes;
  if (!save.ok) return {};
  const { game, state } = save.value;
  const goal = game.goal(state);
  return {
    about: `${game.turnName} ${grouped(game.turn(state))}. ${goal.won?.title ?? `Goal: ${goal.label}`}.`,
    city: () => save.value,
  };
}

function sampleCity(game: Game): MenuItem["city"] {
  const starter = game.starters[1] ?? game.starters[0];
  return () => starter && { game, state: starter.make(game.standard) };
}

export function HomePage(): ReactElement {
  const { saves, links, progress, variant, terminal, showPage, showDialog } = useApp();
  const [cities, setCities] = useState(() => saves.list());
  const [hasLinks, setHasLinks] = useState(() => links.list().length > 0);
  const [notice, setNotice] = useState("");
  const [limit, setLimit] = useState(CITIES_AT_FIRST);
  const [daily] = useState(() => dailyPuzzle(today()));
  const [played] = useState(() => recordsToShow(progress).get(daily.id));
  const todays = { ...puzzleItem(daily, played, showPage), label: "Today's puzzle" };
  const [unfinished] = useState(() => progress.unfinishedDay(daily.id));
  const islandItems = useIslandItems();
  const dailies: MenuItem[] = [
    { ...islandItems.todays, heading: "Today" },
    todays,
    ...(unfinished
      ? [
          {
            ...puzzleItem(dailyPuzzle(unfinished), undefined, showPage),
            label: "Finish yesterday's",
            detail: "It still counts",
          },
        ]
      : []),
  ];
  const firstCity = dailies.length + islandItems.unfinished.length;
  // It opens at the city or island that was played last.
  const [index, setIndex] = useState(() => {
    const todaysAt = islandItems.todays.playedAt ?? 0;
    const unfinishedAt = islandItems.unfinished[0]?.playedAt ?? 0;
    if ((cities[0]?.savedAt ?? 0) > Math.max(todaysAt, unfinishedAt)) return firstCity;
    return unfinishedAt > todaysAt ? dailies.length : 0;
  });
  const chosen = cities.slice(0, limit)[index - firstCity];
  const chosenPreview = useMemo(() => chosen && preview(chosen), [chosen]);

  useEffect(() => {
    void links.settle().then((outcomes) => {
      setNotice(outcomes.join(" "));
      setHasLinks(links.list().length > 0);
    });
  }, [links]);

  const load = (): void => showDialog(<LoadDialog />);
  const open = (city: SavedCity): void => {
    const page = savedCityPage(saves, city);
    if (typeof page === "string") showDialog(<Notice title="Could not continue">{page}</Notice>);
    else showPage(page);
  };
  const remove = ({ id, name }: SavedCity): void => {
    const removed = saves.remove(id);
    if (!removed.ok)
      showDialog(<Notice title="Not deleted">{`${name} was not deleted: ${removed.error}.`}</Notice>);
    setCities(saves.list());
  };
  useInput((input) => {
    if (isKey(input, "q")) terminal.quit();
    else if (isKey(input, "l") || isKey(input, "o")) load();
    else if (chosen && (isKey(input, "x") || input === "Delete"))
      showDialog(
        <Confirm
          title="Delete a city"
          yes="Delete it"
          onYes={() => remove(chosen)}
        >{`Delete ${chosen.name} for good? Files that you saved yourself stay.`}</Confirm>,
      );
  });

  const mine: MenuItem[] = [
    ...islandItems.unfinished,
    ...cities.slice(0, limit).map((city) => ({
      label: city.name,
      detail: `${city.game?.title ?? "Unreadable"}, ${timeAgo(Date.now() - city.savedAt)}`,
      ...(city === chosen && chosenPreview),
      choose: () => open(city),
    })),
  ];
  const items: (MenuItem | false)[] = [
    ...dailies,
    ...mine.map((item, i) => ({ ...item, heading: i === 0 ? "My cities" : undefined })),
    cities.length > limit && {
      label: `${counted(cities.length - limit, "older city", "older cities")}…`,
      choose: () => setLimit(cities.length),
    },
    { ...islandItems.fresh, heading: "New game" },
    ...GAMES.filter(({ rounds }) => !rounds).map((game) => ({
      label: game.title,
      detail: "Open play",
      about: game.summary,
      city: sampleCity(game),
      choose: () => showPage(<NewGamePage game={game} />),
    })),
    { ...islandItems.byName, heading: "" },
    {
      label: "Lessons and earlier puzzles…",
      about: "Small boards that each teach one rule, and every daily puzzle so far.",
      choose: () => showPage(<PuzzlesPage chosen={CAMPAIGN[0]?.id} />),
    },
    {
      label: "Load a file or link…",
      about: "A save, one of the courses' own files, or the link to a shared city, an island or a puzzle.",
      choose: load,
    },
    {
      label: "Backup…",
      about:
        "Your cities, islands, stars, streaks and links in one file, to keep or to take to a browser or another machine.",
      choose: () => showDialog(<BackupDialog />),
    },
    hasLinks && {
      label: "My links…",
      about: "The cities that you have shared: copy a link, or delete it.",
      choose: () => showPage(<LinksPage />),
    },
    { label: "Quit", choose: () => terminal.quit() },
  ];
  return (
    <Menu
      subtitle={
        variant && !isStandard(variant) ? `with your rules for ${variant.game.title}` : "small city games"
      }
      items={items.filter((item) => item !== false)}
      index={index}
      notice={notice}
      onIndex={setIndex}
      hints={[
        ...(chosen ? [{ key: "x", name: "Delete" }] : []),
        { key: "i", name: "Island", onPress: islandItems.todays.choose },
        { key: "p", name: "Puzzle", onPress: todays.choose },
        { key: "l", name: "Load" },
        { key: "q", name: "Quit" },
      ]}
    />
  );
}
