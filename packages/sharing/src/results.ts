// The requests that hand in a daily puzzle, and learn how everyone did.
import { parseJson, validate } from "@simplecity/common/json";
import { ok, type Result } from "@simplecity/common/result";
import { placementsSchema } from "@simplecity/engine/puzzles";
import * as z from "zod/mini";
import type { Spread, Standing } from "./contract.ts";
import { complaintIn, exchange, jsonOf, refusalIn } from "./exchange.ts";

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

/** What `sendAnswer` sends. It holds no score: the server works that out. The error has no subject. */
export function parseAnswer(text: string): Result<z.infer<typeof answerSchema>> {
  const json = parseJson(text);
  return json.ok ? validate(answerSchema, json.value) : json;
}

/** A `final` refusal is of the answer itself. An `early` one is of a day that has not begun by the server's clock. */
export async function sendAnswer(
  server: string,
  date: string,
  answer: z.infer<typeof answerSchema>,
): Promise<Result<Standing> & { refusal?: "final" | "early" }> {
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(answer),
  };
  const reply = await exchange(server, routeOf(date), request, {});
  if (!reply.ok) return reply;
  const standing = jsonOf(reply.value, standingSchema);
  if (standing) return ok(standing);
  // Only the service's own word counts. A proxy or a hotel's network may answer with any status.
  const refusal = complaintIn(reply.value) ? REFUSALS[reply.value.status] : undefined;
  return { ...refusalIn(server, reply.value), refusal };
}

export async function fetchSpread(server: string, date: string): Promise<Result<Spread>> {
  const reply = await exchange(server, routeOf(date), {}, {});
  if (!reply.ok) return reply;
  const spread = jsonOf(reply.value, spreadSchema);
  return spread ? ok(spread) : refusalIn(server, reply.value);
}
