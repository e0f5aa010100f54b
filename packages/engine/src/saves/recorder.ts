import { fail, ok, type Result } from "@simplecity/common/result";
import type { Game, Setup } from "../core/game.ts";
import { MAX_SCREEN_SIDE } from "../core/grid.ts";
import { History } from "../session/history.ts";

/** An event from a dialogue. Only `began` and `applied` are used. */
interface PlayEvent {
  kind: string;
  state?: unknown;
  setup?: unknown;
  action?: unknown;
}

/** Follows a dialogue, and keeps its last game as a history. */
export class Recorder {
  private recorded: Result<History> = fail("no game was begun");

  constructor(private readonly game: Game) {}

  /** The recorded game. The error is a clause, for the caller to put in a sentence. */
  get history(): Result<History> {
    return this.recorded;
  }

  observe(event: PlayEvent): void {
    if (event.kind === "applied" && this.recorded.ok) this.recorded.value.perform([event.action]);
    if (event.kind !== "began") return;
    const { width, height } = this.game.size(event.state);
    this.recorded =
      Math.max(width, height) > MAX_SCREEN_SIDE
        ? fail(`a save holds at most ${MAX_SCREEN_SIDE} by ${MAX_SCREEN_SIDE} cells`)
        : ok(new History(this.game, this.game.copy(event.state), event.setup as Setup | undefined));
  }
}
