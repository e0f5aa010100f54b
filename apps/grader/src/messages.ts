import { writeErr } from "@simplecity/common/node/stdio";

export function warn(text: string): void {
  writeErr(`Warning: ${text}\n`);
}

export function overflowWarning(figure: string): string {
  return `${figure} passes 32 bits, so no solution that uses C++'s int can match from there on.`;
}
