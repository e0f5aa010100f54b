import { type Land, strideOf } from "./land.ts";
import { CELLS, MAX_POPULATION, ZONES, zoneOf } from "./settings.ts";

/** Works out whether a cell is ready to grow. The rules are turned into tables first, since this runs millions of times. */
export class Readiness {
  readonly offsets: Int32Array;
  /** By code, a bit for each code whose people count. */
  readonly counted: Uint8Array;
  /** By code and then population, the neighbors needed, or -1 where there is no room to grow. */
  readonly needs: Int8Array;
  /** The most people that can live around a cell. */
  readonly mostAround: number;
  /**
   * `lacking` sets these three for its cell: the neighbors with enough people, the people around it, and whether
   * it has power.
   */
  qualified = 0;
  peopleAround = 0;
  powered = false;

  private readonly powerSources: number;

  constructor(private readonly land: Land) {
    const { rules } = land;
    const { zones } = rules.settings;
    const bitsWhere = (test: (code: number) => boolean): number =>
      CELLS.reduce((bits, _, code) => (test(code) ? bits | (1 << code) : bits), 0);
    this.offsets = Int32Array.from(rules.neighbors, ({ x, y }) => y * strideOf(land) + x);
    this.counted = Uint8Array.from(CELLS, (_, code) => bitsWhere((other) => rules.counts(code, other)));
    this.needs = new Int8Array(CELLS.length * (MAX_POPULATION + 1)).fill(-1);
    for (const code of CELLS.keys()) {
      const zone = zoneOf(code);
      if (zone) this.needs.set(zones[zone].needs, code * (MAX_POPULATION + 1));
    }
    this.mostAround = this.offsets.length * Math.max(...ZONES.map((zone) => zones[zone].needs.length));
    this.powerSources = bitsWhere(rules.givesPower);
  }

  /** The neighbors that a cell needs to grow, or -1 if it is full or no zone. */
  needed(index: number): number {
    const { codes, people } = this.land;
    return this.needs[(codes[index] as number) * (MAX_POPULATION + 1) + (people[index] as number)] as number;
  }

  /** How many more qualified neighbors a zone with room needs. At 0 it is ready. */
  lacking(index: number): number {
    const { codes, people } = this.land;
    const { offsets } = this;
    const population = people[index] as number;
    const counted = this.counted[codes[index] as number] as number;
    const tooFew = Math.max(population, 1) - 1;
    let qualified = 0;
    let around = 0;
    let kinds = 0;
    // This loop has no branches, because the processor would mispredict them on a mixed map.
    for (let i = 0; i < offsets.length; i++) {
      const neighbor = index + (offsets[i] as number);
      const kind = codes[neighbor] as number;
      const there = (people[neighbor] as number) & -((counted >> kind) & 1);
      kinds |= 1 << kind;
      around += there;
      qualified += (tooFew - there) >>> 31;
    }
    this.qualified = qualified;
    this.peopleAround = around;
    this.powered = (kinds & this.powerSources) !== 0;
    return population === 0 && this.powered ? 0 : Math.max(0, this.needed(index) - qualified);
  }
}
