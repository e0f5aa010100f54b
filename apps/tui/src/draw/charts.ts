const BLOCKS = "▁▂▃▄▅▆▇█";

/** Rows of blocks, top first, with a column for each value. */
export function chart(values: readonly number[], height: number): string[] {
  const low = Math.min(0, ...values);
  const high = Math.max(...values);
  const eighths = values.map(
    (value) => 1 + Math.round(((value - low) / (high - low || 1)) * (height * 8 - 1)),
  );
  return Array.from({ length: height }, (_, y) =>
    eighths.map((level) => BLOCKS[Math.min(7, level - (height - 1 - y) * 8 - 1)] ?? " ").join(""),
  );
}

/** A one-row chart, scaled from the least value to the greatest. It stops short of full height, so that stacked ones do not touch. */
export function sparkline(values: readonly number[]): string {
  const low = Math.min(...values);
  const high = Math.max(...values);
  return values.map((value) => BLOCKS[Math.round(((value - low) / (high - low || 1)) * 5)]).join("");
}
