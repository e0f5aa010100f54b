import type { Game, Setup } from "../core/game.ts";
import type { Refusal } from "../core/refusal.ts";
import { Snapshots } from "./snapshots.ts";

export interface HistoryLimits {
  actions: number;
  /** The most cell visits that replaying the history may take. It bounds the time to open a save. */
  effort: number;
}

export const HISTORY_LIMITS: HistoryLimits = { actions: 200_000, effort: 100_000_000 };

/**
 * When a history passes a limit, its oldest moves are folded into the starting state and can no longer be undone.
 * This share of the limit is kept, so that the next move does not fold again.
 */
const KEPT_AFTER_FOLDING = 0.75;

const TOO_COSTLY: Refusal = { code: "too-costly", reason: "That would take too long to replay." };

/** The game after some number of actions. */
interface Moment<Action> {
  /** The action that led here. The first moment has none. */
  action: Action | undefined;
  /** Whether that action was the last of its step. A step is the actions that one undo takes back. */
  endsStep: boolean;
  /** The total effort of all the actions up to here. */
  effort: number;
  turn: number;
  /** Each stat's value. */
  figures: number[];
}

export interface SeriesPoint {
  turn: number;
  value: number;
}

/** A game with its past: undo, redo, seeking and charts, from the actions and occasional snapshots. */
export class History<State = unknown, Action = unknown> {
  /** How many times old moves have been folded into the starting point. */
  folds = 0;
  /** Rises whenever `state` changes or is replaced. */
  edits = 0;
  private current: State;
  private at = 0;
  private moments: Moment<Action>[];
  private readonly snapshots: Snapshots<State>;

  /** The history owns `start` and will change it. Give the `setup` too if this is a new game. */
  constructor(
    readonly game: Game<unknown, State, Action>,
    start: NoInfer<State>,
    public setup?: Setup,
    private readonly limits: HistoryLimits = HISTORY_LIMITS,
  ) {
    const { width, height } = game.size(start);
    this.current = start;
    this.snapshots = new Snapshots(game.copy(start), width * height);
    this.moments = [this.momentNow(undefined, 0)];
  }

  /** The live state. Do not change it, and copy it if you need it after the history next changes. */
  get state(): State {
    return this.current;
  }

  /** How many actions lead to the state. */
  get position(): number {
    return this.at;
  }

  /** How many there are, counting those that have been undone. */
  get length(): number {
    return this.moments.length - 1;
  }

  /** Applies the actions as one step. If any of them is refused, none is applied. */
  perform(actions: readonly Action[]): Refusal | undefined {
    const refusal = this.take(actions, Number.POSITIVE_INFINITY);
    if (this.at > this.limits.actions || this.moment(this.at).effort > this.limits.effort) this.fold();
    return refusal;
  }

  /** Like `perform`, but it gives up at the effort limit, so that a file cannot cause endless work. */
  performWithinLimits(actions: readonly Action[]): "taken" | "refused" | "too costly" {
    const refusal = this.take(actions, this.limits.effort);
    if (!refusal) return "taken";
    return refusal === TOO_COSTLY ? "too costly" : "refused";
  }

  /** In a game of rounds, a round that has been built cannot be undone. */
  get canUndo(): boolean {
    return this.at > 0 && !(this.game.rounds && this.turnAt(this.stepBefore(this.at)) < this.turnAt(this.at));
  }

  undo(): boolean {
    return this.canUndo && this.seek(this.stepBefore(this.at));
  }

  redo(): boolean {
    return this.seek(this.stepAfter(this.at));
  }

  /** Goes to a position, keeping what follows it until a new move is made. Says whether it moved. */
  seek(position: number): boolean {
    const to = Math.max(0, Math.min(this.length, Math.trunc(position) || 0));
    if (to === this.at) return false;
    this.current = this.stateAt(to, { position: this.at, state: this.current });
    this.at = to;
    this.edits++;
    return true;
  }

  /**
   * Returns the state at a position, which the caller may change. `spare` is a state that the caller no longer
   * needs, and that may be reused to save a copy.
   */
  stateAt(position: number, spare?: { position: number; state: State }): State {
    const snapshot = this.snapshots.before(position);
    const useSpare = spare && spare.position <= position && spare.position >= snapshot.position;
    const state = useSpare ? spare.state : this.game.copy(snapshot.state);
    for (let next = (useSpare ? spare : snapshot).position + 1; next <= position; next++) {
      this.game.apply(state, this.moment(next).action as Action);
    }
    return state;
  }

  stepBefore(position: number): number {
    let before = Math.max(0, position - 1);
    while (before > 0 && !this.moment(before).endsStep) before--;
    return before;
  }

  stepAfter(position: number): number {
    let after = Math.min(this.length, position + 1);
    while (after < this.length && !this.moment(after).endsStep) after++;
    return after;
  }

  /** The steps between two positions. */
  steps(from: number, to: number): Action[][] {
    const steps: Action[][] = [];
    for (let start = from; start < to; start = this.stepAfter(start)) {
      const moments = this.moments.slice(start + 1, Math.min(to, this.stepAfter(start)) + 1);
      steps.push(moments.map(({ action }) => action as Action));
    }
    return steps;
  }

  turnAt(position: number): number {
    return this.moment(position).turn;
  }

  /** Each stat's value, in the order of the game's stats. */
  figuresAt(position: number): readonly number[] {
    return this.moment(position).figures;
  }

  /** The last position within a turn, after all that was built during it. A turn before the first gives 0. */
  positionOfTurn(turn: number): number {
    let low = 0;
    let high = this.length;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.turnAt(middle) <= turn) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** A stat at the end of each turn up to a position, or at `most` evenly spread turns if there are more. */
  series(stat: string, most = Number.POSITIVE_INFINITY, upTo = this.at): SeriesPoint[] {
    const index = this.game.stats(this.current).findIndex(({ id }) => id === stat);
    if (index < 0) return [];
    const first = this.turnAt(0);
    const last = this.turnAt(upTo);
    const length = Math.min(most, last - first + 1);
    return Array.from({ length }, (_, i) => {
      const turn = length === 1 ? last : first + Math.round((i * (last - first)) / (length - 1));
      return { turn, value: this.figuresAt(Math.min(upTo, this.positionOfTurn(turn)))[index] as number };
    });
  }

  private take(actions: readonly Action[], mostEffort: number): Refusal | undefined {
    if (actions.length === 0) return undefined;
    const added: Moment<Action>[] = [];
    // The undone moves must survive a refusal, so their snapshots are dropped only once the step has succeeded.
    const atEnd = this.at === this.length;
    let { effort } = this.moment(this.at);
    for (const action of actions) {
      let refusal = this.game.apply(this.current, action);
      const applied = !refusal;
      if (applied) effort += this.game.effort(this.current, action);
      if (effort > mostEffort) refusal = TOO_COSTLY;
      if (refusal) {
        if (atEnd) this.snapshots.dropAfter(this.at);
        if (applied || added.length > 0) {
          this.current = this.stateAt(this.at);
          this.edits++;
        }
        return refusal;
      }
      added.push(this.momentNow(action, effort));
      if (atEnd) this.snapshots.offer(this.at + added.length, effort, () => this.game.copy(this.current));
    }
    this.edits++;
    if (!atEnd) this.snapshots.dropAfter(this.at);
    this.moments.length = this.at + 1;
    this.moment(this.at).endsStep = true;
    for (const moment of added) this.moments.push(moment);
    this.at = this.length;
    this.moment(this.at).endsStep = true;
    return undefined;
  }

  private moment(position: number): Moment<Action> {
    return this.moments[position] as Moment<Action>;
  }

  private momentNow(action: Action | undefined, effort: number): Moment<Action> {
    const figures = this.game.stats(this.current).map(({ value }) => value);
    return { action, endsStep: false, effort, turn: this.game.turn(this.current), figures };
  }

  private fold(): void {
    const { effort: total } = this.moment(this.at);
    const fits = (position: number): boolean =>
      this.at - position <= this.limits.actions * KEPT_AFTER_FOLDING &&
      total - this.moment(position).effort <= this.limits.effort * KEPT_AFTER_FOLDING;
    let position = 0;
    while (!fits(position)) position = this.stepAfter(position);
    const { effort } = this.moment(position);
    this.snapshots.rebase({ position, effort, state: this.stateAt(position) });
    this.moments = this.moments.slice(position);
    for (const moment of this.moments) moment.effort -= effort;
    this.at -= position;
    this.setup = undefined;
    this.folds++;
  }
}
