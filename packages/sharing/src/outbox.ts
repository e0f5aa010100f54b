// The queue of daily answers to send. Each is stored before it is sent, and stays until the server has counted it.
import type { Records } from "@simplecity/common/records";
import { type Progress, type PuzzleRecord, playerSchema } from "@simplecity/engine/puzzles";
import * as z from "zod/mini";
import type { DailyResults, DailyStanding } from "./contract.ts";

const entrySchema = z.object({ version: z.literal(1), date: z.string().check(z.regex(/^\d{4}-\d\d-\d\d$/)) });
const secretSchema = z.object({ secret: playerSchema });

/** The name of the secret's record in the first release, whose answers had no `player` of their own. */
const FIRST_SECRET = "secret";
const LATER_SECRET = "player";
/**
 * Refused requests count toward the rate limit, so an answer for a day that has not begun is retried only this often.
 */
const EARLY_WAIT_MS = 600_000;

/** The result of one attempt to send an answer and fetch everyone's results. */
export interface Delivery {
  /** `waiting` is tried again. `elsewhere` is an older answer that only the device that gave it could send. */
  status: "sent" | "waiting" | "refused" | "elsewhere";
  /** With the player's own place in it, once the answer is counted. */
  everyone?: DailyResults | DailyStanding;
  /** Why there is no `everyone`. */
  error?: string;
  /** The server is out of reach or busy, so any other answer would have to wait too. */
  isHeldUp?: boolean;
}

const newSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

export class Outbox {
  private secret: string | undefined;
  private readonly tooEarly = new Map<string, { until: number; error: string }>();
  private readonly inFlight = new Map<string, Promise<Delivery>>();

  /**
   * `entries` lists the dates to send, and `progress` has their answers. `secrets` stores the secret that identifies
   * the player.
   */
  constructor(
    private readonly entries: Records,
    private readonly secrets: Records,
    private readonly progress: Progress,
  ) {}

  /**
   * The secret that identifies this player. A server counts one answer a day for each secret. It is also stored with
   * each answer, so that a device that restores the answer from a backup does not count it again.
   */
  player(): string {
    const kept = this.secrets.get(FIRST_SECRET, secretSchema) ?? this.secrets.get(LATER_SECRET, secretSchema);
    this.secret = kept?.secret ?? this.secret ?? newSecret();
    if (!kept) this.secrets.write(LATER_SECRET, JSON.stringify({ version: 1, secret: this.secret }));
    return this.secret;
  }

  /**
   * The secret to send with a result. The first release's results have none, so those made on this device use this
   * device's.
   */
  playerOf(result: NonNullable<PuzzleRecord["result"]>): string | undefined {
    if (result.player || result.isForeign) return result.player;
    // If the stored secret cannot be read just now, do not make a new one: the answer would count twice.
    this.secrets.get(FIRST_SECRET, secretSchema);
    return this.secrets.isStuck(FIRST_SECRET) ? undefined : this.player();
  }

  /** Queues a day's answer, unless it has been sent. Returns false if the queue could not be stored. */
  add(date: string): boolean {
    if (this.progress.of({ id: date })?.result?.isSent || this.entries.get(date, entrySchema)) return true;
    return this.entries.write(date, JSON.stringify({ version: 1, date })).ok;
  }

  /** Only a day's first answer counts, so sending it again just asks how everyone did. */
  send(server: string, date: string): Promise<Delivery> {
    const sending =
      this.inFlight.get(date) ?? this.deliver(server, date).finally(() => this.inFlight.delete(date));
    this.inFlight.set(date, sending);
    return sending;
  }

  /** Sends the queued answers, and stops if the server is busy or out of reach. */
  async flush(server: string): Promise<void> {
    for (const { date } of this.entries.read(entrySchema))
      if ((await this.send(server, date)).isHeldUp) return;
  }

  private async deliver(server: string, date: string): Promise<Delivery> {
    const result = this.progress.of({ id: date })?.result;
    const player = result && this.playerOf(result);
    const unanswered = result?.isSent ? "sent" : "waiting";
    if (result ? !player && !result.isForeign : this.progress.isStuck(date))
      return { status: unanswered, error: "A record that it needs could not be read." };
    // The requests are loaded only now, so that a puzzle can be played without them.
    const requests = await import("./results.ts").catch(() => undefined);
    if (!requests) return { status: unanswered, error: `Could not reach ${server}.`, isHeldUp: true };
    if (!result || !player) {
      this.entries.remove(date);
      const spread = await requests.fetchDailyResults(server, date);
      return { status: "elsewhere", ...(spread.ok ? { everyone: spread.value } : { error: spread.error }) };
    }
    const early = this.tooEarly.get(date);
    if (early && Date.now() < early.until) return { status: unanswered, error: early.error };
    const standing = await requests.sendAnswer(server, date, { player, placements: result.placements });
    if (!standing.ok && standing.refusal === "early")
      this.tooEarly.set(date, { until: Date.now() + EARLY_WAIT_MS, error: standing.error });
    if (!standing.ok && standing.refusal !== "final")
      return { status: unanswered, error: standing.error, isHeldUp: !standing.refusal };
    this.entries.remove(date);
    if (!standing.ok) return { status: result.isSent ? "sent" : "refused", error: standing.error };
    this.progress.markSent(date);
    return { status: "sent", everyone: standing.value };
  }
}
