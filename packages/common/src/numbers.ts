export const MEGABYTE = 1024 * 1024;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** 1234567 as "1,234,567". `toLocaleString` costs milliseconds at its first call. */
export function grouped(value: number | bigint): string {
  return String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function signed(value: number): string {
  return value > 0 ? `+${grouped(value)}` : grouped(value);
}
