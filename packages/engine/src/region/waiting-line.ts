/** The lowest set bit's position. */
function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** A set of whole numbers as a tree of bits, 32 to a node, so that its least is found in a few steps. */
class OrderedSet {
  size = 0;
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
    this.size++;
    for (let depth = 0, at = value; depth < this.levels.length; depth++, at >>= 5) {
      const level = this.levels[depth] as Int32Array;
      const word = level[at >> 5] as number;
      level[at >> 5] = word | (1 << (at & 31));
      if (word !== 0) return;
    }
  }

  remove(value: number): void {
    this.size--;
    for (let depth = 0, at = value; depth < this.levels.length; depth++, at >>= 5) {
      const level = this.levels[depth] as Int32Array;
      const word = (level[at >> 5] as number) & ~(1 << (at & 31));
      level[at >> 5] = word;
      if (word !== 0) return;
    }
  }

  least(): number {
    let at = 0;
    for (let depth = this.levels.length - 1; depth >= 0; depth--) {
      at = (at << 5) + lowestBit((this.levels[depth] as Int32Array)[at] as number);
    }
    return at;
  }
}

/** Places waiting to be served: the highest rank first, then the least place. Nothing is ever sorted. */
export class WaitingLine {
  size = 0;
  private readonly ranks: (OrderedSet | undefined)[] = [];
  /** No rank above this has anyone in it. */
  private top = 0;

  constructor(private readonly places: number) {}

  join(rank: number, place: number): void {
    while (this.ranks.length <= rank) this.ranks.push(undefined);
    this.ranks[rank] ??= new OrderedSet(this.places);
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
}
