// Region as a student would write it: literal, slow, and sharing no code with the engine or the grader.

import { type RegionSettings, ZONES, type Zone } from "@simplecity/engine/region/settings";
import type { HasFault } from "./faults.ts";

export interface Lot {
  x: number;
  y: number;
  letter: string;
  zone: Zone | undefined;
  people: number;
  pollution: number;
}

export function sum(lots: readonly Lot[], value: (lot: Lot) => number): number {
  return lots.reduce((total, lot) => total + value(lot), 0);
}

export class Town {
  readonly rows: Lot[][];
  readonly lots: Lot[];
  readonly width: number;
  readonly height: number;
  workers = 0;
  goods = 0;
  private readonly neighbors = new Map<Lot, Lot[]>();

  constructor(
    csv: string,
    readonly settings: RegionSettings,
    private readonly has: HasFault,
  ) {
    const lines = csv.split(/\r?\n/).filter((line) => line !== "");
    this.rows = lines.map((line, y) =>
      line
        .replace(/,$/, "")
        .split(",")
        .map((field, x) => {
          const letter = field.trim() || " ";
          const zone = ZONES.find((name) => settings.zones[name].letter === letter);
          return { x, y, letter, zone, people: 0, pollution: 0 };
        }),
    );
    this.lots = this.rows.flat();
    this.height = this.rows.length;
    this.width = this.rows[0]?.length ?? 0;
  }

  population(zone: Zone): number {
    return sum(this.lots, (lot) => (lot.zone === zone ? lot.people : 0));
  }

  around(lot: Lot): Lot[] {
    if (!this.neighbors.has(lot)) this.neighbors.set(lot, this.findAround(lot));
    return this.neighbors.get(lot) as Lot[];
  }

  private findAround({ x, y }: Lot): Lot[] {
    const found: Lot[] = [];
    for (const dy of [-1, 0, 1]) {
      for (const dx of [-1, 0, 1]) {
        if (dx === 0 && dy === 0) continue;
        if (dx !== 0 && dy !== 0 && this.has("four-neighbors")) continue;
        if (y + dy === 0 && this.has("top-row-is-no-neighbor")) continue;
        const other = this.has("edges-wrap")
          ? this.rows[(y + dy + this.height) % this.height]?.[(x + dx + this.width) % this.width]
          : this.rows[y + dy]?.[x + dx];
        if (other) found.push(other);
      }
    }
    return found;
  }

  private isPowered(lot: Lot): boolean {
    const { has } = this;
    return this.around(lot).some(({ letter, x, y }) => {
      if (has("no-diagonal-power") && x !== lot.x && y !== lot.y) return false;
      if (letter === "-") return has("roads-power-homes") && lot.zone === "residential";
      if (letter !== "#") return letter === "T";
      return (
        !has("crossings-give-no-power") && !(has("crossings-miss-industry") && lot.zone === "industrial")
      );
    });
  }

  /** Undefined at the zone's maximum. */
  private need(zone: Zone, people: number): number | undefined {
    const { has } = this;
    const { needs } = this.settings.zones[zone];
    const need = needs[people];
    if (need === undefined) {
      return zone === "industrial" && has("industry-has-no-maximum") && people < 9 ? needs.at(-1) : undefined;
    }
    if (zone === "residential") {
      if (has("homes-stop-one-short") && people === needs.length - 1) return undefined;
      if (has("homes-need-one-fewer-at-2") && people === 2) return need - 1;
    }
    if (zone === "industrial" && has("industry-needs-one-more-at-1") && people === 1) return need + 1;
    if (zone === "commercial" && has(people === 0 ? "shops-start-only-by-power" : "shops-stop-at-1"))
      return undefined;
    return need;
  }

  private isReady(lot: Lot, zone: Zone): boolean {
    const { has } = this;
    if (lot.zone !== zone || (zone === "commercial" && has("shops-never-grow"))) return false;
    if (lot.people === 0 && this.isPowered(lot)) return true;
    const need = this.need(zone, lot.people);
    const countsAny = zone === "residential" && has("homes-count-any-populated-neighbor");
    const least = countsAny ? 1 : Math.max(lot.people, 1);
    const counted = has("a-cell-counts-itself") ? [lot, ...this.around(lot)] : this.around(lot);
    return need !== undefined && counted.filter((other) => other.people >= least).length >= need;
  }

  private queue(zone: Zone): Lot[] {
    const { has } = this;
    const ready = this.lots.filter((lot) => this.isReady(lot, zone));
    if (has("reading-order")) return ready;
    const crowd = (lot: Lot): number =>
      has("ties-ignore-neighbors") ? 0 : sum(this.around(lot), (other) => other.people);
    return ready.sort(
      (a, b) =>
        (has("smaller-population-first") ? a.people - b.people : b.people - a.people) ||
        crowd(b) - crowd(a) ||
        (has("ties-by-column") ? a.x - b.x || a.y - b.y : a.y - b.y || a.x - b.x),
    );
  }

  /** Returns how many homes grew. */
  private growHomes(): number {
    const isReady = (lot: Lot): boolean => this.isReady(lot, "residential");
    const inPlace = this.has("homes-grow-in-place");
    let grown = 0;
    for (const lot of inPlace ? this.lots : this.lots.filter(isReady)) {
      if (inPlace && !isReady(lot)) continue;
      lot.people++;
      grown++;
      if (this.has("one-home-a-step")) break;
    }
    return grown;
  }

  private growShops(queue: Lot[]): void {
    const { workers, goods } = this.settings.zones.commercial;
    for (const lot of queue) {
      if (this.workers < workers || (this.goods < goods && !this.has("shops-ignore-goods"))) return;
      lot.people++;
      this.workers -= workers;
      if (!this.has("goods-are-never-used-up")) this.goods -= goods;
    }
  }

  /** Returns how many cells grew. */
  private growIndustry(queue: Lot[]): number {
    const { has } = this;
    const takes = this.settings.zones.industrial.workers - (has("industry-takes-one-worker-fewer") ? 1 : 0);
    const needs = takes + (has("industry-needs-a-spare-worker") ? 1 : 0);
    let grown = 0;
    for (const lot of queue) {
      if (this.workers < needs && !has("industry-ignores-workers")) break;
      lot.people++;
      this.workers -= takes;
      grown++;
    }
    return grown;
  }

  private pollute(): void {
    const { has } = this;
    const sources = this.lots.filter((lot) => lot.zone === "industrial" && lot.people > 0);
    const staysPut = has("pollution-does-not-spread");
    const skipsLeft = has("pollution-does-not-spread-left");
    const isDiamond = has("pollution-is-a-diamond");
    for (const lot of this.lots) {
      const amounts = sources.map((source) => {
        const dx = Math.abs(source.x - lot.x);
        const dy = Math.abs(source.y - lot.y);
        if (staysPut && source !== lot) return 0;
        if (skipsLeft && lot.x < source.x) return 0;
        return Math.max(0, source.people - (isDiamond ? dx + dy : Math.max(dx, dy)));
      });
      const now = has("pollution-adds-up") ? amounts.reduce((a, b) => a + b, 0) : Math.max(0, ...amounts);
      lot.pollution = now + (has("pollution-piles-up-each-step") ? lot.pollution : 0);
    }
  }

  /** Returns whether anything grew. */
  step(): boolean {
    const { has } = this;
    const before = sum(this.lots, (lot) => lot.people);
    const shops = this.queue("commercial");
    const industry = this.queue("industrial");
    const born = this.growHomes();
    if (has("new-workers-work-at-once")) this.workers += born;
    if (!has("industry-first")) this.growShops(shops);
    const made = this.growIndustry(industry);
    if (has("industry-first")) this.growShops(shops);
    if (!has("new-workers-work-at-once")) this.workers += born;
    this.goods += made * (has("industry-makes-two-goods") ? 2 : 1);
    const grew = sum(this.lots, (lot) => lot.people) > before;
    if (grew) this.pollute();
    return grew;
  }
}
