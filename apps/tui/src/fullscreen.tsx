import { findGame } from "@simplecity/engine";
import { renderApp } from "./App.tsx";
import type { Environment } from "./context.ts";
import { type Options, openArgument, variantOf } from "./options.ts";
import { HomePage } from "./pages/HomePage.tsx";
import { NewGamePage } from "./pages/NewGamePage.tsx";
import { filePage, sharedCityPage } from "./play/open-city.tsx";
import { linksIn } from "./storage/links.ts";
import { SaveStore, stateFolder } from "./storage/save-store.ts";
import { Terminal } from "./terminal/terminal.ts";

/** A locale that is set, and is not UTF-8, cannot show line drawing. */
function lacksUnicode({ LC_ALL, LC_CTYPE, LANG }: NodeJS.ProcessEnv): boolean {
  return /\.(?!utf-?8)/i.test(LC_ALL || LC_CTYPE || LANG || "");
}

export async function playFullScreen(file: string | undefined, options: Options): Promise<void> {
  // Read before the screen is taken over, so that a complaint stays in view.
  const variant = variantOf(options);
  const opened = file === undefined ? undefined : await openArgument(file, options);

  const terminal = new Terminal();
  const saves = new SaveStore(stateFolder());
  const environment: Environment = {
    terminal,
    saves,
    theme: { color: !process.env.NO_COLOR, ascii: options.ascii ?? lacksUnicode(process.env) },
    links: linksIn(stateFolder()),
    server: process.env.SIMPLECITY_URL,
    variant,
  };
  saves.clearStale();

  const game = variant?.game ?? findGame(options.game);
  let page = game ? <NewGamePage game={game} /> : <HomePage />;
  if (opened)
    page = opened.path === undefined ? sharedCityPage(saves, opened) : filePage(saves, opened, opened.path);

  try {
    terminal.open();
    await Promise.race([
      renderApp(environment, page).waitUntilExit(),
      new Promise((_, reject) => process.on("uncaughtException", reject)),
    ]);
  } finally {
    terminal.giveBack();
    setImmediate(() => process.exit());
  }
}
