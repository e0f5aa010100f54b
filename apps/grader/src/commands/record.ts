import { join } from "node:path";
import { encodeText } from "@simplecity/common/encoding";
import { printable } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { fs } from "@simplecity/common/node/fs";
import { writeOut } from "@simplecity/common/node/stdio";
import { counted } from "@simplecity/common/phrases";
import type { Simulated } from "@simplecity/grading/core/program";
import { referenceRun, type TestCase } from "@simplecity/grading/suite/suite";
import { mustWrite } from "../files.ts";
import type { GameOptions } from "../options.ts";
import { otherGameAdvice, warnAbout } from "../suite/prepare.ts";
import { type CaseLocation, loadSuite } from "../suite/suite.ts";

function refusalOf(test: TestCase, { ending }: Simulated): string[] {
  if (ending.status === "finished") return [];
  const why =
    ending.status === "cut-short"
      ? " A transcript that ends before the game does would loop a student's program."
      : "";
  return [`${printable(test.name)}: ${ending.message}${why}`];
}

/** Updates a case's expected files, and returns a description of each change. */
function update(test: TestCase, place: CaseLocation, reference: Simulated): string[] {
  const changes: string[] = [];
  const put = (label: string, path: string, old: Uint8Array | undefined, fresh: Uint8Array): void => {
    if (old && Buffer.compare(old, fresh) === 0) return;
    mustWrite(path, fresh);
    changes.push(`${printable(label)} ${old ? "changed" : "is new"}`);
  };
  put("output", place.stdoutPath, place.isRecorded ? test.stdout : undefined, encodeText(reference.output));
  if (!place.folder) return changes;
  for (const name of new Set([...reference.written.keys(), ...test.written.keys()])) {
    const path = join(place.folder, "written", name);
    // A case may also expect that a file it was given is left alone.
    const fresh = reference.written.get(name) ?? test.files.get(name);
    if (fresh) put(`written/${name}`, path, test.written.get(name), fresh);
    else {
      fs.rmSync(path);
      changes.push(`written/${printable(name)} was removed`);
    }
  }
  return changes;
}

export async function record(folder: string, options: GameOptions): Promise<void> {
  const suite = loadSuite(folder, options);
  const runs = suite.cases.map((test) => ({ test, reference: referenceRun(suite, test) }));
  const refusals = runs.flatMap(({ test, reference }) => refusalOf(test, reference));
  if (refusals.length > 0) {
    const advice = otherGameAdvice(suite);
    throw new BadInput([...refusals, "Nothing was recorded.", ...(advice ? [advice] : [])].join("\n"));
  }
  // Every file is written before anything is printed, since a closed pipe ends the command.
  const changed = runs.flatMap(({ test, reference }) => {
    warnAbout(test.name, reference);
    const changes = update(test, suite.places.get(test.name) as CaseLocation, reference);
    return changes.length > 0 ? [`${printable(test.name)}: ${changes.join(", ")}\n`] : [];
  });
  writeOut(`${changed.join("")}Recorded ${counted(runs.length, "case")}: ${changed.length} changed.\n`);
}
