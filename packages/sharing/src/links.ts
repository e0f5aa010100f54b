// A player's links, and the uploads whose outcome is not known yet. Each app supplies its own storage for them.
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { grouped } from "@simplecity/common/numbers";
import type { Records } from "@simplecity/common/records";
import { fail, ok, type Result } from "@simplecity/common/result";
import { cleanName, History, makeSave, standingOf } from "@simplecity/engine";
import * as z from "zod/mini";
import { fetchPlaces, readSent, type Sent, sentSchema, unshareCity } from "./client.ts";
import { parseServer, type Receipt } from "./contract.ts";
import type { WaitOptions } from "./exchange.ts";
import { fingerprintOf, fingerprintSchema, hashOf, isMomentOf, isSame } from "./fingerprint.ts";
import { type ShareOptions, settle, type Uploaded, upload } from "./upload.ts";

const unfinishedSchema = z.object({
  key: z.string().check(z.regex(/^[0-9a-f]{32}$/)),
  server: z.string().check(z.refine((server) => parseServer(server).ok)),
  title: z.pipe(z.string(), z.transform(cleanName)),
  /** A hash of the city and the options, so that sharing the same thing again reuses the key. */
  hash: z.string(),
  startedAt: z.number(),
  /** The player cancelled it, so it is deleted if it arrived. */
  isWithdrawn: z.boolean(),
  city: z.optional(fingerprintSchema),
  listed: z.optional(z.boolean()),
});

type Unfinished = z.infer<typeof unfinishedSchema>;

export interface Shared {
  sent: Sent;
  /** What else the player should know. */
  notices: string[];
  /** False if the link could not be remembered, which a notice then says. */
  isKept: boolean;
  /** It is the link of an earlier share, whose answer was lost. */
  wasLost?: true;
}

const LATER =
  "Trying again cannot make a second copy. If you leave it and it did arrive, it will be under My links.";

export class Links {
  /**
   * The shares that this process began, by hash. They are held here too, since another process may remove the record,
   * or storage may refuse it.
   */
  private readonly begun = new Map<string, Unfinished>();
  /** The keys of finished shares, in case storage could not remove their records. */
  private readonly spent = new Set<string>();
  /** Shares whose records storage refused, by key. */
  private readonly unrecorded = new Map<string, Unfinished>();
  private readonly inFlight = new Set<string>();
  /** Links that storage refused, by id. They last as long as the program. */
  private readonly unkept = new Map<string, Shared>();

  constructor(
    private readonly sent: Records,
    private readonly unfinished: Records,
  ) {}

  /** The latest first. */
  list(): Sent[] {
    return readSent(this.sent);
  }

  /** Keeps a link that was made elsewhere. Undefined if it is kept already. */
  adopt(sent: Sent): Result<void> | undefined {
    return this.sent.get(sent.id, sentSchema) ? undefined : this.sent.write(sent.id, JSON.stringify(sent));
  }

  titlesInDoubt(): string[] {
    return this.inDoubt().flatMap(({ title, isWithdrawn }) => (isWithdrawn ? [] : title));
  }

  async delete(sent: Sent, signal?: AbortSignal): Promise<Result<void>> {
    const deleted = await unshareCity(sent, { signal });
    if (deleted.ok) this.sent.remove(sent.id);
    if (deleted.ok) this.unkept.delete(sent.id);
    return deleted;
  }

  /**
   * An existing link to offer in place of a new one: a link to this exact city, or one that the player was never shown.
   */
  existing(server: string, history: History, title: string): Shared | undefined {
    const now = fingerprintOf(history);
    return (
      this.claim(server, history, title) ?? this.madeOn(server).find(({ sent }) => isSame(now, sent.city))
    );
  }

  /**
   * A failure's message says whether the city was shared. Aborting withdraws the share, at once or at the next
   * `settle`.
   */
  async share(
    server: string,
    history: History,
    offer: ShareOptions,
    waiting: WaitOptions = {},
  ): Promise<Result<Shared>> {
    const { game, state, length } = history;
    const standing = offer.listed ? standingOf(history) : undefined;
    const city = fingerprintOf(history);
    const present = game.copy(state);
    const body = makeSave(history, offer.title);
    const hash = hashOf(JSON.stringify([server, offer]) + body);
    const earlier = [this.begun.get(hash), ...this.listUnfinished()].find(
      (each) => each?.hash === hash && !each.isWithdrawn,
    );
    const notices: string[] = [];
    // Retrying the same share resolves it. Any other unresolved share may be of this city too, so resolve those first.
    for (const doubt of this.inDoubt().filter(
      (each) => each.server === server && each.key !== earlier?.key,
    )) {
      const settled = await this.settleOne(doubt, waiting);
      if (settled.ok) notices.push(settled.value);
      else if (!doubt.isWithdrawn)
        return fail(
          `It is not known whether your earlier share of ${doubt.title} arrived, so nothing more was sent. ${settled.error}`,
        );
    }
    const found = earlier ? undefined : this.claim(server, history, offer.title);
    if (found) return ok(found);

    const share = earlier ?? {
      key: bytesToHex(randomBytes(16)),
      server,
      title: cleanName(offer.title),
      hash,
      startedAt: Date.now(),
      isWithdrawn: false,
      city,
      listed: offer.listed,
    };
    const withdraw = (): void => void this.remember(Object.assign(share, { isWithdrawn: true }));
    const isRemembered = this.remember(share);
    waiting.signal?.addEventListener("abort", withdraw);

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
      const isSettled = (await this.settleOne(share, { timeoutMs: waiting.timeoutMs })).ok;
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
    if (place)
      notices.push(
        `It is ranked ${grouped(place.rank)} on the leaderboard${place.isCopy ? ", where the same game is listed already" : ""}.`,
      );
    return ok({ ...shared, notices: [...notices, ...shared.notices] });
  }

  /** Finishes or withdraws every unfinished share whose server answers, and says what came of each. */
  async settle(waiting: WaitOptions = {}): Promise<string[]> {
    const outcomes = await Promise.all(this.inDoubt().map((share) => this.settleOne(share, waiting)));
    return outcomes.flatMap((outcome) => (outcome.ok ? outcome.value : []));
  }

  private async settleOne(share: Unfinished, waiting: WaitOptions): Promise<Result<string>> {
    const { server, key, title, isWithdrawn } = share;
    const settled = await settle(server, key, waiting);
    if (!settled.ok) return settled;
    if (settled.value && !isWithdrawn) {
      const { sent, notices } = this.finish(share, settled.value, true);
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

  private finish(share: Unfinished, receipt: Receipt, isUnclaimed?: true): Shared {
    const { server, title, startedAt, city, listed } = share;
    const shared = this.keep({ ...receipt, server, title, sentAt: startedAt, city, listed, isUnclaimed });
    this.forget(share);
    return shared;
  }

  private keep(sent: Sent): Shared {
    const kept = this.sent.write(sent.id, JSON.stringify(sent));
    if (kept.ok) return { sent, notices: [], isKept: true };
    const notice = `The link could not be remembered (${kept.error}). To delete it later you will need its delete token: ${sent.deleteToken}`;
    const shared = { sent, notices: [notice], isKept: false };
    this.unkept.set(sent.id, shared);
    return shared;
  }

  private madeOn(server: string): Shared[] {
    const kept = this.list().filter(({ id }) => !this.unkept.has(id));
    return [...this.unkept.values(), ...kept.map((sent) => ({ sent, notices: [], isKept: true }))].filter(
      ({ sent }) => sent.server === server,
    );
  }

  /**
   * Returns, once only, a link to this city that was recovered after its response was lost. The player may have moved
   * or undone since.
   */
  private claim(server: string, history: History, title: string): Shared | undefined {
    const now = fingerprintOf(history);
    const isOfThisCity = ({ city, title: its }: Sent): boolean =>
      (its === cleanName(title) && (!city || city.start === now.start)) ||
      (!!city && isMomentOf(history, city));
    const found = this.madeOn(server).find(({ sent }) => sent.isUnclaimed && isOfThisCity(sent))?.sent;
    if (!found) return undefined;
    const shared = this.keep({ ...found, isUnclaimed: undefined });
    const how = found.listed === undefined ? "" : found.listed ? ", listed in the gallery" : ", unlisted";
    const moment = isSame(now, found.city) ? "" : " It shows the city as it was then.";
    const notice = `Your earlier share arrived after all, as ${found.title}${how}, so no second copy was made.${moment}`;
    return { ...shared, notices: [notice, ...shared.notices], wasLost: true };
  }

  private inDoubt(): Unfinished[] {
    const byKey = new Map(
      [...this.unrecorded.values(), ...this.listUnfinished()].map((each) => [each.key, each]),
    );
    return [...byKey.values()].filter(({ key }) => !this.inFlight.has(key));
  }

  private listUnfinished(): Unfinished[] {
    return this.unfinished.read(unfinishedSchema).filter(({ key }) => !this.spent.has(key));
  }

  private remember(share: Unfinished): boolean {
    this.begun.set(share.hash, share);
    const { ok: isRecorded } = this.unfinished.write(share.key, JSON.stringify(share));
    if (!isRecorded) this.unrecorded.set(share.key, share);
    return isRecorded;
  }

  private forget({ key, hash }: Unfinished): void {
    this.spent.add(key);
    this.unrecorded.delete(key);
    if (this.begun.get(hash)?.key === key) this.begun.delete(hash);
    this.unfinished.remove(key);
  }
}
