/** Snapshots hold about this many cells between them, whatever the size of the map. */
const CELL_BUDGET = 12_000_000;
const FEWEST = 8;
const MOST = 512;
const LEAST_SPACING = 20_000;

export interface StateSnapshot<State> {
  /** How many actions lead to it. */
  position: number;
  /** The effort of all those actions. */
  effort: number;
  state: State;
}

/** Copies of a game's state, spread evenly over the effort of replaying it, in bounded memory. */
export class Snapshots<State> {
  private kept: StateSnapshot<State>[];
  private spacing: number;
  private readonly most: number;

  constructor(first: State, cells: number) {
    this.kept = [{ position: 0, effort: 0, state: first }];
    this.spacing = Math.max(LEAST_SPACING, cells);
    this.most = Math.max(FEWEST, Math.min(MOST, Math.floor(CELL_BUDGET / cells)));
  }

  /** The last one at or before a position. */
  before(position: number): StateSnapshot<State> {
    return this.kept.findLast((snapshot) => snapshot.position <= position) as StateSnapshot<State>;
  }

  /** Keeps a snapshot if enough effort has been spent since the last one. */
  offer(position: number, effort: number, copy: () => State): void {
    const last = this.kept.at(-1) as StateSnapshot<State>;
    if (position <= last.position || effort - last.effort < this.spacing) return;
    this.kept.push({ position, effort, state: copy() });
    if (this.kept.length <= this.most) return;
    this.kept = this.kept.filter((_, i) => i % 2 === 0);
    this.spacing *= 2;
  }

  dropAfter(position: number): void {
    this.kept = this.kept.filter((snapshot) => snapshot.position <= position);
  }

  /** Makes this snapshot the first, drops the earlier ones, and renumbers the rest from it. */
  rebase(first: StateSnapshot<State>): void {
    this.kept = [first, ...this.kept.filter(({ position }) => position > first.position)].map((snapshot) => ({
      position: snapshot.position - first.position,
      effort: snapshot.effort - first.effort,
      state: snapshot.state,
    }));
  }
}
