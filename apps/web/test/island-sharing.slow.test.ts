// What surrounds the island page: the home page, the list of islands, the leaderboard and a shared game's replay.
import { makeSave } from "@simplecity/engine";
import { dailyIsland, ISLAND_GAME, islandLink } from "@simplecity/engine/islands";
import { packCity } from "@simplecity/engine/links";
import { expect, test } from "vitest";
import { share } from "../../../test/support/api.ts";
import { playedOut } from "../../../test/support/rounds.ts";
import { accessibilityFaults, click, DESKTOP, PHONE, sees, site, visit } from "./visitor.ts";

const DAY = "2026-12-22";
const island = dailyIsland(DAY);
const lost = playedOut({ seed: island.seed }, 3);
const friendsLink = islandLink(island, ISLAND_GAME.rounds.outcome(lost.state), {
  address: "",
  hasService: true,
});
const friendsHash = friendsLink.slice(friendsLink.indexOf("#"));

const link = (page, name) => page.getByRole("link", { name }).first();
const isOnIsland = (page) => page.getByRole("grid").waitFor();

/** Opens a page at noon on `DAY`. */
const visitOnDay = (path, device = DESKTOP) => visit(path, { ...device, time: new Date(`${DAY}T12:00`) });

test("a phone's first screen has both dailies, and the home page leads back to each unfinished island", async () => {
  const page = await visitOnDay("/", PHONE);
  await page.getByRole("img", { name: "Today's island" }).waitFor();
  for (const name of ["Leaderboards", "Play the island", "Solve it"]) {
    const { x, y, width, height } = await link(page, name).boundingBox();
    expect([name, x + width <= PHONE.viewport.width, y + height <= PHONE.viewport.height]).toEqual([
      name,
      true,
      true,
    ]);
  }
  expect(await accessibilityFaults(page)).toEqual([]);
  await link(page, "Play the island").click();
  await page.locator("[data-card]").first().click();
  await page.waitForURL(`**/island?id=${DAY}`);

  await page.goto(`${site.url}/islands`);
  await link(page, "Continue round 1").waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  const box = page.getByLabel("An island's seed, link or date");
  await box.fill("2999-01-01");
  await click(page, "Open");
  await sees(page, "form [role=alert]", "not out yet");
  await box.fill("7");
  await click(page, "Open");
  await page.locator("[data-card]").first().click();
  await page.waitForURL(/id=7-/);

  await page.goto(site.url);
  await sees(page, "[aria-label='Islands to finish']", /^Islands to finishIsland 7In round 1$/);
});

test("a listed game is ranked and replayed, goes on as practice, and from its end offers its island", async () => {
  const { url } = await share(site.url, makeSave(lost), { title: "Pebble Bay", listed: "true" });
  const page = await visitOnDay("/leaderboard");
  // The server's day is another, so the page asks again for the player's own.
  await sees(page, "main ol", /1Pebble Bay.*2 rounds, 49 points/);
  await sees(page, "[aria-label='The challenge'] h2", "Today's island");
  expect(await accessibilityFaults(page)).toEqual([]);
  await link(page, /Pebble Bay/).click();
  await sees(page, "[aria-label='The charters held']", /Penthouses.*Malls/);
  expect(await accessibilityFaults(page)).toEqual([]);
  await click(page, "Play this island");
  await isOnIsland(page);
  expect(page.url()).toBe(site.url + friendsLink);

  await page.goto(`${url}?turn=1`);
  await click(page, "Continue from here");
  await isOnIsland(page);
  await sees(page, "main", /Practice.*Round 2/);
});

test("each kind of link opens from the page of any other", async () => {
  const cityHash = `#${packCity(lost, "Pebble Bay").value}`;
  for (const [path, arrival, title] of [
    [`/watch${friendsHash}`, friendsLink, "Today's island"],
    [`/puzzle${friendsHash}`, friendsLink, "Today's island"],
    [`/island${cityHash}`, `/watch${cityHash}`, "Pebble Bay"],
  ]) {
    const page = await visitOnDay(path);
    await page.waitForURL(site.url + arrival);
    await page.getByRole("heading", { name: title }).waitFor();
  }
  const page = await visitOnDay("/puzzles");
  await page
    .getByLabel("A puzzle's code, link or date")
    .fill(`Beat this: https://city.example${friendsLink}`);
  await click(page, "Open");
  await isOnIsland(page);
  expect(page.url()).toBe(site.url + friendsLink);
});
