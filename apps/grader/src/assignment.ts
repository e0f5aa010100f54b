// What a program is marked by: a game, its settings, and either a suite or a rubric.
import { dirname } from "node:path";
import { fileLabel } from "@simplecity/common/escaping";
import { orRefuse } from "@simplecity/common/node/command";
import { BadInput } from "@simplecity/common/node/errors";
import { fs } from "@simplecity/common/node/fs";
import {
  type PreparedRubric,
  prepareRubric,
  type RubricChoices,
  rubricOf,
} from "@simplecity/grading/rubric-file";
import type { PreparedSuite } from "@simplecity/grading/suite/suite";
import type { BuildOptions } from "./options.ts";
import { deadlineOf } from "./suite/deadline.ts";
import { type Manifest, readRubricFile } from "./suite/manifest.ts";
import { otherGameAdvice, prepareSuite } from "./suite/prepare.ts";
import { loadSuite } from "./suite/suite.ts";
import { variantFor } from "./variant.ts";

export type SuiteOrRubric =
  { suite: PreparedSuite; rubric?: never } | { rubric: PreparedRubric; suite?: never };

export type Assignment = SuiteOrRubric & {
  /** What the suite or the rubric file says about building, limits and the deadline. */
  manifest: Manifest;
  /** The folder that the manifest's paths are relative to. */
  folder: string;
  /** The staff's choices in the rubric file. */
  choices: RubricChoices;
  sanitize: boolean;
  /** Paths to hide from students' programs. */
  secrets: string[];
};

/** `--rubric` names a file, or else one of the game's ready-made rubrics. */
export function rubricFileFor({ rubric: name, game }: BuildOptions): {
  manifest: Manifest;
  choices: RubricChoices;
  folder: string;
} {
  const known = game === undefined ? undefined : rubricOf(game);
  const isPreset =
    name !== undefined &&
    known?.ok &&
    Object.hasOwn(known.value.presets ?? {}, name) &&
    !fs.statSync(name, { throwIfNoEntry: false })?.isFile();
  if (name === undefined || isPreset)
    return { manifest: {}, choices: isPreset ? { only: [name] } : {}, folder: "." };
  const file = readRubricFile(name);
  // Refuses a bad deadline now, while the file's name is known.
  deadlineOf(file.manifest, fileLabel(name));
  return { ...file, folder: dirname(name) };
}

export function loadRubric(options: BuildOptions): Assignment & { rubric: PreparedRubric } {
  const { manifest, choices, folder } = rubricFileFor(options);
  if ((options.game ?? options.rules ?? manifest.game ?? manifest.rules) === undefined)
    throw new BadInput("Say which game to mark, as in --game region, or give a suite.");
  if (options.game && manifest.game && options.game !== manifest.game)
    throw new BadInput(
      `${fileLabel(options.rubric ?? "")} is a rubric for ${manifest.game}, not ${options.game}.`,
    );
  if (options.compare)
    throw new BadInput("--compare is for a suite. The rubric does not compare output with an expected text.");
  const { game, settings } = variantFor(options, { folder, manifest, file: options.rubric });
  orRefuse(rubricOf(game.id));
  const sanitize = options.sanitize ?? manifest.sanitize ?? false;
  const rubric = orRefuse(
    prepareRubric(game.id, settings, choices, sanitize),
    fileLabel(options.rubric ?? "The rubric"),
  );
  return { rubric, manifest, folder, choices, sanitize, secrets: options.rubric ? [options.rubric] : [] };
}

export function loadAssignment(options: BuildOptions & { suite?: string }): Assignment {
  if (options.suite === undefined) return loadRubric(options);
  if (options.rubric !== undefined) throw new BadInput("Give --suite or --rubric, not both.");
  const suite = loadSuite(options.suite, options);
  const advice = otherGameAdvice(suite);
  if (advice) throw new BadInput(advice);
  const { manifest, folder, cases } = suite;
  const sanitize = options.sanitize ?? manifest.sanitize ?? cases.some((test) => test.sanitize);
  return { suite: prepareSuite(suite, options), manifest, folder, choices: {}, sanitize, secrets: [folder] };
}

export function gameOf({ suite, rubric }: SuiteOrRubric): { game: string; settings?: unknown } {
  return suite ?? rubric;
}
