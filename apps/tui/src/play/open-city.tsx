// Makes the page for a new, saved, loaded or shared city. Each gets an autosave that no other process is using.
import { parse } from "node:path";
import { Controller, cleanName, type History, type Opened } from "@simplecity/engine";
import { openPath } from "@simplecity/engine/node/open";
import type { ReactElement } from "react";
import { LazyIslandPage } from "../island/LazyIslandPage.tsx";
import { Autosave } from "../storage/autosave.ts";
import type { SavedCity, SaveStore } from "../storage/save-store.ts";
import { CityPage, type OpenCity } from "./CityPage.tsx";

type CitySource = Pick<Opened, "history" | "name"> & { notices?: string[] };

/** `claimedId` is the autosave to go on with. Without one, the city gets a new one. */
function open(
  saves: SaveStore,
  { history, name = "", notices = [] }: CitySource,
  claimedId?: string,
): OpenCity {
  const controller = new Controller(history);
  const id = claimedId ?? saves.newId();
  if (!claimedId) saves.claim(id);
  const autosave = new Autosave(saves, id, controller, claimedId ? name : saves.freshName(name));
  if (notices.length > 0) controller.tell(notices.join(" "));
  return { controller, autosave };
}

export function newCityPage(saves: SaveStore, history: History, name: string): ReactElement {
  const city = open(saves, { history, name });
  city.autosave.writeNow();
  return <CityPage {...city} />;
}

/** The city is added to My cities only once the player changes it. */
export function filePage(saves: SaveStore, opened: Opened, path: string): ReactElement {
  const named = { ...opened, name: opened.name || cleanName(parse(path).name) };
  // A save that lost its history on opening is not written over without asking.
  const ownPath = opened.isSave && opened.notices.length === 0 ? path : undefined;
  if (opened.history.game.rounds) return <LazyIslandPage source={{ ...named, path: ownPath }} />;
  return <CityPage {...open(saves, named)} path={ownPath} />;
}

/** Opens on the city's replay. It is added to My cities only once the player changes it. */
export function sharedCityPage(saves: SaveStore, opened: Opened & { turn?: number }): ReactElement {
  if (opened.history.game.rounds) return <LazyIslandPage source={{ ...opened, isShared: true }} />;
  const city = open(saves, opened);
  if (opened.history.position > 0) city.controller.present(opened.turn);
  return <CityPage {...city} />;
}

/** Returns an error message if the city cannot be opened. */
export function savedCityPage(saves: SaveStore, { id, path, name }: SavedCity): ReactElement | string {
  const isClaimed = saves.claim(id);
  const opened = openPath(path);
  if (!opened.ok) {
    if (isClaimed) saves.release(id);
    return opened.error;
  }
  const { history, notices } = opened.value;
  if (history.game.rounds) {
    // Its moves are kept with the islands, so the autosave is only read.
    if (isClaimed) saves.release(id);
    return <LazyIslandPage source={{ history, name, notices }} />;
  }
  if (!isClaimed) notices.push(`${name} is open in another game, so this is a copy of it.`);
  return <CityPage {...open(saves, { history, name, notices }, isClaimed ? id : undefined)} />;
}
