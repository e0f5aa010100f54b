/** The lowest set bit's position. */
function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** A cell moves between nearby ranks, so this many share their memory word by word, and a move meets one cache line. */
const LANES = 8;

/** Leaves first. A bit in a higher level says that the word under it is not zero. */
function levelsFor(capacity: number): Int32Array[] {
  const levels: Int32Array[] = [];
  let words = capacity;
  do {
    words = Math.ceil(words / 32);
    levels.push(new Int32Array(words * LANES));
  } while (words > 1);
  return levels;
}

/** A set of whole numbers as a tree of bits, 32 to a node, so that its least is found in a few steps. */
class OrderedSet {
  size = 0;

  constructor(
    private readonly levels: readonly Int32Array[],
    private readonly lane: number,
  ) {}

  add(value: number): void {
    this.size++;
    for (let depth = 0, at = value; depth < this.levels.length; depth++, at >>= 5) {
      const level = this.levels[depth] as Int32Array;
      const slot = (at >> 5) * LANES + this.lane;
      const word = level[slot] as number;
      level[slot] = word | (1 << (at & 31));
      if (word !== 0) return;
    }
  }

  remove(value: number): void {
    this.size--;
    for (let depth = 0, at = value; depth < this.levels.length; depth++, at >>= 5) {
      const level = this.levels[depth] as Int32Array;
      const slot = (at >> 5) * LANES + this.lane;
      const word = (level[slot] as number) & ~(1 << (at & 31));
      level[slot] = word;
      if (word !== 0) return;
    }
  }

  least(): number {
    let at = 0;
    for (let depth = this.levels.length - 1; depth >= 0; depth--) {
      at = (at << 5) + lowestBit((this.levels[depth] as Int32Array)[at * LANES + this.lane] as number);
    }
    return at;
  }
}

/** Places waiting to be served: the highest rank first, then the least place. Nothing is ever sorted. */
export class WaitingLine {
  size = 0;
  private readonly ranks: (OrderedSet | undefined)[] = [];
  private readonly shared = new Map<number, Int32Array[]>();
  /** No rank above this has anyone in it. */
  private top = 0;

  constructor(private readonly places: number) {}

  join(rank: number, place: number): void {
    while (this.ranks.length <= rank) this.ranks.push(undefined);
    this.ranks[rank] ??= new OrderedSet(this.levelsOf(rank), rank % LANES);
    this.ranks[rank].add(place);
    this.top = Math.max(this.top, rank);
    this.size++;
  }

  leave(rank: number, place: number): void {
    this.ranks[rank]?.remove(place);
    this.size--;
  }

  /** Removes and gives the first place. The line must not be empty. */
  serve(): number {
    while (!this.ranks[this.top]?.size) this.top--;
    const place = (this.ranks[this.top] as OrderedSet).least();
    this.leave(this.top, place);
    return place;
  }

  private levelsOf(rank: number): Int32Array[] {
    const group = Math.floor(rank / LANES);
    const levels = this.shared.get(group) ?? levelsFor(this.places);
    this.shared.set(group, levels);
    return levels;
  }
}
