import { orRefuse } from "@simplecity/common/node/command";
import { findGame } from "@simplecity/engine";
import { linkKindOf } from "@simplecity/engine/links";
import { dailyPuzzle, hasPuzzleLink } from "@simplecity/engine/puzzles";
import type { ReactElement } from "react";
import { renderApp } from "./App.tsx";
import type { Environment } from "./context.ts";
import { LazyIslandPage, loadIslandScreens } from "./island/LazyIslandPage.tsx";
import { defaultIsland, type OpenedIsland, openIsland } from "./island/open.ts";
import { type Options, openArgument, seedOf, variantOf } from "./options.ts";
import { HomePage } from "./pages/HomePage.tsx";
import { NewGamePage } from "./pages/NewGamePage.tsx";
import { filePage, sharedCityPage } from "./play/open-city.tsx";
import { type OpenedPuzzle, openPuzzle } from "./puzzle/open.ts";
import { PuzzlePage } from "./puzzle/PuzzlePage.tsx";
import { openStores } from "./storage/stores.ts";
import { Terminal } from "./terminal/terminal.ts";

/** A locale that is set, and is not UTF-8, cannot show line drawing. */
function lacksUnicode({ LC_ALL, LC_CTYPE, LANG }: NodeJS.ProcessEnv): boolean {
  return /\.(?!utf-?8)/i.test(LC_ALL || LC_CTYPE || LANG || "");
}

function environmentOf(options: Options): Environment {
  return {
    ...openStores(),
    terminal: new Terminal(),
    theme: { color: !process.env.NO_COLOR, ascii: options.ascii ?? lacksUnicode(process.env) },
    server: process.env.SIMPLECITY_URL,
    variant: variantOf(options),
  };
}

async function show(environment: Environment, page: ReactElement): Promise<void> {
  const { terminal, saves } = environment;
  saves.clearStale();
  try {
    terminal.open();
    await Promise.race([
      renderApp(environment, page).waitUntilExit(),
      new Promise((_, reject) => process.on("uncaughtException", reject)),
    ]);
  } finally {
    terminal.restore();
    setImmediate(() => process.exit());
  }
}

/** Plays the given puzzle, or else the daily one. */
export function playPuzzle(opened: OpenedPuzzle | undefined, options: Options): Promise<void> {
  const environment = environmentOf(options);
  const chosen = opened ?? { puzzle: dailyPuzzle(environment.progress.dayToOpen(new Date())) };
  return show(environment, <PuzzlePage {...chosen} />);
}

async function showIsland(environment: Environment, opened: OpenedIsland): Promise<void> {
  await loadIslandScreens();
  return show(environment, <LazyIslandPage source={opened} />);
}

export function playIsland(opened: OpenedIsland, options: Options): Promise<void> {
  return showIsland(environmentOf(options), opened);
}

/** Files are read before the screen is taken over, so that an error message stays in view. */
export async function playFullScreen(file: string | undefined, options: Options): Promise<void> {
  if (file && hasPuzzleLink(file)) return playPuzzle(orRefuse(openPuzzle(file)), options);
  const environment = environmentOf(options);
  const { saves, islands, variant } = environment;
  if (file === undefined) {
    const game = variant?.game ?? findGame(options.game);
    const seed = seedOf(options, game);
    if (!game) return show(environment, <HomePage />);
    if (!game.rounds) return show(environment, <NewGamePage game={game} firstSeed={seed} />);
    if (seed === undefined) return showIsland(environment, { island: defaultIsland(islands, variant) });
    return showIsland(environment, orRefuse(openIsland(String(seed), variant)));
  }
  if (linkKindOf(file) === "island") return showIsland(environment, orRefuse(openIsland(file, variant)));
  const opened = await openArgument(file, options);
  if (opened.history.game.rounds) await loadIslandScreens();
  return show(
    environment,
    opened.path === undefined ? sharedCityPage(saves, opened) : filePage(saves, opened, opened.path),
  );
}
