// The region rules as the assignment words them, with no thought for speed. `wrong` names mistakes.
export class LiteralRegion {
  constructor(rows, wrong = [], needs = { R: [1, 2, 4, 6, 8], I: [1, 2, 4], C: [1, 2] }) {
    this.cells = rows.flatMap((row, y) => [...row].map((kind, x) => ({ kind, x, y, people: 0 })));
    this.has = (mistake) => wrong.includes(mistake);
    this.needs = needs;
  }

  distance(a, b) {
    return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  }

  around(cell) {
    const touching = this.cells.filter((other) => this.distance(cell, other) === 1);
    return this.has("four-neighbors")
      ? touching.filter(({ x, y }) => x === cell.x || y === cell.y)
      : touching;
  }

  counted(cell) {
    return this.around(cell).filter(({ kind }) => !this.has("same-zone-neighbors") || kind === cell.kind);
  }

  total(kind) {
    return this.cells.reduce((sum, cell) => sum + (cell.kind === kind ? cell.people : 0), 0);
  }

  isReady(cell) {
    const needed = this.needs[cell.kind]?.[cell.people];
    if (needed === undefined) return false;
    const sources = `T${this.has("no-power-over-roads") ? "" : "#"}${this.has("plants-give-power") ? "P" : ""}`;
    if (cell.people === 0 && this.around(cell).some(({ kind }) => sources.includes(kind))) return true;
    return this.counted(cell).filter(({ people }) => people >= Math.max(cell.people, 1)).length >= needed;
  }

  step() {
    const staff = this.has("one-worker-industry") ? 1 : 2;
    let workers = this.total("R") - staff * this.total("I") - this.total("C");
    let goods = this.total("I") - this.total("C");
    const near = (cell) =>
      this.has("ties-ignore-neighbors") ? 0 : this.counted(cell).reduce((sum, { people }) => sum + people, 0);
    const zones = this.has("industry-first") ? "RIC" : "RCI";
    const tie = (a, b) => (this.has("columns-before-rows") ? a.x - b.x || a.y - b.y : a.y - b.y || a.x - b.x);
    const ready = this.cells
      .filter((cell) => this.isReady(cell))
      .map((cell) => ({ ...cell, cell, near: near(cell) }));
    ready.sort(
      (a, b) =>
        zones.indexOf(a.kind) - zones.indexOf(b.kind) ||
        (b.people - a.people) * (this.has("smaller-population-first") ? -1 : 1) ||
        b.near - a.near ||
        tie(a, b),
    );
    const growing = ready.filter(({ kind }) => {
      if (kind === "R") return true;
      if (kind === "I" ? workers < staff : workers < 1 || (goods < 1 && !this.has("commerce-needs-no-goods")))
        return false;
      workers -= kind === "I" ? staff : 1;
      goods -= kind === "I" ? 0 : 1;
      return true;
    });
    for (const { cell } of growing) cell.people++;
    return growing.length > 0;
  }

  paint(kind, { x, y, width, height }) {
    for (const cell of this.cells) {
      const inside = cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height;
      if (inside && cell.kind !== kind) Object.assign(cell, { kind, people: 0 });
    }
  }

  pollution() {
    const sources = this.cells.filter(({ kind }) => kind === "I");
    return this.cells.map((cell) => {
      const doses = sources.map((source) => Math.max(0, source.people - this.distance(source, cell)));
      return this.has("pollution-adds-up") ? doses.reduce((a, b) => a + b, 0) : Math.max(0, ...doses);
    });
  }
}
