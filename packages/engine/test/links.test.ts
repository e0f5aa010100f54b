import fc from "fast-check";
import { deflateSync } from "fflate";
import { expect, test } from "vitest";
import { payloadOf } from "../src/links/city.ts";
import { cityRoute, linkKindOf, openCityLink, packCity } from "../src/links.ts";
import { GAMES, History, makeSave, region } from "../src/play.ts";
import { claimText, findPuzzle, hasPuzzleLink, makeCode, puzzleLink, siteIn } from "../src/puzzles.ts";
import frozen from "./frozen/links-v1.json";
import { begin, followHint, snapshot } from "./support/playing.ts";
import { holds } from "./support/properties.ts";

const TODAY = "2026-12-22";
const FILES = { address: "https://example.org/city", hasService: false };
const SERVED = { address: "http://10.0.0.2:3000", hasService: true };
const BOARD = { game: "harbor", rows: ["4..P"], hand: "++", title: "Zoë's (hard!) pier 🚢" };

/** What chats, mail programs and people put around a link. */
const DEBRIS = [
  ...[
    "",
    "!",
    "!!!",
    ".",
    ").",
    "?",
    " wow",
    "%20wow",
    " 12:45",
    "12:45",
    "\n[12:45] Pauline: Perfect",
    "lol",
    ". Please try",
    "&utm_source=x",
  ].map((after) => (link) => link + after),
  (link) => `Try this one: <${link}> Please`,
  (link) => `"${link}"`,
  (link) => `[mine](${link})`,
];

function played(game, moves = 40) {
  const controller = begin(game, {});
  for (let i = 0; i < moves; i++) followHint(controller);
  return controller.history;
}

const linkTo = (history, turn) => FILES.address + cityRoute(packCity(history, "Zoë's town").value, turn);
const linkHolding = (text) =>
  `#${payloadOf(Buffer.from(deflateSync(Buffer.from(text))).toString("base64url"))}`;

test.each(GAMES)("a city of $id travels with its replay, whatever is around its link", (game) => {
  const history = played(game);
  const link = linkTo(history, 3);
  expect(link.length).toBeLessThan(2000);
  const wrapped = () => link.replace(/#.{20}|.{76}/g, "$&\r\n");
  for (const spoil of [...DEBRIS, wrapped]) {
    const { value, error } = openCityLink(spoil(link));
    expect([error, value?.name, value?.turn, value?.notices]).toEqual([undefined, "Zoë's town", 3, []]);
    expect([snapshot(value.history), value.history.length]).toEqual([snapshot(history), history.length]);
  }
});

test("a city's link that is cut anywhere, or has a letter changed, says so", () => {
  const link = linkTo(played(GAMES[0], 5));
  const start = link.indexOf("#");
  for (let end = start; end < link.length; end++)
    expect(openCityLink(link.slice(0, end)).error).toMatch(/cut short|is missing/);
  for (let at = start + 10; at < link.length; at++) {
    const changed = link.slice(0, at) + (link[at] === "a" ? "b" : "a") + link.slice(at + 1);
    expect(openCityLink(changed).error).toMatch(/has changed/);
  }
});

test.each(["#c2.5.abcde", "https://example.org/watch/#z1.abc", "https://example.org/puzzle/#p2.abc"])(
  "%s is too new",
  (link) => expect([openCityLink(link).code, findPuzzle(link, TODAY).code]).toEqual(["too-new", "too-new"]),
);

test("a link cannot unpack to more than its bound, or ask for endless replaying", () => {
  expect(openCityLink(linkHolding(`{${" ".repeat(5_000_000)}}`))).toMatchObject({ code: "past-limit" });
  expect(openCityLink(linkHolding("R,I,C")).error).toMatch(/does not hold a save/);
  const save = JSON.parse(makeSave(played(GAMES[0], 1)));
  save.history = Array(200_001).fill([GAMES[0].nextTurn]);
  expect(openCityLink(linkHolding(JSON.stringify(save)))).toMatchObject({ code: "past-limit" });
});

test("a city too long to paste gets no link", () => {
  const cells = fc.sample(fc.constantFrom(..."RICTP-"), { seed: 1, numRuns: 200 * 200 });
  const text = Array.from({ length: 200 }, (_, y) => cells.slice(200 * y, 200 * y + 200).join()).join("\n");
  const { content } = region.courseFiles.read({ name: "big.csv", text }, region.standard).value;
  expect(packCity(new History(region, content), "Big")).toMatchObject({
    code: "past-limit",
    error: expect.stringMatching(/too long to paste/),
  });
});

test.each([FILES, SERVED, undefined])("a board keeps its title and score in a link to %j", (site) => {
  const link = puzzleLink({ board: BOARD, claim: 15 }, site);
  for (const spoil of DEBRIS) {
    expect(findPuzzle(spoil(link), TODAY).value).toMatchObject({
      board: BOARD,
      title: BOARD.title,
      claim: 15,
    });
    expect(siteIn(spoil(link))).toEqual(site);
    const daily = puzzleLink({ board: findPuzzle(TODAY, TODAY).value.board, claim: 7 }, site);
    expect(claimText(findPuzzle(spoil(daily), TODAY).value)).toBe("Beat 7");
  }
});

test("any title travels, and a puzzle's link that is cut anywhere is refused", () => {
  holds(
    fc.property(
      fc.stringMatching(/^[!-~][ -~]{0,40}[!-~]$/),
      fc.constantFrom(FILES, SERVED),
      (text, site) => {
        const title = text.replace(/ +/g, " ");
        expect(findPuzzle(puzzleLink({ board: { ...BOARD, title } }, site), TODAY).value.title).toBe(title);
      },
    ),
  );
  const link = puzzleLink({ board: BOARD, claim: 15 }, FILES);
  for (let end = link.indexOf("#") + 1; end < link.length; end++)
    expect(findPuzzle(link.slice(0, end), TODAY).error).toMatch(/cut short/);
});

test("a code that was broken over lines opens", () => {
  const board = { game: "classic", rows: Array(12).fill("EAG.X.CEAG.X"), hand: "C" };
  const lines = `Beat it: simplecity puzzle ${makeCode({ board })}`.replace(/.{40}/g, "$&\n  ");
  expect(findPuzzle(lines, TODAY).value.board).toEqual(board);
});

test.each([
  ["/puzzle", TODAY],
  ["/puzzles/", TODAY],
  ["/puzzle/#top", TODAY],
  ["/puzzle#:~:text=play", TODAY],
  ["/puzzle/ #fun", TODAY],
  ["/puzzle/?id=2026-12-21#_=_", "2026-12-21"],
  ["/puzzle/?id=region-2#", "region-2"],
  ["/puzzle?id=POfMjMZABxKXbUpG2#", "classic-5"],
  ["/puzzle/#POfMjMZABxKXbUpG2", "classic-5"],
  ["/puzzle?id=POfMjMZABxKXbUpG2&", "classic-5"],
  ["/puzzle?id=%E0", undefined],
  ["/puzzle?id=2026-12-21", "2026-12-21"],
  ["/puzzle/?id=2026-12-21!", "2026-12-21"],
  ["/puzzle?utm=1&id=region-2 is fun", "region-2"],
  ["/p/POfMjMZABxKXbUpG2/preview.png", "classic-5"],
])("the site's own %s opens", (path, id) => {
  for (const base of [FILES.address, "https://puzzle.example/p/puzzles"])
    expect([hasPuzzleLink(base + path), findPuzzle(base + path, TODAY).value?.id]).toEqual([true, id]);
});

test.each(["#", "#p", "#p1", "#p1.", "?utm=1#p1", "index.html#p"])("/puzzle/%s is cut short", (end) =>
  expect(findPuzzle(`${FILES.address}/puzzle/${end}`, TODAY).error).toMatch(/cut short/),
);

test.each(["p1.json", "c1.csv", "my c2.txt", "notes#c1.json"])("the file %s is not a link", (name) =>
  expect(linkKindOf(name)).toBeUndefined(),
);

test("version 1 of each kind opens", () => {
  expect(findPuzzle(frozen.result, TODAY).value).toMatchObject({ id: "2026-12-21", claim: 2228 });
  expect(findPuzzle(frozen.board, TODAY).value.board).toEqual(BOARD);
  for (const { id } of GAMES) {
    const { history, name, notices } = openCityLink(frozen[id]).value;
    expect([history.game.id, name, notices, history.length > 5]).toEqual([id, "Zoë's town", [], true]);
  }
});
