// The sheet that takes report.html's decisions to `grade --adjust`.

/** An apostrophe keeps a spreadsheet from taking text for a formula. */
function csvCell(value: string): string {
  const isFormula = /^\s*[=+\-@]|^[\t\r]/.test(value) && !/^-[\d.]+$/.test(value);
  const text = isFormula ? `'${value}` : value;
  return /[",;\t\r\n]|^\s/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function downloadSheet(rows: readonly (readonly string[])[]): void {
  const text = rows.map((row) => `${row.map(csvCell).join(",")}\r\n`).join("");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([`\ufeff${text}`], { type: "text/csv" }));
  link.download = "adjustments.csv";
  link.click();
}
