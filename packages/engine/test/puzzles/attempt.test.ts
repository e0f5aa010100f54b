import { expect, test } from "vitest";
import { memoryRecords } from "../../../../test/support/records.ts";
import { Attempt, findPuzzle, makeCode, Progress, todayAt } from "../../src/puzzles.ts";

const MONDAY = "2026-12-21";
const TUESDAY = "2026-12-22";

function player(texts = {}) {
  const records = memoryRecords(texts);
  const me = {
    today: MONDAY,
    disk: records.disk,
    progress: new Progress(records),
    open: (name = undefined) => new Attempt(findPuzzle(name, me.today).value, me.progress, () => me.today),
  };
  return me;
}

function place({ controller }, placements) {
  for (const [piece, x, y] of placements) {
    controller.pick(piece);
    controller.point({ x, y });
    controller.command("confirm");
  }
}

function solved(attempt) {
  place(attempt, attempt.puzzle.rating.answer);
  expect(attempt.finish().ok).toBe(true);
  return attempt;
}

test("the ghost's score is the score after placing, and only one's own pieces move", () => {
  const attempt = player().open("classic-1");
  const { controller } = attempt;
  place(attempt, [["C", 2, 2]]);
  controller.point({ x: 2, y: 1 });
  expect(controller.screen().preview.effects).toMatchObject([{ stat: "score", with: 258 }]);
  attempt.key("Enter");
  expect(controller.screen().goal.value).toBe(258);
  place(attempt, [["E", 2, 0]]);
  expect([attempt.piecesLeft, attempt.key("n"), attempt.key("u"), attempt.piecesLeft]).toEqual([
    0,
    false,
    true,
    1,
  ]);
  expect(attempt.finish().error).toMatch(/1 piece to go/);
});

test("a daily hides its best, keeps an unfinished board, and is handed in once", () => {
  const me = player();
  const otherTab = me.open();
  const { rating } = otherTab.puzzle;
  place(me.open(), rating.answer.slice(0, 1));
  const resumed = me.open();
  expect([resumed.piecesLeft, resumed.bestText, resumed.verdict()]).toEqual([
    3,
    "Best possible: hidden",
    undefined,
  ]);
  place(otherTab, [
    ["C", 1, 0],
    ["E", 2, 0],
    ["E", 3, 0],
    ["G", 1, 1],
  ]);
  otherTab.finish();
  const { score } = otherTab.verdict();
  place(resumed, rating.answer.slice(1));
  resumed.finish();
  expect(score).toBeLessThan(rating.stars[2]);
  expect([resumed.verdict().score, me.open().verdict().score, resumed.tryAgain().ok]).toEqual([
    score,
    score,
    false,
  ]);
});

test("a result gives a friend the empty board and the score to beat", () => {
  const attempt = solved(player().open());
  const withLink = attempt.resultText(attempt.verdict(), "https://city.example");
  expect(withLink).toMatch(
    /^SimpleCity 2026-12-21 ★★★ 100% of the best\nMatch it: https:\/\/city.example\/p\/P\w+$/,
  );
  for (const text of [withLink, attempt.resultText(attempt.verdict(), undefined), `${withLink}).`]) {
    const friend = player().open(text);
    expect([friend.puzzle.id, friend.claimText, friend.piecesLeft]).toEqual([MONDAY, "Match 2,228", 4]);
    expect(solved(friend).verdict().versus).toMatch(/tied/);
  }
});

test("a lesson's link opens on an empty board, and is kept only until it is finished", () => {
  const me = player();
  const lesson = solved(me.open("classic-1"));
  const link = lesson.resultText(lesson.verdict(), undefined);
  const [first, ...rest] = lesson.puzzle.rating.answer;
  expect([me.open("classic-1").piecesLeft, me.open(link).piecesLeft]).toEqual([0, 2]);
  place(me.open(link), [first]);
  const reloaded = me.open(link);
  expect(reloaded.piecesLeft).toBe(1);
  place(reloaded, rest);
  reloaded.finish();
  expect(me.open(link).piecesLeft).toBe(2);
  expect(lesson.resultText({ ...lesson.verdict(), stars: 2 }, undefined)).toMatch(/\nBeat it: /);
});

test("a forged score is not set as a target", () => {
  const me = player();
  const attempt = me.open(makeCode({ board: me.open().puzzle.board, claim: 999_999 }));
  expect([attempt.claimText, solved(attempt).verdict().versus]).toEqual([
    "The link's score is impossible",
    undefined,
  ]);
});

test("a board open at midnight counts for its own day, and an earlier day mends no streak", () => {
  const me = player();
  const late = me.open();
  me.today = TUESDAY;
  expect([solved(late).puzzle.id, late.streakText]).toEqual([MONDAY, "Streak: 1 day"]);
  expect(solved(me.open()).streakText).toBe("Streak: 2 days");
  me.today = "2026-12-24";
  solved(me.open("2026-12-23"));
  expect(solved(me.open()).streakText).toBe("Streak: 1 day");
});

test("a wrong clock still gets a puzzle, and a friend's link", () => {
  const me = player();
  me.today = todayAt(new Date(0));
  expect(me.open().puzzle.id).toBe(MONDAY);
  expect(findPuzzle(TUESDAY, me.today).error).toMatch(/not out yet.*clock/);
  expect(me.open(makeCode(findPuzzle(TUESDAY, TUESDAY).value)).puzzle.id).toBe(TUESDAY);
  expect(findPuzzle(undefined, todayAt(new Date(2400, 1, 29, 23, 59))).value.id).toBe("2400-02-29");
  expect(findPuzzle("2027-02-30", "2030-01-01").error).toMatch(/not a date/);
});

test("an own board's best is worked out a little at a time, unless the search is too large", () => {
  const me = player();
  const small = me.open(makeCode({ board: { game: "harbor", rows: ["4..P"], hand: "++" } }));
  expect(small.bestText).toMatch(/Working out/);
  while (small.solveSome(Date.now));
  const large = me.open(
    makeCode({ board: { game: "harbor", rows: Array(8).fill("........"), hand: "++++++" } }),
  );
  expect([small.bestText, large.solveSome(Date.now), large.bestText]).toEqual([
    "Best possible: 20",
    false,
    expect.stringContaining("unknown"),
  ]);
});

test("storage that refuses is reported, and play goes on", () => {
  const me = player();
  me.disk.isFull = true;
  expect(solved(me.open()).trouble).toMatch(/not being kept: the disk is full/);
  expect(me.open().verdict().stars).toBe(3);
});

test("version 1 of a record opens, beside a damaged one", () => {
  const answer = '[["C",1,1],["E",1,0],["E",2,1],["G",3,0]]';
  const me = player({
    [MONDAY]: `{"version":1,"id":"2026-12-21","placements":${answer},"result":{"placements":${answer},"score":2228,"stars":3,"isOnTime":true}}`,
    "classic-1": '{"version":1,"id":"classic-1","placements":[["C",2,2]]}',
    "classic-2": '{"version":1,"id":"classic-2","placem',
  });
  expect([me.open().verdict().stars, me.open().streakText, me.open("classic-1").piecesLeft]).toEqual([
    3,
    "Streak: 1 day",
    1,
  ]);
});

test.each([
  ['{"version":1,"id":"2026-12-21","placem', /cut short/],
  ['{"version":1,"id":"2026-12-22","placements":[]}', /another puzzle/],
  ['{"version":1,"id":"2026-12-21","placements":[["C",9,9]]}', /pieces do not fit/],
  [
    '{"version":1,"id":"2026-12-21","placements":[],"result":{"placements":[],"score":1,"isOnTime":true}}',
    /answer does not fit/,
  ],
])("playing on does not write over the damaged record %s", (text, cause) => {
  const me = player({ [MONDAY]: text });
  expect(solved(me.open()).verdict().stars).toBe(3);
  expect([me.disk.aside, me.disk.reports]).toEqual([{ [MONDAY]: text }, [expect.stringMatching(cause)]]);
});
