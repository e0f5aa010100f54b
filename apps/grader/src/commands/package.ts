import { dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { fileLabel } from "@simplecity/common/escaping";
import { writeOut } from "@simplecity/common/node/stdio";
import { counted } from "@simplecity/common/phrases";
import type { Folder } from "@simplecity/engine/dialogues";
import yazl from "yazl";
import { loadAssignment } from "../assignment.ts";
import { skeletonOf } from "../class/context.ts";
import { mustWrite, readFolder } from "../files.ts";
import { RUN_AUTOGRADER, SETUP } from "../gradescope/scripts.ts";
import type { BuildOptions } from "../options.ts";
import { assignmentFiles } from "../record/assignment-files.ts";
import { drawSeed, withSeed } from "../record/seed.ts";

/** Gradescope's default container has 768 MB, and the grader itself needs some. */
const BUILD_MEMORY_MB = 600;

interface PackageOptions extends BuildOptions {
  suite?: string;
  out: string;
}

export async function packageForGradescope(options: PackageOptions): Promise<void> {
  const assignment = withSeed(loadAssignment(options), drawSeed);
  const { suite, rubric } = assignment;
  const skeleton = skeletonOf(assignment, options);
  const zip = new yazl.ZipFile();
  const add = (prefix: string, files: Folder): void => {
    for (const [name, bytes] of files) zip.addBuffer(Buffer.from(bytes), prefix + name, { mode: 0o100644 });
  };
  zip.addBuffer(Buffer.from(SETUP), "setup.sh", { mode: 0o100755 });
  zip.addBuffer(Buffer.from(RUN_AUTOGRADER), "run_autograder", { mode: 0o100755 });
  add("grader/", readFolder(dirname(fileURLToPath(import.meta.url))));
  add("", assignmentFiles(assignment, options, skeleton, { buildMemoryMb: BUILD_MEMORY_MB }));
  zip.end();
  mustWrite(options.out, await buffer(zip.outputStream));
  const holds = suite
    ? counted(suite.cases.length, "case")
    : `a rubric of ${counted(rubric.rules.length, "rule")}`;
  const secret = rubric ? " Keep it from students: it holds the seed that chooses the probes." : "";
  writeOut(`Wrote ${fileLabel(options.out)} with ${holds}. Upload it under Configure Autograder.${secret}\n`);
}
