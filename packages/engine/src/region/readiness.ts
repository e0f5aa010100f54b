import { type Land, strideOf } from "./land.ts";
import { CELLS, ZONES, zoneOf } from "./settings.ts";

/** Judges one zone at a time. The rules are put into tables once, since this runs millions of times. */
export class Readiness {
  readonly offsets: Int32Array;
  /** The most people that can live around a cell. */
  readonly mostAround: number;
  /** Of the zone last judged: its neighbors with enough people, and all the people around it. */
  qualified = 0;
  peopleAround = 0;

  private readonly codes: Uint8Array;
  private readonly people: Uint8Array;
  private readonly needs: (readonly number[])[];
  /** By code, a bit for each code whose people count. */
  private readonly counted: Uint8Array;
  private readonly powerSources: number;

  constructor(land: Land) {
    const { rules } = land;
    const { zones } = rules.settings;
    const bitsWhere = (test: (code: number) => boolean): number =>
      CELLS.reduce((bits, _, code) => (test(code) ? bits | (1 << code) : bits), 0);
    this.codes = land.codes;
    this.people = land.people;
    this.offsets = Int32Array.from(rules.neighbors, ({ x, y }) => y * strideOf(land) + x);
    this.mostAround = this.offsets.length * Math.max(...ZONES.map((zone) => zones[zone].needs.length));
    this.needs = CELLS.map((_, code) => {
      const zone = zoneOf(code);
      return zone ? zones[zone].needs : [];
    });
    this.counted = Uint8Array.from(CELLS, (_, code) => bitsWhere((other) => rules.counts(code, other)));
    this.powerSources = bitsWhere(rules.givesPower);
  }

  /** Whether this is a zone with room for more people. */
  hasRoom(index: number): boolean {
    return (this.people[index] as number) < (this.needs[this.codes[index] as number] as number[]).length;
  }

  isPowered(index: number): boolean {
    const { codes, offsets, powerSources } = this;
    for (let i = 0; i < offsets.length; i++) {
      if ((powerSources >> (codes[index + (offsets[i] as number)] as number)) & 1) return true;
    }
    return false;
  }

  /** The cell must have room. */
  isReady(index: number): boolean {
    const { codes, people, offsets } = this;
    const code = codes[index] as number;
    const population = people[index] as number;
    const counted = this.counted[code] as number;
    const tooFew = population > 1 ? population - 1 : 0;
    let qualified = 0;
    let around = 0;
    let kinds = 0;
    // Free of branches, which the processor could not predict on a mixed map.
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
    if (population === 0 && (kinds & this.powerSources) !== 0) return true;
    return qualified >= ((this.needs[code] as number[])[population] as number);
  }
}
