// Finishing a puzzle, for both apps: confirming, storing the answer, and sending a daily puzzle's answer to the server.
import { grouped } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import type { Result } from "@simplecity/common/result";
import type { Attempt, PuzzleResult } from "@simplecity/engine/puzzles";
import type { DailyResults, DailyStanding } from "./contract.ts";
import type { Delivery, Outbox } from "./outbox.ts";

/** How often an app retries the answers that have not been sent. */
export const RETRY_MS = 30_000;

/** What the player is told about sending a daily answer. */
export interface Sending {
  status: "sending" | Delivery["status"];
  /** Whether it has been sent, and if not, why. */
  text: string;
  /** How everyone did, in a sentence, and how many have 0, 1, 2 and 3 stars. */
  everyone?: { text: string; stars: DailyResults["stars"] };
}

export interface HandInView {
  /** Undefined while the board is being played. */
  verdict?: PuzzleResult;
  /** The player has just finished, so the city is animated before the verdict shows. */
  playsOut: boolean;
  /** Undefined if there is no server, or it is no daily. */
  sending?: Sending;
}

function everyoneText(everyone: DailyResults | DailyStanding, { score, best }: PuzzleResult): string {
  const { players, stars } = everyone;
  const soFar = `${counted(players, "player")} so far.`;
  if (!("below" in everyone)) return soFar;
  if (everyone.score !== score)
    return `${soFar} Your earlier answer, of ${grouped(everyone.score)}, is the one that counts.`;
  if (players < 2) return "You are the first to hand this one in.";
  const percent = Math.floor((100 * everyone.below) / (players - 1));
  if (score !== best)
    return `${soFar} ${percent > 0 ? `You beat ${percent}% of the others` : `${grouped(stars[3])} found the best`}.`;
  if (everyone.below === 0) return `${soFar} You found the best, and so did everyone else.`;
  return `${soFar} You found the best${percent > 0 ? `, and beat ${percent}% of the others` : ""}.`;
}

function deliveryText({ status, error }: Delivery, isKept: boolean): string {
  if (status === "refused") return `Your answer was not counted. ${error}`;
  if (status === "waiting")
    return isKept
      ? `Your answer is not counted yet. It is kept, and will be sent when the server answers. ${error}`
      : `Your answer is not counted yet, and could not be kept. Stay here, and it will be sent when the server answers. ${error}`;
  const fate = status === "sent" ? "Your answer has been sent." : "Your answer was not sent from here.";
  return error ? `${fate} Everyone's results are not to be had just now. ${error}` : fate;
}

export class HandIn {
  private current: HandInView;
  private readonly listeners = new Set<() => void>();

  /**
   * With no `server`, nothing is sent and sending is not mentioned. A failed `server` says why its address is not
   * valid.
   */
  constructor(
    readonly attempt: Attempt,
    private readonly outbox: Outbox,
    private readonly server: Result<string> | undefined,
  ) {
    this.current = { verdict: attempt.verdict(), playsOut: false };
  }

  readonly view = (): HandInView => this.current;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  /** The player presses Finish. True if the app must ask whether they are sure, and then call `confirm`. */
  request(): boolean {
    this.refresh();
    if (this.current.verdict) return false;
    if (this.attempt.puzzle.kind === "daily" && this.attempt.piecesLeft === 0) return true;
    this.confirm();
    return false;
  }

  /** Stores the answer and adds it to the outbox before it returns. */
  confirm(): void {
    const { attempt } = this;
    const finished = attempt.finish(attempt.puzzle.kind === "daily" ? this.outbox.player() : undefined);
    if (!finished.ok) {
      attempt.controller.tell(finished.error, "bad");
      return;
    }
    this.show({ verdict: attempt.verdict(), playsOut: !attempt.wasHandedInElsewhere });
    void this.send();
  }

  tryAgain(): void {
    if (this.attempt.tryAgain().ok) this.show({ verdict: undefined });
  }

  /** Picks up changes from elsewhere: another tab or game handing this daily in, or the best score being found. */
  refresh(): void {
    const shown = this.current.verdict;
    this.attempt.catchUp();
    const verdict = this.attempt.verdict();
    if (!verdict || (shown && shown.best === verdict.best)) return;
    this.show({ verdict });
    void this.send();
  }

  /** Sends a finished daily, unless the server's answer is here already. Call it on opening, and every `RETRY_MS`. */
  async send(): Promise<void> {
    const { server, attempt, outbox } = this;
    const { verdict, sending } = this.current;
    const isSettled = sending?.everyone || sending?.status === "refused";
    if (!server || !verdict || attempt.puzzle.kind !== "daily" || isSettled) return;
    const date = attempt.puzzle.id;
    const isKept = outbox.add(date) && !attempt.trouble;
    if (!sending) this.show({ sending: { status: "sending", text: "Asking how everyone did…" } });
    const delivery: Delivery = server.ok
      ? await outbox.send(server.value, date)
      : { status: attempt.isSent ? "sent" : "waiting", error: server.error };
    const { status, everyone } = delivery;
    this.show({
      sending: {
        status,
        text: deliveryText(delivery, isKept),
        everyone: everyone && { text: everyoneText(everyone, verdict), stars: everyone.stars },
      },
    });
  }

  private show(change: Partial<HandInView>): void {
    this.current = { ...this.current, ...change };
    for (const listener of this.listeners) listener();
  }
}
