import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { harbor } from "@simplecity/engine";
import { cityRoute, packCity } from "@simplecity/engine/links";
import { CAMPAIGN, makeCode } from "@simplecity/engine/puzzles";
import { expect, test, vi } from "vitest";
import { SMALL, share } from "../../../test/support/api.ts";
import { played } from "../../../test/support/cities.ts";
import { ROOT } from "../../../test/support/commands.ts";
import { drawn, WAIT_MS } from "../../../test/support/pages.ts";
import { button } from "./hands.ts";
import { accessibilityFaults, DESKTOP, PHONE, sees, site, visit } from "./visitor.ts";

const ROUTES = readdirSync(join(ROOT, "apps/web/src/app"), { recursive: true })
  .filter((file) => /(^|\/)page\.(\w+\.)?tsx$/.test(file))
  .map((file) => dirname(`/${file}`));

/** What to open for a route, and keys to press there. Any other route is opened as it is. */
async function visitsOf(route) {
  const listed = async () => (await share(site.url, SMALL, { title: "Listed", listed: "true" })).id;
  const visits = {
    "/play": () => [
      ["/play?game=harbor", "g"],
      ["/play?game=classic&starter=gold-rush", "no2"],
      ["/play?game=region", "?"],
      ["/play?game=region&starter=crossroads", "w"],
    ],
    "/p/[code]": () => [[`/p/${makeCode({ board: CAMPAIGN[0].board })}`]],
    "/s/[id]": async () => [[`/s/${await listed()}?turn=3`]],
    "/gallery": () => listed().then(() => [[route]]),
    "/watch": () => [[route], [cityRoute(packCity(played(harbor, { upTo: 8 }), "Linked").value, 3)]],
    "/[...unknown]": () => [["/no-such-page"]],
  };
  expect(route in visits || !route.includes("["), `${route} needs an example`).toBe(true);
  return visits[route]?.() ?? [[route]];
}

test.each([
  ["a light desktop", DESKTOP],
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
])("on %s, axe finds nothing on any page, and nothing overflows", async (_, options) => {
  expect(ROUTES).toEqual(expect.arrayContaining(["/", "/play", "/s/[id]"]));
  const page = await visit("/api/ping", { ...options, expected: /status of 404/ });
  const faults = [];
  for (const route of ROUTES)
    for (const [path, keys = ""] of await visitsOf(route)) {
      await page.goto("about:blank");
      await page.goto(site.url + path);
      await page.waitForSelector(keys ? "canvas[data-camera]" : "h1", { state: "attached" });
      for (const key of keys) await page.keyboard.press(key);
      if (/[?w]/.test(keys)) await page.waitForSelector("dialog[open]");
      const found = await accessibilityFaults(page, []);
      if ((await page.evaluate("document.documentElement.scrollWidth")) > options.viewport.width)
        found.push("overflows");
      faults.push(...found.map((fault) => `${path.slice(0, 50)}: ${fault}`));
    }
  expect(faults).toEqual([]);
});

test("with forced colors, the tool in hand and the hand are marked, and buttons have edges", async () => {
  const page = await visit("/play?game=harbor", { ...DESKTOP, forcedColors: "active" });
  const style = (locator, name) => locator.evaluate((each, name) => getComputedStyle(each)[name], name);
  await button(page, "Hand").click();
  const marked = [button(page, "Hand"), page.locator("[data-tool=move]"), page.locator("[data-tool=mine]")];
  expect(await Promise.all(marked.map((each) => style(each, "outlineStyle")))).toEqual([
    "solid",
    "solid",
    "none",
  ]);
  expect(await style(button(page, "Next turn"), "borderTopStyle")).toBe("solid");
});

/** As a browser translates: each run of text nodes becomes one <font>, now and as more appear. */
function translate() {
  const pass = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes.filter((each) => !each.parentElement.closest("font, script, noscript"))) {
      if (node.previousSibling?.nodeName !== "FONT") node.before(document.createElement("font"));
      node.previousSibling.textContent += node.data.toUpperCase();
      node.remove();
    }
  };
  pass();
  setInterval(pass, 30);
}

test("a translated game and puzzle read as the originals do, after every key", async () => {
  for (const [path, ready, keys] of [
    [
      "/play?game=harbor&seed=1",
      "canvas[data-camera]",
      ["n", "g", "Enter", "n", "l", "o", "u", "t", "Escape"],
    ],
    [
      `/p/${makeCode({ board: CAMPAIGN[3].board })}`,
      "[role=grid]",
      ["h", "Enter", "k", "Enter", "l", "Enter", "u"],
    ],
  ]) {
    const pages = [await visit(path), await visit(path)];
    for (const page of pages) await page.waitForSelector(ready);
    await pages[1].evaluate(translate);
    const first = await pages[0].textContent("main");
    for (const key of keys) {
      for (const page of pages) await page.keyboard.press(key);
      await Promise.all(pages.map(drawn));
      await vi.waitFor(async () => {
        const [original, translated] = await Promise.all(pages.map((page) => page.textContent("main")));
        expect(translated).toBe(original.toUpperCase());
      }, WAIT_MS);
    }
    expect(await pages[0].textContent("main")).not.toBe(first);
  }
});

test("a browser that is too old, or has no JavaScript, gets a sentence", async () => {
  const page = await visit("/");
  expect(await page.getByText("too old").isVisible()).toBe(false);
  // An old browser finds the condition false.
  await page.route("**/*.css*", async (route) => {
    const body = await (await route.fetch()).text();
    await route.fulfill({
      contentType: "text/css",
      body: body.replaceAll("selector(:has(", "selector(:unknown("),
    });
  });
  await page.reload();
  await page.getByText("too old").waitFor();
  await sees(await visit("/", { ...DESKTOP, javaScriptEnabled: false }), "noscript", "needs JavaScript");
});
