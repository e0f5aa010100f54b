export function classPage(_: unknown, __: (submission: never) => unknown): string {
  return "";
}
