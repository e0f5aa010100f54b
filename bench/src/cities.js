// The cities that the benchmarks work on.
/** A classic save file with every cell built on. */
export function fullClassicCity(size) {
  const cells = Array.from({ length: size * size }, (_, i) => {
    const code = [5, 1, 6, 3, 5, 2, 6, 4, 5][(i * 7 + Math.floor(i / size)) % 9] ?? 5;
    return code >= 5 ? `${code} ${i % 50}` : code;
  });
  return `${[size, 100000, 1, ...cells].join("\n")}\n`;
}
function layout(side, cell) {
  const range = Array.from({ length: side }, (_, i) => i);
  return `${range.map((y) => range.map((x) => cell(x, y)).join(",")).join("\n")}\n`;
}
/** Blocks of each zone between roads, powered at every crossing. */
export function mixedBlocks(side) {
  return layout(side, (x, y) => {
    if (x % 8 === 0 || y % 8 === 0) return x % 8 === y % 8 ? "#" : "-";
    return "RRIRCRIR".charAt(((x >> 3) * 3 + (y >> 3) * 5) % 8);
  });
}
/** One power line, and far more industry than the homes scattered in it can staff. */
export function spreadingRegion(side) {
  return layout(side, (x, y) => {
    if (x === 0 && y === 0) return "T";
    return x % 8 < 3 || y % 8 < 2 ? "R" : "I";
  });
}
