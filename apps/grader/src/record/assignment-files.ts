// Writes an assignment and its flags as self-contained files, for the record and for Gradescope's zip.

import { join } from "node:path";
import { encodeText } from "@simplecity/common/encoding";
import { fs } from "@simplecity/common/node/fs";
import type { Folder } from "@simplecity/engine/dialogues";
import { type Assignment, gameOf } from "../assignment.ts";
import { inFolder } from "../files.ts";
import type { BuildOptions } from "../options.ts";
import { deadlineOf } from "../suite/deadline.ts";
import { limitsOf, type Manifest } from "../suite/manifest.ts";
import { caseFiles } from "../suite/suite.ts";

/** `limits` are defaults for those that the assignment does not set. */
export function assignmentFiles(
  assignment: Assignment,
  options: BuildOptions,
  skeleton: Folder,
  limits: Manifest["limits"] = {},
): Folder {
  const { suite, manifest: own, choices } = assignment;
  const { game, settings } = gameOf(assignment);
  const deadline = deadlineOf(own);
  const manifest: Manifest = {
    ...own,
    game,
    rules: settings as Record<string, unknown>,
    compare: suite?.mode,
    explain: suite?.explain,
    build: options.build ?? own.build,
    run: options.run ?? own.run,
    sanitize: options.sanitize ?? own.sanitize,
    skeleton: skeleton.size > 0 ? "../skeleton" : undefined,
    limits: { ...limits, ...own.limits, timeout: limitsOf(own, options.timeout).seconds },
    deadline: deadline && { ...deadline, due: new Date(deadline.due).toISOString() },
  };
  const json = encodeText(`${JSON.stringify({ ...manifest, ...choices }, null, 2)}\n`);
  return new Map([
    [suite ? "suite/suite.json" : "rubric/rubric.json", json],
    ...inFolder("skeleton", skeleton),
    ...(suite?.cases ?? []).flatMap((test) => inFolder(`suite/${test.name}`, caseFiles(test))),
  ]);
}

/** The flags that load those files again from a folder. */
export function flagsFor(folder: string): { rubric?: string; suite?: string } {
  const rubric = join(folder, "rubric", "rubric.json");
  return fs.existsSync(rubric) ? { rubric } : { suite: join(folder, "suite") };
}
