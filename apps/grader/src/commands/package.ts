import { dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { counted, fileLabel } from "@simplecity/engine";
import type { Folder } from "@simplecity/engine/dialogues";
import { BadInput, writeOut } from "@simplecity/engine/node";
import yazl from "yazl";
import { skeletonOf } from "../class/course.ts";
import { RUN_AUTOGRADER, SETUP } from "../gradescope/scripts.ts";
import { jsonText } from "../reports/formats.ts";
import { mustWrite, readFolder } from "../suite/folders.ts";
import { deadlineOf, limitsOf, type Manifest } from "../suite/manifest.ts";
import { otherGameAdvice, prepareSuite } from "../suite/prepare.ts";
import { caseFiles, loadSuite } from "../suite/suite.ts";
import type { BuildOptions } from "../vocabulary.ts";

interface PackageOptions extends BuildOptions {
  suite: string;
  out: string;
}

export async function packageForGradescope(options: PackageOptions): Promise<void> {
  const suite = loadSuite(options.suite, options);
  const advice = otherGameAdvice(suite);
  if (advice) throw new BadInput(advice);
  const { mode, explain } = prepareSuite(suite, options);
  const skeleton = skeletonOf(suite, options);
  const deadline = deadlineOf(suite.manifest);
  // What was given as a flag goes into the suite, since nobody types flags on Gradescope.
  const manifest: Manifest = {
    ...suite.manifest,
    game: suite.game,
    rules: suite.settings as Record<string, unknown>,
    compare: mode,
    build: options.build ?? suite.manifest.build,
    run: options.run ?? suite.manifest.run,
    sanitize: options.sanitize ?? suite.manifest.sanitize,
    explain,
    skeleton: skeleton.size > 0 ? "../skeleton" : undefined,
    limits: { ...suite.manifest.limits, timeout: limitsOf(suite.manifest, options.timeout).seconds },
    deadline: deadline && { ...deadline, due: new Date(deadline.due).toISOString() },
  };

  const zip = new yazl.ZipFile();
  const add = (folder: string, files: Folder): void => {
    for (const [name, bytes] of files)
      zip.addBuffer(Buffer.from(bytes), `${folder}/${name}`, { mode: 0o100644 });
  };
  zip.addBuffer(Buffer.from(SETUP), "setup.sh", { mode: 0o100755 });
  zip.addBuffer(Buffer.from(RUN_AUTOGRADER), "run_autograder", { mode: 0o100755 });
  add("grader", readFolder(dirname(fileURLToPath(import.meta.url))));
  add("skeleton", skeleton);
  add("suite", new Map([["suite.json", Buffer.from(jsonText(manifest))]]));
  for (const test of suite.cases) add(`suite/${test.name}`, caseFiles(test));
  zip.end();
  mustWrite(options.out, await buffer(zip.outputStream));
  writeOut(
    `Wrote ${fileLabel(options.out)} with ${counted(suite.cases.length, "case")}. Upload it under Configure Autograder.\n`,
  );
}
