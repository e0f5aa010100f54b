import { resolve } from "node:path";
import { fileLabel } from "@simplecity/engine";
import type { Folder } from "@simplecity/engine/dialogues";
import { BadInput } from "@simplecity/engine/node";
import { openSandbox } from "../run/sandbox.ts";
import { isLitter } from "../submissions/entries.ts";
import { isStale } from "../submissions/kinds.ts";
import { isFolder, readFolder } from "../suite/folders.ts";
import { limitsOf } from "../suite/manifest.ts";
import { otherGameAdvice, prepareSuite } from "../suite/prepare.ts";
import type { Suite } from "../suite/suite.ts";
import type { BuildOptions } from "../vocabulary.ts";
import type { Course } from "./assess.ts";

const DEFAULT_BUILD_SECONDS = 120;

export function skeletonOf({ folder, manifest }: Suite, options: BuildOptions): Folder {
  const path = options.skeleton ?? (manifest.skeleton && resolve(folder, manifest.skeleton));
  if (!path) return new Map();
  if (!isFolder(path)) throw new BadInput(`The skeleton ${fileLabel(path)} is not a folder.`);
  return new Map(
    [...readFolder(path)].filter(([name, bytes]) => !name.split("/").some(isLitter) && !isStale(name, bytes)),
  );
}

/** `secrets` are the other paths that no student's program may see. */
export function courseOf(suite: Suite, options: BuildOptions, secrets: readonly string[]): Course {
  const advice = otherGameAdvice(suite);
  if (advice) throw new BadInput(advice);
  const { manifest } = suite;
  return {
    suite: prepareSuite(suite, options),
    manifest,
    limits: limitsOf(manifest, options.timeout),
    skeleton: skeletonOf(suite, options),
    sandbox: openSandbox([suite.folder, ...secrets], { ...options, staged: true }),
    recipe: {
      build: options.build ?? manifest.build,
      run: options.run ?? manifest.run,
      sanitize: options.sanitize ?? manifest.sanitize ?? suite.cases.some(({ sanitize }) => sanitize),
      buildSeconds: manifest.limits?.buildTimeout ?? DEFAULT_BUILD_SECONDS,
    },
  };
}
