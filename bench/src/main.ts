// Prints each figure beside its target, as a Markdown table. `npm run bench -- NAME` runs one part.
import { cpus } from "node:os";
import { dialogues } from "./dialogues.ts";
import { engine } from "./engine.ts";
import { firstPlay } from "./first-play.ts";
import { grading, largeClass, rubric } from "./grading.ts";
import { islands } from "./islands.ts";
import { markingClass } from "./marking-class.ts";
import type { Figure } from "./measure.ts";
import { puzzles } from "./puzzles.ts";
import { review } from "./review.ts";
import { sharing } from "./sharing.ts";
import { terminal } from "./terminal.ts";
import { web } from "./web.ts";

const PARTS: Readonly<Record<string, () => Promise<Figure[]>>> = {
  dialogues,
  engine,
  puzzles,
  islands,

  terminal,
  web,
  "first-play": firstPlay,
  sharing: () => sharing("embedded", "rates"),
  "sharing-scale": () => sharing("embedded", "scale"),
  pictures: () => sharing("embedded", "pictures"),
  postgres: () => sharing("PostgreSQL", "rates"),
  "postgres-scale": () => sharing("PostgreSQL", "scale"),
  rubric,
  "rubric-class": markingClass,
  grading,
  class: largeClass,
  review,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no benchmark called "${unknown}". There are: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
console.log("| Work | Measured | Target |\n|---|---|---|");
for (const [name, measure] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for (const { work, value, unit, most = Number.POSITIVE_INFINITY, least, basis } of await measure()) {
    const measured = `${Number(value.toPrecision(3))} ${unit}${basis ? ` (${basis})` : ""}`;
    const target = least === undefined ? `${most} ${unit}` : `at least ${least} ${unit}`;
    const missed = value > most || value < (least ?? 0);
    console.log(`| ${work} | ${measured} | ${target}${missed ? " (missed)" : ""} |`);
  }
}
