import { Attempt, dailyPuzzle, Progress } from "@simplecity/engine/puzzles";
import { expect, test } from "vitest";
import { mockServer } from "../../../test/support/mock.ts";
import { memoryRecords } from "../../../test/support/records.ts";
import { HandIn } from "../src/hand-in.ts";
import { Outbox } from "../src/outbox.ts";

const MONDAY = "2026-12-21";
const TUESDAY = "2026-12-22";
const puzzle = dailyPuzzle(MONDAY);
const POOR = [
  ["C", 1, 0],
  ["E", 2, 0],
  ["E", 3, 0],
  ["G", 1, 1],
];
const ANSWER = JSON.stringify(puzzle.rating.answer);
const SECRET = "0123456789abcdef0123456789abcdef";

/** Counts one answer for each player, as the service does. */
async function service() {
  const line = { players: new Set(), losesAnswers: false, refusal: undefined, standing: {} };
  const { url, requests } = await mockServer((response, request) => {
    if (line.refusal) return response.writeHead(line.refusal[0]).end(line.refusal[1]);
    if (request.method === "POST") line.players.add(JSON.parse(requests.at(-1).body).player);
    if (line.losesAnswers) return response.destroy();
    const players = line.players.size;
    const place = request.method === "POST" && { score: 2228, below: 0 };
    response.end(
      JSON.stringify({ date: MONDAY, players, stars: [0, 0, 0, players], ...place, ...line.standing }),
    );
  });
  return Object.assign(line, { url, requests });
}

/** Each `start` is a new tab or game on the same storage. */
function device(url, { puzzles = {}, secrets = {}, entries = {} } = {}) {
  const me = {
    puzzles,
    entries,
    today: MONDAY,
    start() {
      const records = memoryRecords(puzzles);
      const progress = new Progress(records);
      const outbox = new Outbox(memoryRecords(entries), memoryRecords(secrets), progress);
      const open = () =>
        new HandIn(new Attempt(puzzle, progress, () => me.today), outbox, url && { ok: true, value: url });
      return { progress, outbox, open, disk: records.disk };
    },
  };
  return me;
}

function place(handIn, placements = puzzle.rating.answer) {
  const { controller } = handIn.attempt;
  for (const [piece, x, y] of placements) {
    controller.pick(piece);
    controller.point({ x, y });
    controller.command("confirm");
  }
  return handIn;
}

async function outcomeOf(handIn) {
  await handIn.send();
  return handIn.view().sending;
}

function answered(handIn, placements = undefined) {
  expect(place(handIn, placements).request()).toBe(true);
  handIn.confirm();
  return outcomeOf(handIn);
}

test("an answer is in the outbox at once, and is counted once though the server's reply was lost", async () => {
  const server = await service();
  server.losesAnswers = true;
  const me = device(server.url);
  const handIn = place(me.start().open());
  handIn.confirm();
  expect(me.entries).toEqual({ [MONDAY]: `{"version":1,"date":"${MONDAY}"}` });
  expect((await outcomeOf(handIn)).text).toMatch(/not counted yet. It is kept/);
  server.losesAnswers = false;
  await me.start().outbox.flush(server.url);
  await me.start().outbox.flush(server.url);
  expect([server.players.size, server.requests.length, me.entries]).toEqual([1, 2, {}]);
  server.losesAnswers = true;
  expect((await outcomeOf(me.start().open())).text).toMatch(/has been sent. Everyone's results are not/);
  expect(me.entries).toEqual({});
});

test("an answer that has moved to another device is not counted again", async () => {
  const server = await service();
  const me = device(server.url);
  await answered(me.start().open());
  const phone = device(server.url, { puzzles: me.puzzles });
  expect([(await outcomeOf(phone.start().open())).status, server.players.size]).toEqual(["sent", 1]);
});

const answerOf = (id, rest = {}) => {
  const placements = puzzle.rating.answer;
  return JSON.stringify({
    version: 1,
    id,
    placements,
    result: { placements, score: 2228, stars: 3, isOnTime: true, ...rest },
  });
};

test("an answer of the first release is sent under that release's secret, or one that is made and kept", async () => {
  const server = await service();
  const puzzles = () => ({ [MONDAY]: answerOf(MONDAY) });
  const secrets = { secret: `{"secret":"${SECRET}"}` };
  await outcomeOf(device(server.url, { puzzles: puzzles(), secrets }).start().open());
  const other = device(server.url, { puzzles: puzzles() });
  for (const _ of [1, 2]) expect((await outcomeOf(other.start().open())).status).toBe("sent");
  expect([...server.players]).toEqual([SECRET, other.start().outbox.player()]);
});

test("an imported answer that names no player is not sent", async () => {
  const server = await service();
  const me = device(server.url, { puzzles: { [MONDAY]: answerOf(MONDAY, { isForeign: true }) } });
  expect([(await outcomeOf(me.start().open())).status, server.players.size]).toEqual(["elsewhere", 0]);
});

test.each([
  [[429, '{"error":"Slow down."}'], 1, 9],
  [[503, ""], 1, 9],
  [[404, '{"error":"Not out yet."}'], 9, 9],
  [[400, '{"error":"No."}'], 9, 0],
  [undefined, 9, 0],
])(
  "a flush of nine answers that meets %j makes %i requests, and reads few records",
  async (refusal, tries, left) => {
    const server = Object.assign(await service(), { refusal });
    const days = Array.from({ length: 9 }, (_, i) => `2026-12-2${i + 1}`);
    const me = device(server.url, { puzzles: Object.fromEntries(days.map((day) => [day, answerOf(day)])) });
    const { outbox, disk } = me.start();
    for (const day of days) outbox.add(day);
    await outbox.flush(server.url);
    expect([server.requests.length, Object.keys(me.entries).length]).toEqual([tries, left]);
    expect(disk.reads).toBeLessThanOrEqual(3 * days.length);
  },
);

test("an answer outlasts a passing read error, in the outbox and under later play", async () => {
  const server = await service();
  const me = device(server.url, { puzzles: { [MONDAY]: answerOf(MONDAY) } });
  const { outbox, open, disk } = me.start();
  outbox.add(MONDAY);
  disk.isUnreadable = true;
  await outbox.flush(server.url);
  const handIn = place(open(), POOR.slice(0, 1));
  expect(handIn.attempt.trouble).toMatch(/not being kept.*could not be read/);
  disk.isUnreadable = false;
  place(handIn, POOR.slice(1, 2));
  await outbox.flush(server.url);
  expect(JSON.parse(me.puzzles[MONDAY]).result).toMatchObject({ score: 2228, isSent: true });
});

test("version 1 of the outbox is sent", async () => {
  const server = await service();
  const me = device(server.url, {
    entries: { [MONDAY]: '{"version":1,"date":"2026-12-21"}' },
    puzzles: {
      [MONDAY]: `{"version":1,"id":"${MONDAY}","placements":${ANSWER},"isBegunOnTime":true,"result":{"placements":${ANSWER},"score":2228,"stars":3,"isOnTime":true,"player":"${SECRET}"}}`,
    },
  });
  await me.start().outbox.flush(server.url);
  expect([[...server.players], JSON.parse(me.puzzles[MONDAY]).result.isSent]).toEqual([[SECRET], true]);
});

test.each([
  [400, '{"error":"No."}', "refused", 0, 1],
  [404, '{"error":"Not out yet."}', "waiting", 1, 1],
  [400, "<html>Log in to the hotel's network", "waiting", 1, 2],
  [429, '{"error":"Slow down."}', "waiting", 1, 2],
  [503, "", "waiting", 1, 2],
])("status %i %s leaves the answer %s", async (status, body, fate, waiting, tries) => {
  const server = await service();
  server.refusal = [status, body];
  const me = device(server.url);
  const { open, outbox } = me.start();
  expect((await answered(open())).status).toBe(fate);
  await outbox.flush(server.url);
  expect([Object.keys(me.entries).length, server.requests.length]).toEqual([waiting, tries]);
});

test("an answer that storage refuses is not said to be kept, and is still sent", async () => {
  const server = await service();
  server.losesAnswers = true;
  const { open, disk } = device(server.url).start();
  disk.isFull = true;
  const handIn = open();
  expect((await answered(handIn)).text).toMatch(/could not be kept/);
  server.losesAnswers = false;
  expect((await outcomeOf(handIn)).status).toBe("sent");
});

test("with no server nothing waits and nothing is said", async () => {
  const me = device(undefined);
  expect([await answered(me.start().open()), me.entries]).toEqual([undefined, {}]);
});

test("a second tab is told before it gives an answer", async () => {
  const me = device(undefined);
  const [first, second] = [me.start().open(), me.start().open()];
  place(second);
  await answered(first, POOR);
  expect([second.request(), second.view().playsOut]).toEqual([false, false]);
  expect([second.view().verdict.score, second.attempt.caveat]).toEqual([
    first.view().verdict.score,
    expect.stringMatching(/another tab/),
  ]);
});

test.each([
  [{ players: 3, stars: [0, 0, 0, 3] }, "3 players so far. You found the best, and so did everyone else."],
  [
    { players: 3, stars: [1, 0, 0, 2], below: 1 },
    "3 players so far. You found the best, and beat 50% of the others.",
  ],
  [
    { players: 3, stars: [1, 0, 0, 2], score: 7 },
    "3 players so far. Your earlier answer, of 7, is the one that counts.",
  ],
])("everyone's results: %j", async (standing, text) => {
  const server = await service();
  server.standing = standing;
  expect((await answered(device(server.url).start().open())).everyone.text).toBe(text);
});

test("a daily that was opened before midnight counts after a restart, and one opened later says that it does not", async () => {
  const me = device(undefined);
  me.start().open();
  me.today = TUESDAY;
  const { progress, open } = me.start();
  expect(
    [new Date(2026, 11, 22, 0, 1), new Date(2026, 11, 22, 9)].map((now) => progress.dayToOpen(now)),
  ).toEqual([MONDAY, TUESDAY]);
  const handIn = open();
  await answered(handIn);
  expect([handIn.attempt.streakText, handIn.attempt.caveat]).toEqual(["Streak: 1 day", undefined]);
  expect(progress.dayToOpen(new Date(2026, 11, 22, 0, 5))).toBe(TUESDAY);

  const late = Object.assign(device(undefined), { today: TUESDAY }).start().open();
  await answered(late);
  expect([late.attempt.streakText, late.attempt.caveat]).toEqual([
    undefined,
    expect.stringMatching(/does not count/),
  ]);
});
