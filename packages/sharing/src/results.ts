// Handing in a daily puzzle, and learning how everyone did.
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { parseJson, validate } from "@simplecity/common/json";
import { counted } from "@simplecity/common/phrases";
import type { Records } from "@simplecity/common/records";
import { ok, type Result } from "@simplecity/common/result";
import { type Placement, placementsSchema } from "@simplecity/engine/puzzles";
import * as z from "zod/mini";
import type { Standing } from "./contract.ts";
import { exchange, jsonOf, refusalIn, type Waiting } from "./exchange.ts";

const count = z.int().check(z.gte(0));
const standingSchema = z.object({
  date: z.string(),
  players: count,
  stars: z.tuple([count, count, count, count]),
  score: z.number(),
  below: count,
});

const answerSchema = z.object({
  player: z.string().check(z.minLength(22), z.maxLength(255)),
  placements: placementsSchema,
});

/** What `handIn` sends. It holds no score: the server works that out. The error has no subject. */
export function parseAnswer(text: string): Result<z.infer<typeof answerSchema>> {
  const json = parseJson(text);
  return json.ok ? validate(answerSchema, json.value) : json;
}

export class Results {
  private secret: string | undefined;

  /** `records` keep the secret by which a server knows this player again. */
  constructor(private readonly records: Records) {}

  /** Only the first answer of a day counts, so sending it again just asks for the latest spread. */
  async handIn(
    server: string,
    date: string,
    placements: readonly Placement[],
    waiting: Waiting = {},
  ): Promise<Result<Standing>> {
    const body = JSON.stringify({ player: this.player(), placements });
    const headers = { "Content-Type": "application/json" };
    const answer = await exchange(
      server,
      `/api/puzzles/${date}/results`,
      { method: "POST", headers, body },
      waiting,
    );
    if (!answer.ok) return answer;
    const standing = jsonOf(answer.value, standingSchema);
    return standing ? ok(standing) : refusalIn(server, answer.value);
  }

  private player(): string {
    const kept = this.records.get("secret", z.object({ secret: z.string().check(z.regex(/^[\da-f]{32}$/)) }));
    this.secret = kept?.secret ?? this.secret ?? bytesToHex(randomBytes(16));
    if (!kept) this.records.write("secret", JSON.stringify({ secret: this.secret }));
    return this.secret;
  }
}

export function standingText({ players, below }: Standing): string {
  if (players < 2) return "You are the first to hand this one in.";
  return `${counted(players, "player")} so far. You beat ${Math.floor((100 * below) / (players - 1))}% of the others.`;
}
