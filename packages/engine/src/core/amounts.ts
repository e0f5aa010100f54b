import { grouped } from "@simplecity/common/numbers";

export function dollars(amount: number): string {
  return amount < 0 ? `-$${grouped(-amount)}` : `$${grouped(amount)}`;
}

/** A stat's value as players read it. */
export function amountText(value: number, unit?: "$" | "%"): string {
  return unit === "$" ? dollars(value) : grouped(value) + (unit ?? "");
}

export function changeText(change: number, unit?: "$" | "%"): string {
  return (change > 0 ? "+" : "") + amountText(change, unit);
}
