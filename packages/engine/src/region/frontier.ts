import { type Land, strideOf } from "./land.ts";
import { Readiness } from "./readiness.ts";
import type { Employer, Supplies } from "./rules.ts";
import { CODE } from "./settings.ts";
import { WaitingLine } from "./waiting-line.ts";

/** A list of cells that keeps its memory from step to step. */
class CellList {
  cells = new Int32Array(16);
  length = 0;

  push(index: number): void {
    if (this.length === this.cells.length) {
      const larger = new Int32Array(this.length * 2);
      larger.set(this.cells);
      this.cells = larger;
    }
    this.cells[this.length++] = index;
  }
}

/**
 * Knows which cells can grow without looking at the whole region: a zone is judged again only when it
 * or a neighbor has changed, and one that lacks workers keeps its place in line meanwhile.
 */
export class Frontier {
  private readonly readiness: Readiness;
  private readonly lines: Record<Employer, WaitingLine>;
  private readonly stale = new CellList();
  private readonly growers = new CellList();
  /** 1 where a change nearby needs no note: the cell is stale already, or full, or no zone. */
  private readonly deaf: Uint8Array;
  /** A waiting cell's rank plus 1, else 0. */
  private readonly ranks: Uint16Array;
  private readonly columns: number;
  private readonly rows: number;

  constructor(private readonly land: Land) {
    const { length } = land.codes;
    this.readiness = new Readiness(land);
    this.lines = { commercial: new WaitingLine(length), industrial: new WaitingLine(length) };
    this.deaf = new Uint8Array(length);
    this.ranks = new Uint16Array(length);
    this.columns = strideOf(land);
    this.rows = land.height + 2;
    for (let index = 0; index < length; index++) {
      if (!this.readiness.hasRoom(index)) this.deaf[index] = 1;
      else if (this.readiness.isReady(index)) this.notice(index);
    }
  }

  /** The cells that grow this step. The caller must grow each, and report it to `changed`. */
  takeGrowers(supplies: Supplies): Int32Array {
    const { stale, growers, land } = this;
    growers.length = 0;
    for (let i = 0; i < stale.length; i++) this.judge(stale.cells[i] as number);
    stale.length = 0;

    let { workers, goods } = supplies;
    for (const zone of land.rules.servedOrder) {
      const line = this.lines[zone];
      const takes = land.rules.takes[zone];
      // What a zone takes none of cannot hold it back, even when there is less than none.
      while (line.size > 0 && Math.max(workers, 0) >= takes.workers && Math.max(goods, 0) >= takes.goods) {
        const index = land.rules.tieOrder.indexAt(line.serve(), this.columns, this.rows);
        this.ranks[index] = 0;
        growers.push(index);
        workers -= takes.workers;
        goods -= takes.goods;
      }
    }
    return growers.cells.subarray(0, growers.length);
  }

  /** Call before a cell is painted over, while it is still the zone that joined a line. */
  withdraw(index: number): void {
    this.moveInLine(index, 0);
  }

  changed(index: number): void {
    const { deaf } = this;
    const { offsets } = this.readiness;
    if (deaf[index] === 0) this.notice(index);
    for (let i = 0; i < offsets.length; i++) {
      const neighbor = index + (offsets[i] as number);
      if (deaf[neighbor] === 0) this.notice(neighbor);
    }
  }

  /** Call after a cell is painted over: it may have been deaf for good. */
  repainted(index: number): void {
    this.notice(index);
    this.changed(index);
  }

  private notice(index: number): void {
    this.deaf[index] = 1;
    this.stale.push(index);
  }

  private judge(index: number): void {
    const { readiness, land } = this;
    // A cell painted twice is listed twice, and must not grow twice.
    if (this.deaf[index] === 0 || !readiness.hasRoom(index)) return;
    this.deaf[index] = 0;
    const ready = readiness.isReady(index);
    if (land.codes[index] === CODE.residential) {
      if (ready) this.growers.push(index);
    } else if (ready) {
      const rank = land.rules.rank(
        land.people[index] as number,
        readiness.peopleAround,
        readiness.mostAround,
      );
      this.moveInLine(index, rank + 1);
    } else this.moveInLine(index, 0);
  }

  private moveInLine(index: number, to: number): void {
    const from = this.ranks[index] as number;
    if (from === to) return;
    const line = this.land.codes[index] === CODE.commercial ? this.lines.commercial : this.lines.industrial;
    const place = this.land.rules.tieOrder.placeOf(index, this.columns, this.rows);
    if (from > 0) line.leave(from - 1, place);
    if (to > 0) line.join(to - 1, place);
    this.ranks[index] = to;
  }
}
