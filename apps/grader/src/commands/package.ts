import { dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { fileLabel } from "@simplecity/common/escaping";
import { writeOut } from "@simplecity/common/node/stdio";
import { counted } from "@simplecity/common/phrases";
import type { Folder } from "@simplecity/engine/dialogues";
import yazl from "yazl";
import { gameOf, loadAssignment } from "../assignment.ts";
import { skeletonOf } from "../class/course.ts";
import { drawSeed, seeded } from "../class/seed.ts";
import { RUN_AUTOGRADER, SETUP } from "../gradescope/scripts.ts";
import { jsonText } from "../reports/formats.ts";
import { mustWrite, readFolder } from "../suite/folders.ts";
import { deadlineOf, limitsOf, type Manifest } from "../suite/manifest.ts";
import { caseFiles } from "../suite/suite.ts";
import type { BuildOptions } from "../vocabulary.ts";

/** Gradescope's default container has 768 MB, and the grader itself needs some. */
const BUILD_MEMORY_MB = 600;

interface PackageOptions extends BuildOptions {
  suite?: string;
  out: string;
}

export async function packageForGradescope(options: PackageOptions): Promise<void> {
  const assignment = seeded(loadAssignment(options), drawSeed);
  const { suite, rubric, manifest: own, choices } = assignment;
  const { game, settings } = gameOf(assignment);
  const skeleton = skeletonOf(assignment, options);
  const deadline = deadlineOf(own);
  // What was given as a flag goes into the file, since nobody types flags on Gradescope.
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
    limits: {
      buildMemoryMb: BUILD_MEMORY_MB,
      ...own.limits,
      timeout: limitsOf(own, options.timeout).seconds,
    },
    deadline: deadline && { ...deadline, due: new Date(deadline.due).toISOString() },
  };

  const zip = new yazl.ZipFile();
  const add = (folder: string, files: Folder): void => {
    for (const [name, bytes] of files)
      zip.addBuffer(Buffer.from(bytes), `${folder}/${name}`, { mode: 0o100644 });
  };
  const addJson = (folder: string, name: string, value: unknown): void =>
    add(folder, new Map([[name, Buffer.from(jsonText(value))]]));
  zip.addBuffer(Buffer.from(SETUP), "setup.sh", { mode: 0o100755 });
  zip.addBuffer(Buffer.from(RUN_AUTOGRADER), "run_autograder", { mode: 0o100755 });
  add("grader", readFolder(dirname(fileURLToPath(import.meta.url))));
  add("skeleton", skeleton);
  if (rubric) addJson("rubric", "rubric.json", { ...manifest, ...choices });
  else addJson("suite", "suite.json", manifest);
  for (const test of suite?.cases ?? []) add(`suite/${test.name}`, caseFiles(test));
  zip.end();
  mustWrite(options.out, await buffer(zip.outputStream));
  const holds = suite
    ? counted(suite.cases.length, "case")
    : `a rubric of ${counted(rubric.rules.length, "rule")}`;
  const secret = rubric ? " Keep it from students: it holds the seed that chooses the probes." : "";
  writeOut(`Wrote ${fileLabel(options.out)} with ${holds}. Upload it under Configure Autograder.${secret}\n`);
}
