// The classic rules as the assignment words them, with no thought for speed.
export const COSTS = [0, 50, 500, 50, 400, 50, 300];

export class LiteralCity {
  constructor(size, budget, turn, cells) {
    Object.assign(this, { size, budget, turn, cells: cells.map((cell) => ({ ...cell })) });
  }

  /** In save-file order. */
  each(codes) {
    return this.cells.filter(({ code }) => codes.includes(code)).sort((a, b) => a.x - b.x || a.y - b.y);
  }

  at(x, y) {
    return this.cells.find((cell) => cell.x === x && cell.y === y);
  }

  steps() {
    return [
      [-1, 0],
      [0, -1],
      [0, 1],
      [1, 0],
    ];
  }

  neighbor(x, y) {
    return this.at(x, y);
  }

  beside({ x, y }, codes) {
    return this.steps()
      .map(([dx, dy]) => this.neighbor(x + dx, y + dy))
      .filter((cell) => cell && codes.includes(cell.code));
  }

  sum(cells, figure) {
    return cells.reduce((total, cell) => total + figure(cell), 0);
  }

  population() {
    return this.sum(this.each([5, 6]), (home) => home.people);
  }

  capacity(home) {
    return (home.code === 5 ? 50 : 250) * (1 + this.beside(home, [5, 6]).length);
  }

  sharers(cell) {
    return 1 + this.beside(cell, [1, 2]).length;
  }

  rate() {
    const added = (cell) => Math.trunc((cell.code === 1 ? 60 : 360) / this.sharers(cell));
    return this.sum(this.each([1, 2]), added) - this.population();
  }

  revenue() {
    const near = (mine) => this.sum(this.beside(mine, [5, 6]), (home) => home.people);
    return this.sum(this.each([3, 4]), (mine) => (mine.code - 2) * (this.population() + near(mine)));
  }

  appeal(home) {
    return this.beside(home, [1, 2]).length - this.beside(home, [4]).length;
  }

  arrivals(home) {
    return Math.trunc((this.rate() * this.appeal(home)) / 10);
  }

  growth(home) {
    return Math.min(this.arrivals(home), this.capacity(home) - home.people) + 0;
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

  settle(home, growth) {
    home.people = Math.max(0, Math.min(home.people + growth, this.capacity(home)));
  }

  grow() {
    const homes = this.each([5, 6]);
    const growths = homes.map((home) => this.growth(home));
    for (const [i, home] of homes.entries()) this.settle(home, growths[i]);
  }

  playTurn() {
    this.turn++;
    this.budget += this.revenue();
    this.grow();
  }

  build(code, x, y) {
    if (this.at(x, y)?.code !== 0 || this.budget < COSTS[code]) return false;
    this.budget -= COSTS[code];
    Object.assign(this.at(x, y), { code, people: 0 });
    return true;
  }

  demolish(x, y) {
    if (!this.at(x, y)?.code) return false;
    Object.assign(this.at(x, y), { code: 0, people: 0 });
    return true;
  }
}
