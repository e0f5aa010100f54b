// The requests that hand in a daily puzzle, and learn how everyone did.
import { parseJson, validate } from "@simplecity/common/json";
import { ok, type Result } from "@simplecity/common/result";
import { placementsSchema } from "@simplecity/engine/puzzles";
import * as z from "zod/mini";
import type { DailyResults, DailyStanding } from "./contract.ts";
import { errorMessageIn, exchange, failureFrom, jsonOf } from "./exchange.ts";

const routeOf = (date: string): string => `/api/puzzles/${date}/results`;

const REFUSALS: Readonly<Record<number, "final" | "early">> = { 400: "final", 404: "early" };

const count = z.int().check(z.gte(0));
const spreadShape = { date: z.string(), players: count, stars: z.tuple([count, count, count, count]) };
const spreadSchema = z.object(spreadShape);
const standingSchema = z.object({ ...spreadShape, score: z.number(), below: count });

const answerSchema = z.object({
  player: z.string().check(z.minLength(22), z.maxLength(255)),
  placements: placementsSchema,
});

/**
 * Parses what `sendAnswer` sends. It holds no score, since the server works that out. The caller says what the error is
 * about.
 */
export function parseAnswer(text: string): Result<z.infer<typeof answerSchema>> {
  const json = parseJson(text);
  return json.ok ? validate(answerSchema, json.value) : json;
}

/**
 * A `final` refusal means that the answer is not valid. `early` means that the day has not begun by the server's clock.
 */
export async function sendAnswer(
  server: string,
  date: string,
  answer: z.infer<typeof answerSchema>,
): Promise<Result<DailyStanding> & { refusal?: "final" | "early" }> {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(answer),
  };
  const reply = await exchange(server, routeOf(date), request, {});
  if (!reply.ok) return reply;
  const standing = jsonOf(reply.value, standingSchema);
  if (standing) return ok(standing);
  // Trust the status only if the body is the service's own error. A proxy or a captive portal may send any status.
  const refusal = errorMessageIn(reply.value) ? REFUSALS[reply.value.status] : undefined;
  return { ...failureFrom(server, reply.value), refusal };
}

export async function fetchDailyResults(server: string, date: string): Promise<Result<DailyResults>> {
  const reply = await exchange(server, routeOf(date), {}, {});
  if (!reply.ok) return reply;
  const spread = jsonOf(reply.value, spreadSchema);
  return spread ? ok(spread) : failureFrom(server, reply.value);
}
