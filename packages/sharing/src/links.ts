// A player's links, and the shares whose outcome is not known yet. Both games keep them so, each in its own storage.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { encodeText } from "@simplecity/common/encoding";
import { grouped } from "@simplecity/common/numbers";
import type { Records } from "@simplecity/common/records";
import { fail, ok, type Result } from "@simplecity/common/result";
import { cleanName, History, makeSave, standingOf } from "@simplecity/engine";
import * as z from "zod/mini";
import { fetchPlaces, readSent, type Sent, unshareCity } from "./client.ts";
import { parseServer, type Receipt } from "./contract.ts";
import type { Waiting } from "./exchange.ts";
import { type Offer, settle, type Uploaded, upload } from "./upload.ts";

const unfinishedSchema = z.object({
  key: z.string().check(z.regex(/^[0-9a-f]{32}$/)),
  server: z.string().check(z.refine((server) => parseServer(server).ok)),
  title: z.pipe(z.string(), z.transform(cleanName)),
  /** Of the city and the offer, so that sharing the same again uses the same key. */
  hash: z.string(),
  startedAt: z.number(),
  /** The player cancelled it, so it is deleted if it arrived. */
  isWithdrawn: z.boolean(),
});

type Unfinished = z.infer<typeof unfinishedSchema>;

export interface Shared {
  sent: Sent;
  /** What else the player should know. */
  notices: string[];
  /** False if the link could not be remembered, which a notice then says. */
  isKept: boolean;
}

const LATER =
  "Trying again cannot make a second copy. If you leave it and it did arrive, it will be under My links.";

export class Links {
  /** This program's own shares, by hash. They outlast their records, which another may settle or storage may refuse. */
  private readonly begun = new Map<string, Unfinished>();
  /** Keys that are done with, even if storage would not let their records go. */
  private readonly spent = new Set<string>();
  private readonly inFlight = new Set<string>();

  constructor(
    private readonly sent: Records,
    private readonly unfinished: Records,
  ) {}

  /** The latest first. */
  list(): Sent[] {
    return readSent(this.sent);
  }

  async delete(sent: Sent, signal?: AbortSignal): Promise<Result<void>> {
    const deleted = await unshareCity(sent, { signal });
    if (deleted.ok) this.sent.remove(sent.id);
    return deleted;
  }

  /** A failure says whether the city was shared. Aborting withdraws the share: at once, or when `settle` can. */
  async share(
    server: string,
    history: History,
    offer: Offer,
    waiting: Waiting = {},
  ): Promise<Result<Shared>> {
    const { game, state, length } = history;
    const standing = offer.listed ? standingOf(history) : undefined;
    const present = game.copy(state);
    const body = makeSave(history, offer.title);
    const hash = bytesToHex(sha256(encodeText(JSON.stringify([server, offer]) + body)));
    const earlier = [this.begun.get(hash), ...this.listUnfinished()].find(
      (each) => each?.hash === hash && !each.isWithdrawn,
    );
    const share = earlier ?? {
      key: bytesToHex(randomBytes(16)),
      server,
      title: cleanName(offer.title),
      hash,
      startedAt: Date.now(),
      isWithdrawn: false,
    };
    const withdraw = (): void => void this.remember(Object.assign(share, { isWithdrawn: true }));
    const isRemembered = this.remember(share);
    waiting.signal?.addEventListener("abort", withdraw);

    const notices: string[] = [];
    this.inFlight.add(share.key);
    let uploaded: Uploaded = await upload(server, share.key, body, offer, waiting);
    if (!uploaded.ok && uploaded.code === "past-limit" && length > 0) {
      uploaded = await upload(
        server,
        share.key,
        makeSave(new History(game, present), offer.title),
        offer,
        waiting,
      );
      notices.push(
        `Its history is too long to share, so the link shows the city as it stands, with no replay${standing ? " and no rank" : ""}.`,
      );
    }
    const id = uploaded.ok && uploaded.value !== "closed" ? uploaded.value.id : undefined;
    const [place] =
      id && standing ? await fetchPlaces(server, { game: game.id, ...standing }, [id], waiting) : [];
    this.inFlight.delete(share.key);
    waiting.signal?.removeEventListener("abort", withdraw);

    if (share.isWithdrawn) {
      const isSettled = (await this.settleOne(share, { patienceMs: waiting.patienceMs })).ok;
      return fail(
        isSettled
          ? "Sharing was cancelled. Nothing is published."
          : "Sharing was cancelled. If the city arrived, it will be deleted when the server answers again.",
      );
    }
    if (!uploaded.ok && (uploaded.mayBeStored || earlier))
      return fail(
        `It is not known whether your city was shared. ${uploaded.error} ${isRemembered ? LATER : "Try again before you leave, to get its link."}`,
      );
    if (!uploaded.ok || uploaded.value === "closed") {
      this.forget(share);
      if (!uploaded.ok) return fail(`Your city was not shared. ${uploaded.error}`, uploaded.code);
      return earlier
        ? this.share(server, history, offer, waiting)
        : fail("Your city was not shared: another window gave up on it. Try again.");
    }
    const shared = this.finish(share, uploaded.value);
    this.begun.delete(hash);
    if (place)
      notices.push(
        `It is ranked ${grouped(place.rank)} on the leaderboard${place.isCopy ? ", where the same game is listed already" : ""}.`,
      );
    return ok({ ...shared, notices: [...notices, ...shared.notices] });
  }

  /** Finishes or withdraws every unfinished share whose server answers, and says what came of each. */
  async settle(waiting: Waiting = {}): Promise<string[]> {
    const shares = this.listUnfinished().filter(({ key }) => !this.inFlight.has(key));
    const outcomes = await Promise.all(shares.map((share) => this.settleOne(share, waiting)));
    return outcomes.flatMap((outcome) => (outcome.ok ? outcome.value : []));
  }

  private async settleOne(share: Unfinished, waiting: Waiting): Promise<Result<string>> {
    const { server, key, title, isWithdrawn } = share;
    const settled = await settle(server, key, waiting);
    if (!settled.ok) return settled;
    if (settled.value && !isWithdrawn) {
      const { sent, notices } = this.finish(share, settled.value);
      return ok([`${title} was shared after all, at ${sent.url}`, ...notices].join(" "));
    }
    const deleted =
      settled.value && (await unshareCity({ ...settled.value, server, title, sentAt: 0 }, waiting));
    if (deleted && !deleted.ok) return deleted;
    this.forget(share);
    return ok(
      isWithdrawn
        ? `The cancelled share of ${title} is withdrawn.`
        : `${title} was not shared: it never reached ${server}.`,
    );
  }

  private finish({ server, title, key, startedAt }: Unfinished, receipt: Receipt): Shared {
    const sent = { ...receipt, server, title, sentAt: startedAt };
    const kept = this.sent.write(sent.id, JSON.stringify(sent));
    this.unfinished.remove(key);
    const notices = kept.ok
      ? []
      : [
          `The link could not be remembered (${kept.error}). To delete it later you will need its delete token: ${sent.deleteToken}`,
        ];
    return { sent, notices, isKept: kept.ok };
  }

  private listUnfinished(): Unfinished[] {
    return this.unfinished.read(unfinishedSchema).filter(({ key }) => !this.spent.has(key));
  }

  private remember(share: Unfinished): boolean {
    this.begun.set(share.hash, share);
    return this.unfinished.write(share.key, JSON.stringify(share)).ok;
  }

  private forget({ key, hash }: Unfinished): void {
    this.spent.add(key);
    if (this.begun.get(hash)?.key === key) this.begun.delete(hash);
    this.unfinished.remove(key);
  }
}
