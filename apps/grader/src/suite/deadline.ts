// The deadline in a suite.json or a rubric file. It has its own file so that `replay` can read those without loading Luxon.
import { quote } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import type { Deadline } from "../marks/class-state.ts";
import { readTime } from "../marks/times.ts";
import type { Manifest } from "./manifest.ts";

/** Throws `BadInput`, naming `file`, if the deadline cannot be read. */
export function deadlineOf({ deadline }: Manifest, file = "The rubric file"): Deadline | undefined {
  if (deadline === undefined) return undefined;
  const { due, percentPerMinute = 1 } = typeof deadline === "string" ? { due: deadline } : deadline;
  const time = readTime(due);
  if (!time.ok) throw new BadInput(`${file}: deadline is ${quote(due)}, but ${time.error}.`);
  return { due: time.value, percentPerMinute };
}
