// Steps for tests of the player's own cities.
import { expect } from "vitest";
import { ROOT, read } from "../../../test/support/commands.ts";
import { part } from "./selectors.ts";
import { click, DESKTOP, sees, visit } from "./visitor.ts";

export const HAMLET = "/play?game=classic&starter=hamlet";
export const CLASSIC_RULES = ["rules.json", read(ROOT, "examples/variants/classic.json")];

export const onTurn = (page, turn) => sees(page, "aside h2", new RegExp(`(Turn|Step) ${turn}$`));
const cityNames = (page) => page.locator(`${part("myCities")} li b`).allTextContents();
export const lists = (page, names) => expect.poll(async () => (await cityNames(page)).sort()).toEqual(names);

export async function ready(page) {
  await page.waitForURL(/city=/);
  await page.waitForSelector("canvas[data-camera]");
  return page;
}

export const home = (options = DESKTOP, script = undefined) => visit("/", options, script);

export async function playTwoTurns(page) {
  await ready(page);
  for (const key of "nn") await page.keyboard.press(key);
  await onTurn(page, 3);
  return page;
}

/** Reaches turn 3 of Hamlet. */
export const played = async (script = undefined, options = DESKTOP) =>
  playTwoTurns(await visit(HAMLET, options, script));

export async function newTab(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

/** Whether the site took the drop from the browser. */
export const drop = (page, files) =>
  page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    return !document.body.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
    );
  }, files);

export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, button)]);
  return JSON.parse(read(await download.path()));
}

export function storedTurns(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const opening = indexedDB.open("simplecity");
    // Only the site may create the database: an empty one would stop its autosave.
    opening.onupgradeneeded = () => opening.transaction.abort();
    const database = await result(opening);
    const cities = result(database.transaction("cities").objectStore("cities").getAll());
    database.close();
    return (await cities).map(({ turn }) => turn);
  });
}
