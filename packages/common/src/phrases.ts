import { grouped } from "./numbers.ts";

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${Math.abs(count) === 1 ? one : many}`;
}

/** "a, b or c". */
export function listed(items: readonly string[], joiner: "and" | "or"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

export function timeAgo(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  return `${minutes < 1440 ? counted(Math.floor(minutes / 60), "hour") : counted(Math.floor(minutes / 1440), "day")} ago`;
}

/** "Town", or else "Town 2", and so on. */
export function unusedName(base: string, taken: readonly string[]): string {
  let name = base;
  for (let count = 2; taken.includes(name); count++) name = `${base} ${count}`;
  return name;
}
