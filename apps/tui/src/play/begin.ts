// The ways into the play page. Each gives the city an autosave that no other running game has.
import { parse } from "node:path";
import { Controller, cleanName, type History, type Opened } from "@simplecity/engine";
import { openPath } from "@simplecity/engine/node/open";
import type { App } from "../app.ts";
import { Autosave } from "../storage/autosave.ts";
import type { Shelved } from "../storage/shelf.ts";
import { PlayPage } from "./page.ts";

interface Beginning {
  history: History;
  name: string;
  notices?: string[];
  /** The autosave to go on with, already claimed. */
  id?: string;
  savePath?: string;
}

function play(
  app: App,
  { history, name, notices = [], id, savePath }: Beginning,
): { autosave: Autosave; controller: Controller } {
  const { shelf } = app.world;
  const controller = new Controller(history);
  const ownId = id ?? shelf.newId();
  if (id === undefined) shelf.claim(ownId);
  const autosave = new Autosave(shelf, ownId, controller, id === undefined ? shelf.freshName(name) : name);
  if (notices.length > 0) controller.tell(notices.join(" "));
  app.show(new PlayPage(app, controller, autosave, savePath));
  return { autosave, controller };
}

export function playNew(app: App, history: History, name: string): void {
  play(app, { history, name }).autosave.writeNow();
}

/** A file that is only looked at does not join the shelf. */
export function playFile(
  app: App,
  { path, history, name, notices, isSave }: Opened & { path: string },
): void {
  // A save that lost its history on opening is not written over without asking.
  const savePath = isSave && notices.length === 0 ? path : undefined;
  play(app, { history, name: name || cleanName(parse(path).name), notices, savePath });
}

/** Shows its replay. It joins the shelf once the player changes it. */
export function playShared(
  app: App,
  { history, name = "", notices, turn }: Opened & { turn?: number },
): void {
  const { controller } = play(app, { history, name, notices });
  if (history.position > 0) controller.present(turn);
}

/** Gives a complaint if the city cannot be opened. */
export function playShelved(app: App, { id, path, name }: Shelved): string | undefined {
  const { shelf } = app.world;
  const claimed = shelf.claim(id);
  const opened = openPath(path);
  if (!opened.ok) {
    if (claimed) shelf.release(id);
    return opened.error;
  }
  const { history, notices } = opened.value;
  if (claimed) play(app, { history, name, notices, id });
  else
    play(app, {
      history,
      name,
      notices: [...notices, `${name} is open in another game, so this is a copy of it.`],
    });
  return undefined;
}
