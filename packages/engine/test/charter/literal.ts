// Charter's growth and score as its rules word them, with no thought for speed.
import { LiteralRegion } from "../region/literal.ts";

export class LiteralCharter extends LiteralRegion {
  held = [];

  take(id) {
    this.held.push(id);
    if (id === "terraces") this.needs.R = [1, 2, 3, 4, 6];
    if (id === "clean-air") this.needs.I = [1, 2, 3, 4];
    if (id === "malls") this.needs.C = [1, 2, 3, 4];
    if (id === "automation") this.staff = 0;
  }

  sides(cell) {
    return this.around(cell).filter(({ x, y }) => x === cell.x || y === cell.y);
  }

  isSquare(cell) {
    return cell.kind === "." && this.sides(cell).filter(({ kind }) => "RIC".includes(kind)).length === 4;
  }

  factors(cell) {
    const onSide = (kind) => this.sides(cell).some((other) => other.kind === kind);
    const around = (kind) => this.around(cell).filter((other) => other.kind === kind).length;
    const own = {
      R: {
        "sea-view": onSide("~") && 4,
        gardens: around("&") && 3,
        penthouses: cell.people >= 4 && 4,
        "local-shops": onSide("C") && 3,
      },
      I: { quarries: around("X") && 3, "industrial-park": !around("R") && 3, docks: onSide("~") && 3 },
      C: {
        boardwalk: onSide("~") && 3,
        "corner-shops": !around("C") && 2,
        "high-street": around("R") >= 5 && 3,
      },
    };
    return {
      ...own[cell.kind],
      squares: this.sides(cell).some((other) => this.isSquare(other)) && 2,
      "bright-lights": onSide("T") && 2,
    };
  }

  score() {
    const pollution = this.held.includes("clean-air") ? [] : this.pollution();
    return this.cells.reduce((sum, cell, i) => {
      const base = {
        R: Math.max(0, cell.people - (pollution[i] ?? 0)),
        I: 3 * cell.people,
        C: 5 * cell.people,
      }[cell.kind];
      if (!base) return sum;
      const factors = this.factors(cell);
      return sum + this.held.reduce((points, id) => points * (factors[id] || 1), base);
    }, 0);
  }
}
