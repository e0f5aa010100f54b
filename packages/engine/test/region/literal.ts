// The region rules as the assignment words them, with no thought for speed.
export class LiteralRegion {
  powerLines = "T#";
  staff = 2;
  goodsNeeded = 1;
  zoneOrder = "RCI";

  constructor(rows, needs = { R: [1, 2, 4, 6, 8], I: [1, 2, 4], C: [1, 2] }) {
    this.cells = rows.flatMap((row, y) => [...row].map((kind, x) => ({ kind, x, y, people: 0 })));
    this.needs = needs;
  }

  distance(a, b) {
    return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  }

  around(cell) {
    return this.cells.filter((other) => this.distance(cell, other) === 1);
  }

  counted(cell) {
    return this.around(cell);
  }

  total(kind) {
    return this.cells.reduce((sum, cell) => sum + (cell.kind === kind ? cell.people : 0), 0);
  }

  isReady(cell) {
    const needed = this.needs[cell.kind]?.[cell.people];
    if (needed === undefined) return false;
    if (cell.people === 0 && this.around(cell).some(({ kind }) => this.powerLines.includes(kind)))
      return true;
    return this.counted(cell).filter(({ people }) => people >= Math.max(cell.people, 1)).length >= needed;
  }

  crowd(cell) {
    return this.counted(cell).reduce((sum, { people }) => sum + people, 0);
  }

  byPopulation(a, b) {
    return b.people - a.people;
  }

  byPlace(a, b) {
    return a.y - b.y || a.x - b.x;
  }

  step() {
    const { staff } = this;
    let workers = this.total("R") - staff * this.total("I") - this.total("C");
    let goods = this.total("I") - this.total("C");
    const ready = this.cells
      .filter((cell) => this.isReady(cell))
      .map((cell) => ({ ...cell, cell, crowd: this.crowd(cell) }));
    ready.sort(
      (a, b) =>
        this.zoneOrder.indexOf(a.kind) - this.zoneOrder.indexOf(b.kind) ||
        this.byPopulation(a, b) ||
        b.crowd - a.crowd ||
        this.byPlace(a, b),
    );
    const growing = ready.filter(({ kind }) => {
      if (kind === "R") return true;
      if (kind === "I" ? workers < staff : workers < 1 || goods < this.goodsNeeded) return false;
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

  combined(doses) {
    return Math.max(0, ...doses);
  }

  pollution() {
    const sources = this.cells.filter(({ kind }) => kind === "I");
    return this.cells.map((cell) => {
      const doses = sources.map((source) => Math.max(0, source.people - this.distance(source, cell)));
      return this.combined(doses);
    });
  }
}
