// What is the same for every submission of a class.

import { resolve } from "node:path";
import { fileLabel } from "@simplecity/common/escaping";
import { BadInput } from "@simplecity/common/node/errors";
import { MEGABYTE } from "@simplecity/common/numbers";
import type { Folder } from "@simplecity/engine/dialogues";
import type { Assignment } from "../assignment.ts";
import type { Commands } from "../build/build.ts";
import type { BuildSettings } from "../build/folder.ts";
import { MachineCheck } from "../build/machine-check.ts";
import { isFolder, readFolder } from "../files.ts";
import type { Override } from "../marks/adjustment.ts";
import type { BuildOptions } from "../options.ts";
import type { RunLimits } from "../run/program.ts";
import { openSandbox } from "../run/sandbox.ts";
import { isJunk } from "../submissions/entries.ts";
import { isBuildProduct } from "../submissions/file-types.ts";
import { limitsOf } from "../suite/manifest.ts";

const DEFAULT_BUILD = { seconds: 120, memoryMb: 4096 };

export interface GradingContext {
  assignment: Assignment;
  skeleton: Folder;
  commands: Commands;
  building: BuildSettings;
  limits: RunLimits;
  machine: MachineCheck;
  /** Once `performance.now()` passes this, no more runs are started. */
  stopAt?: number;
}

/** A student's own commands take the place of the class's. */
export function commandsFor({ commands }: GradingContext, override: Override): Commands {
  return { build: override.build ?? commands.build, run: override.run ?? commands.run };
}

export function skeletonOf({ folder, manifest }: Assignment, options: BuildOptions): Folder {
  const path = options.skeleton ?? (manifest.skeleton && resolve(folder, manifest.skeleton));
  if (!path) return new Map();
  if (!isFolder(path)) throw new BadInput(`The skeleton ${fileLabel(path)} is not a folder.`);
  return new Map(
    [...readFolder(path)].filter(
      ([name, bytes]) => !name.split("/").some(isJunk) && !isBuildProduct(name, bytes),
    ),
  );
}

interface ContextOptions extends BuildOptions {
  allowUnisolated?: boolean;
  adjust?: string;
  groups?: string;
  gradebook?: string;
}

/** `secrets` are the other paths that no student's program may see. Refuses where programs cannot be isolated. */
export function gradingContextOf(
  assignment: Assignment,
  options: ContextOptions,
  secrets: readonly string[],
): GradingContext {
  const sheets = [options.adjust, options.groups, options.gradebook].filter((path) => path !== undefined);
  const { manifest, sanitize } = assignment;
  const skeleton = skeletonOf(assignment, options);
  const building = {
    sandbox: openSandbox([...assignment.secrets, ...sheets, ...secrets], { ...options, staged: true }),
    sanitize,
    seconds: manifest.limits?.buildTimeout ?? DEFAULT_BUILD.seconds,
    memoryBytes: (manifest.limits?.buildMemoryMb ?? DEFAULT_BUILD.memoryMb) * MEGABYTE,
  };
  return {
    assignment,
    skeleton,
    commands: { build: options.build ?? manifest.build, run: options.run ?? manifest.run },
    building,
    limits: limitsOf(manifest, options.timeout),
    machine: new MachineCheck(building),
  };
}
