// The routes of puzzles: a day's results, and a board's picture.
import { decodeText } from "@simplecity/common/encoding";
import type { Result } from "@simplecity/common/result";
import {
  checkDate,
  dailyPuzzle,
  latestDateAt,
  MAX_BOARD_BYTES,
  parseCode,
  scoreAnswer,
  starsFor,
} from "@simplecity/engine/puzzles";
import type { DailyResults, DailyStanding } from "@simplecity/sharing/contract";
import { parseAnswer } from "@simplecity/sharing/results";
import { addResult, countScores, findScore } from "../store/results.ts";
import type { Store } from "../store/store.ts";
import { bodyOf, countedRefusal, rateLimited } from "./admission.ts";
import { json, picture, refusal } from "./answers.ts";
import type { RouteContext, Service } from "./service.ts";
import { hashOf } from "./tokens.ts";

/** A daily puzzle takes answers as soon as its date has begun in any time zone. */
const openDay = (date: string): Result<string> => checkDate(date, latestDateAt(new Date()));

async function standingOf(store: Store, date: string, score: number): Promise<DailyStanding> {
  const { rating } = dailyPuzzle(date);
  const standing: DailyStanding = { date, players: 0, stars: [0, 0, 0, 0], score, below: 0 };
  for (const { score: theirs, players } of await countScores(store, date)) {
    standing.players += players;
    standing.stars[starsFor(rating, theirs) as 0 | 1 | 2 | 3] += players;
    if (theirs < score) standing.below += players;
  }
  return standing;
}

export async function dailyResults({ store }: Service, date: string): Promise<Response> {
  const day = openDay(date);
  if (!day.ok) return refusal(404, day.error);
  const { players, stars } = await standingOf(store, date, 0);
  return json({ date, players, stars } satisfies DailyResults);
}

/** Reads and scores the answer in a request. Returns an error response if the answer is not valid. */
async function resultIn(call: RouteContext, date: string): Promise<{ id: string; score: number } | Response> {
  const day = openDay(date);
  if (!day.ok) return refusal(404, day.error);
  const bytes = await bodyOf(
    call.env.incoming,
    MAX_BOARD_BYTES,
    `An answer may be at most ${MAX_BOARD_BYTES / 1024} kB.`,
  );
  if (!Buffer.isBuffer(bytes)) return bytes;
  const answer = parseAnswer(decodeText(bytes));
  if (!answer.ok) return refusal(400, `That is not an answer: ${answer.error}.`);
  const scored = scoreAnswer(dailyPuzzle(date).board, answer.value.placements);
  if (!scored.ok) return refusal(400, scored.error);
  return { id: hashOf(`${date} ${answer.value.player}`), score: scored.value };
}

export async function handIn(service: Service, call: RouteContext, date: string): Promise<Response> {
  const { store } = service;
  const result = await resultIn(call, date);
  if (!("id" in result)) return countedRefusal(service, call, result);
  const { id, score } = result;
  // A repeated request stores nothing, so neither the rate limit nor a full disk refuses it.
  const earlier = await findScore(store, id);
  if (earlier !== undefined) return json(await standingOf(store, date, earlier));
  const limited = await rateLimited(service, call);
  if (limited) return limited;
  await addResult(store, { id, day: date, score });
  return json(await standingOf(store, date, (await findScore(store, id)) ?? score), 201);
}

export async function puzzlePicture({ painter }: Service, code: string): Promise<Response> {
  const challenge = parseCode(code);
  if (!challenge.ok) return refusal(404, challenge.error);
  const image = await painter.paint(`puzzle ${code}`, async () => ({
    kind: "puzzle",
    challenge: challenge.value,
  }));
  return picture(image as Uint8Array, "image/png");
}
