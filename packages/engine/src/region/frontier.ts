import { CellList } from "./cell-list.ts";
import {
  AROUND,
  BELOW_RANK,
  CODE_SHIFT,
  HAS_ROOM,
  LACKING,
  LACKING_SHIFT,
  NOTICED,
  PEOPLE_SHIFT,
  RANK_SHIFT,
} from "./cell-word.ts";
import type { Employer, Land, Supplies } from "./land.ts";
import { Readiness } from "./readiness.ts";
import { CODE, MAX_POPULATION } from "./settings.ts";
import { WaitingLine } from "./waiting-line.ts";

/**
 * Tracks which cells can grow, so that a step need not scan the whole region. Each growth updates its neighbors'
 * counts, and a ready cell that lacks workers or goods waits in a queue.
 */
export class Frontier {
  private readonly readiness: Readiness;
  private readonly lines: Record<Employer, WaitingLine>;
  private readonly words: Int32Array;
  /** Ready cells whose counts have changed since the last step. */
  private readonly noticed = new CellList();
  private readonly growers = new CellList();

  constructor(private readonly land: Land) {
    const { length } = land.codes;
    this.readiness = new Readiness(land);
    this.words = new Int32Array(length);
    this.lines = {
      commercial: new WaitingLine(land, this.words, CODE.commercial),
      industrial: new WaitingLine(land, this.words, CODE.industrial),
    };
    for (let index = 0; index < length; index++) this.store(index, this.freshWord(index));
  }

  /** The cells that grow this step. The caller must grow each, and report it to `grew`. */
  takeGrowers(supplies: Supplies): Int32Array {
    const { noticed, growers, land, words } = this;
    growers.length = 0;
    for (let i = 0; i < noticed.length; i++) this.admit(noticed.cells[i] as number);
    noticed.length = 0;

    let { workers, goods } = supplies;
    for (const zone of land.rules.servedOrder) {
      const line = this.lines[zone];
      const takes = land.rules.takes[zone];
      // A supply can be negative after painting. That must not stop a zone that needs none of it.
      while (line.size > 0 && Math.max(workers, 0) >= takes.workers && Math.max(goods, 0) >= takes.goods) {
        const index = line.serve();
        words[index] = (words[index] as number) & BELOW_RANK;
        growers.push(index);
        workers -= takes.workers;
        goods -= takes.goods;
      }
    }
    return growers.cells.subarray(0, growers.length);
  }

  /** Call this when a cell gains one person. It returns the cell's old word, which saves the caller two cache misses. */
  grew(index: number): number {
    const { words } = this;
    const { offsets, counted, needs } = this.readiness;
    const old = words[index] as number;
    const code = (old >> CODE_SHIFT) & 7;
    const population = ((old >> PEOPLE_SHIFT) & 0xf) + 1;
    const countedHere = counted[code] as number;
    let qualified = 0;
    for (let i = 0; i < offsets.length; i++) {
      const neighbor = index + (offsets[i] as number);
      let word = words[neighbor] as number;
      const kind = (word >> CODE_SHIFT) & 7;
      const there = (word >> PEOPLE_SHIFT) & 0xf;
      qualified += ((population - 1 - there) >>> 31) & (countedHere >> kind);
      if ((word & HAS_ROOM) === 0 || (((counted[kind] as number) >> code) & 1) === 0) continue;
      word++;
      if ((word & LACKING) !== 0 && population === (there || 1)) word -= 1 << LACKING_SHIFT;
      this.store(neighbor, word);
    }
    const needed = needs[code * (MAX_POPULATION + 1) + population] as number;
    const word = (old & ~(LACKING | HAS_ROOM)) + (1 << PEOPLE_SHIFT);
    this.store(
      index,
      needed < 0 ? word : word | HAS_ROOM | (Math.max(0, needed - qualified) << LACKING_SHIFT),
    );
    return old;
  }

  /** Call after a cell has been painted over. */
  repainted(index: number): void {
    this.recount(index);
    for (const offset of this.readiness.offsets) this.recount(index + offset);
  }

  private recount(index: number): void {
    this.moveInLine(index, 0);
    this.store(index, this.freshWord(index) | ((this.words[index] as number) & NOTICED));
  }

  private freshWord(index: number): number {
    const { readiness, land } = this;
    const word =
      ((land.codes[index] as number) << CODE_SHIFT) | ((land.people[index] as number) << PEOPLE_SHIFT);
    if (readiness.needed(index) < 0) return word;
    const lacking = readiness.lacking(index);
    return word | HAS_ROOM | (lacking << LACKING_SHIFT) | readiness.peopleAround;
  }

  private store(index: number, word: number): void {
    if ((word & (HAS_ROOM | LACKING | NOTICED)) === HAS_ROOM) {
      this.noticed.push(index);
      this.words[index] = word | NOTICED;
    } else this.words[index] = word;
  }

  private admit(index: number): void {
    const word = (this.words[index] as number) & ~NOTICED;
    this.words[index] = word;
    // Painting may have made it unready since it was noticed.
    if ((word & (HAS_ROOM | LACKING)) !== HAS_ROOM) return;
    if (((word >> CODE_SHIFT) & 7) === CODE.residential) this.growers.push(index);
    else {
      const population = (word >> PEOPLE_SHIFT) & 0xf;
      this.moveInLine(index, 1 + this.land.rules.rank(population, word & AROUND, this.readiness.mostAround));
    }
  }

  /** Moves a cell within its zone's queue. `to` is its new rank plus 1, or 0 to take it out. */
  private moveInLine(index: number, to: number): void {
    const word = this.words[index] as number;
    const from = word >> RANK_SHIFT;
    if (from === to) return;
    const line =
      ((word >> CODE_SHIFT) & 7) === CODE.commercial ? this.lines.commercial : this.lines.industrial;
    this.words[index] = (word & BELOW_RANK) | (to << RANK_SHIFT);
    if (from > 0) line.size--;
    if (to > 0) line.join(to - 1, index);
  }
}
