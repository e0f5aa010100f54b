/** Compares two lists by the first item in which they differ, as a comparator for `sort`. False is less than true. */
export function compareLists(
  one: readonly (number | boolean)[],
  other: readonly (number | boolean)[],
): number {
  return one.map((value, i) => Number(value) - Number(other[i])).find((gap) => gap !== 0) ?? 0;
}
