import { CellList } from "./cell-list.ts";
import { CODE_SHIFT, RANK_SHIFT } from "./cell-word.ts";
import { type Land, strideOf } from "./land.ts";

/** Stale entries are not removed from a rank's `arrivals` until it has this many. */
const PRUNE_FROM = 1024;

/** The lowest set bit's position. */
function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** A set of whole numbers as a tree of bits, 32 to a node, so that its least is found in a few steps. */
class OrderedSet {
  /** Leaves first. A bit in a higher level says that the word under it is not zero. */
  private readonly levels: Int32Array[] = [];

  constructor(capacity: number) {
    let words = capacity;
    do {
      words = Math.ceil(words / 32);
      this.levels.push(new Int32Array(words));
    } while (words > 1);
  }

  add(value: number): void {
    for (let depth = 0, at = value; depth < this.levels.length; depth++, at >>= 5) {
      const level = this.levels[depth] as Int32Array;
      const word = level[at >> 5] as number;
      level[at >> 5] = word | (1 << (at & 31));
      if (word !== 0) return;
    }
  }

  /** Removes and gives the least, or -1 if there is none. */
  take(): number {
    const { levels } = this;
    if ((levels[levels.length - 1] as Int32Array)[0] === 0) return -1;
    let least = 0;
    for (let depth = levels.length - 1; depth >= 0; depth--)
      least = (least << 5) + lowestBit((levels[depth] as Int32Array)[least] as number);
    for (let depth = 0, at = least; depth < levels.length; depth++, at >>= 5) {
      const level = levels[depth] as Int32Array;
      const word = (level[at >> 5] as number) & ~(1 << (at & 31));
      level[at >> 5] = word;
      if (word !== 0) break;
    }
    return least;
  }
}

class Rank {
  /** The cells that joined this rank. They are not ordered yet, since most will have moved up before the rank is served. */
  readonly arrivals = new CellList();
  pruneAt = PRUNE_FROM;
  ordered: OrderedSet | undefined;
}

/**
 * A priority queue of one zone's cells that wait for workers or goods: the highest rank first, then by `tieOrder`.
 * Removal is lazy. The caller changes the cell's word, and the stale entry is dropped when it is next reached.
 */
export class WaitingLine {
  /** The number of waiting cells. The caller must decrement it when it removes a cell's rank. */
  size = 0;
  private readonly ranks: (Rank | undefined)[] = [];
  /** No rank above this has anyone in it. */
  private top = 0;

  constructor(
    private readonly land: Land,
    private readonly words: Int32Array,
    private readonly code: number,
  ) {}

  /** Call once the cell's word has its rank. */
  join(rank: number, index: number): void {
    while (this.ranks.length <= rank) this.ranks.push(undefined);
    const joined = this.ranks[rank] ?? new Rank();
    this.ranks[rank] = joined;
    joined.arrivals.push(index);
    if (joined.arrivals.length >= joined.pruneAt) {
      this.prune(rank, joined.arrivals);
      joined.pruneAt = Math.max(PRUNE_FROM, 2 * joined.arrivals.length);
    }
    this.top = Math.max(this.top, rank);
    this.size++;
  }

  /** Removes and returns the first cell. The caller must then clear its rank. The queue must not be empty. */
  serve(): number {
    const { tieOrder } = this.land.rules;
    const columns = strideOf(this.land);
    const rows = this.land.height + 2;
    for (; ; this.top--) {
      const rank = this.ranks[this.top];
      if (!rank) continue;
      const { arrivals } = rank;
      for (let i = 0; i < arrivals.length; i++) {
        const index = arrivals.cells[i] as number;
        if (!this.isCurrent(index, this.top)) continue;
        rank.ordered ??= new OrderedSet(this.words.length);
        rank.ordered.add(tieOrder.placeOf(index, columns, rows));
      }
      arrivals.length = 0;
      for (let place = rank.ordered?.take() ?? -1; place >= 0; place = (rank.ordered as OrderedSet).take()) {
        const index = tieOrder.indexAt(place, columns, rows);
        if (!this.isCurrent(index, this.top)) continue;
        this.size--;
        return index;
      }
    }
  }

  private isCurrent(index: number, rank: number): boolean {
    const word = this.words[index] as number;
    return word >> RANK_SHIFT === rank + 1 && ((word >> CODE_SHIFT) & 7) === this.code;
  }

  private prune(rank: number, arrivals: CellList): void {
    const { cells, length } = arrivals;
    arrivals.length = 0;
    for (let i = 0; i < length; i++)
      if (this.isCurrent(cells[i] as number, rank)) cells[arrivals.length++] = cells[i] as number;
  }
}
