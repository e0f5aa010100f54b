// Each playable mistake again, as a change to the engine's slow, literal games.
import { COSTS, LiteralCity } from "../../engine/test/classic/literal.ts";
import { LiteralRegion } from "../../engine/test/region/literal.ts";

export const WRONG_CITIES = {
  "diagonal-neighbors": class extends LiteralCity {
    steps() {
      return [...super.steps(), [-1, -1], [-1, 1], [1, -1], [1, 1]];
    }
  },
  "wrapping-edges": class extends LiteralCity {
    neighbor(x, y) {
      return this.at((x + this.size) % this.size, (y + this.size) % this.size);
    }
  },
  "capacity-ignores-neighbors": class extends LiteralCity {
    capacity(home) {
      return home.code === 5 ? 50 : 250;
    }
  },
  "health-not-shared": class extends LiteralCity {
    sharers() {
      return 1;
    }
  },
  "gold-mines-ignored": class extends LiteralCity {
    appeal(home) {
      return this.beside(home, [1, 2]).length;
    }
  },
  "gold-mines-attract": class extends LiteralCity {
    appeal(home) {
      return this.beside(home, [1, 2, 4]).length;
    }
  },
  "floor-division": class extends LiteralCity {
    arrivals(home) {
      return Math.floor((this.rate() * this.appeal(home)) / 10);
    }
  },
  "growth-rounded-to-nearest": class extends LiteralCity {
    arrivals(home) {
      const exact = (this.rate() * this.appeal(home)) / 10;
      return Math.sign(exact) * Math.round(Math.abs(exact));
    }
  },
  "divide-before-multiply": class extends LiteralCity {
    arrivals(home) {
      return Math.trunc(this.rate() / 10) * this.appeal(home);
    }
  },
  "homes-never-shrink": class extends LiteralCity {
    arrivals(home) {
      return Math.max(0, super.arrivals(home));
    }
  },
  "no-capacity-cap": class extends LiteralCity {
    growth(home) {
      return this.arrivals(home) + 0;
    }
    settle(home, growth) {
      home.people = Math.max(0, home.people + growth);
    }
  },
  "no-population-floor": class extends LiteralCity {
    settle(home, growth) {
      home.people = Math.min(home.people + growth, this.capacity(home));
    }
  },
  "growth-not-batched": class extends LiteralCity {
    grow() {
      for (const home of this.each([5, 6])) this.settle(home, this.growth(home));
    }
  },
  "growth-before-revenue": class extends LiteralCity {
    playTurn() {
      this.turn++;
      this.grow();
      this.budget += this.revenue();
    }
  },
  "exact-budget-refused": class extends LiteralCity {
    build(code, x, y) {
      return this.budget > COSTS[code] && super.build(code, x, y);
    }
  },
  "demolish-refunds": class extends LiteralCity {
    demolish(x, y) {
      this.budget += COSTS[this.at(x, y)?.code ?? 0];
      return super.demolish(x, y);
    }
  },
};

export const WRONG_REGIONS = {
  "four-neighbors": class extends LiteralRegion {
    around(cell) {
      return super.around(cell).filter(({ x, y }) => x === cell.x || y === cell.y);
    }
  },
  "same-zone-neighbors": class extends LiteralRegion {
    counted(cell) {
      return this.around(cell).filter(({ kind }) => kind === cell.kind);
    }
  },
  "no-power-over-roads": class extends LiteralRegion {
    powerLines = "T";
  },
  "plants-give-power": class extends LiteralRegion {
    powerLines = "T#P";
  },
  "one-worker-industry": class extends LiteralRegion {
    staff = 1;
  },
  "commerce-needs-no-goods": class extends LiteralRegion {
    goodsNeeded = Number.NEGATIVE_INFINITY;
  },
  "industry-first": class extends LiteralRegion {
    zoneOrder = "RIC";
  },
  "ties-ignore-neighbors": class extends LiteralRegion {
    crowd() {
      return 0;
    }
  },
  "smaller-population-first": class extends LiteralRegion {
    byPopulation(a, b) {
      return a.people - b.people;
    }
  },
  "columns-before-rows": class extends LiteralRegion {
    byPlace(a, b) {
      return a.x - b.x || a.y - b.y;
    }
  },
  "pollution-adds-up": class extends LiteralRegion {
    combined(doses) {
      return doses.reduce((a, b) => a + b, 0);
    }
  },
};
