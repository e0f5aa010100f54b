// The classic rules as the assignment words them, with no thought for speed. `wrong` names mistakes.
const COSTS = [0, 50, 500, 50, 400, 50, 300];

export class LiteralCity {
  constructor(size, budget, turn, cells, wrong = []) {
    Object.assign(this, { size, budget, turn, cells: cells.map((cell) => ({ ...cell })) });
    this.has = (mistake) => wrong.includes(mistake);
  }

  /** In save-file order. */
  each(codes) {
    return this.cells.filter(({ code }) => codes.includes(code)).sort((a, b) => a.x - b.x || a.y - b.y);
  }

  at(x, y) {
    return this.cells.find((cell) => cell.x === x && cell.y === y);
  }

  beside({ x, y }, codes) {
    const found = [];
    for (const dx of [-1, 0, 1]) {
      for (const dy of [-1, 0, 1]) {
        if ((dx === 0 && dy === 0) || (dx !== 0 && dy !== 0 && !this.has("diagonal-neighbors"))) continue;
        const wrap = (value) => (this.has("wrapping-edges") ? (value + this.size) % this.size : value);
        const cell = this.at(wrap(x + dx), wrap(y + dy));
        if (cell && codes.includes(cell.code)) found.push(cell);
      }
    }
    return found;
  }

  sum(cells, figure) {
    return cells.reduce((total, cell) => total + figure(cell), 0);
  }

  population() {
    return this.sum(this.each([5, 6]), (home) => home.people);
  }

  capacity(home) {
    return (
      (home.code === 5 ? 50 : 250) *
      (1 + (this.has("capacity-ignores-neighbors") ? 0 : this.beside(home, [5, 6]).length))
    );
  }

  rate() {
    const sharing = (cell) => (this.has("health-not-shared") ? 1 : 1 + this.beside(cell, [1, 2]).length);
    const added = (cell) => Math.trunc((cell.code === 1 ? 60 : 360) / sharing(cell));
    return this.sum(this.each([1, 2]), added) - this.population();
  }

  revenue() {
    const near = (mine) => this.sum(this.beside(mine, [5, 6]), (home) => home.people);
    return this.sum(this.each([3, 4]), (mine) => (mine.code - 2) * (this.population() + near(mine)));
  }

  growth(home) {
    const mines = this.has("gold-mines-ignored") ? 0 : this.beside(home, [4]).length;
    const net = this.beside(home, [1, 2]).length + (this.has("gold-mines-attract") ? mines : -mines);
    const nearest = (value) => Math.sign(value) * Math.round(Math.abs(value));
    const round = this.has("floor-division")
      ? Math.floor
      : this.has("growth-rounded-to-nearest")
        ? nearest
        : Math.trunc;
    let raw = this.has("divide-before-multiply")
      ? round(this.rate() / 10) * net
      : round((this.rate() * net) / 10);
    if (this.has("homes-never-shrink")) raw = Math.max(0, raw);
    return (this.has("no-capacity-cap") ? raw : Math.min(raw, this.capacity(home) - home.people)) + 0;
  }

  status() {
    const homes = this.each([5, 6]);
    return {
      revenue: this.revenue(),
      capacity: this.sum(homes, (home) => this.capacity(home)),
      population: this.population(),
      change: this.sum(homes, (home) => this.growth(home)),
      rate: this.rate(),
    };
  }

  playTurn() {
    this.turn++;
    if (!this.has("growth-before-revenue")) this.budget += this.revenue();
    const homes = this.each([5, 6]);
    const growths = homes.map((home) => this.growth(home));
    for (const [i, home] of homes.entries()) {
      home.people += this.has("growth-not-batched") ? this.growth(home) : growths[i];
      if (!this.has("no-capacity-cap")) home.people = Math.min(home.people, this.capacity(home));
      if (!this.has("no-population-floor")) home.people = Math.max(home.people, 0);
    }
    if (this.has("growth-before-revenue")) this.budget += this.revenue();
  }

  build(code, x, y) {
    const short = this.has("exact-budget-refused") ? this.budget <= COSTS[code] : this.budget < COSTS[code];
    if (this.at(x, y)?.code !== 0 || short) return false;
    this.budget -= COSTS[code];
    Object.assign(this.at(x, y), { code, people: 0 });
    return true;
  }

  demolish(x, y) {
    if (!this.at(x, y)?.code) return false;
    if (this.has("demolish-refunds")) this.budget += COSTS[this.at(x, y).code];
    Object.assign(this.at(x, y), { code: 0, people: 0 });
    return true;
  }
}
