/** A growable list of cell indexes. Its array is reused between steps, to avoid allocation. */
export class CellList {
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
