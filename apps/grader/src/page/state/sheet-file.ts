// The sheet that takes report.html's decisions to `grade --adjust`.
import { csvText } from "../../sheets/csv-text.ts";

export function downloadSheet(rows: readonly (readonly string[])[]): void {
  // A negative number is written as a number, so that it gets no apostrophe.
  const text = csvText(
    rows.map((row) => row.map((cell) => (cell === String(Number(cell)) ? Number(cell) : cell))),
  );
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([`\ufeff${text}`], { type: "text/csv" }));
  link.download = "adjustments.csv";
  link.click();
}
