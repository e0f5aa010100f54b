// How the handout asks for a program's files to be laid out. These rules are judged from the files, with no run.
import { printable } from "@simplecity/common/escaping";
import { listed } from "@simplecity/common/phrases";
import type { Folder } from "@simplecity/engine/dialogues";
import type { RuleText } from "../core/rule.ts";
import type { Code } from "./code.ts";
import { HEADER, mentions, nameOf, type ProgramFiles, SOURCE_FILE_NAME, stemOf } from "./program-files.ts";

const STRUCTURE = "structure";

export type StructureRuleId = "own-main" | "headers" | "no-included-source" | "readme";

interface StructureRule extends RuleText<StructureRuleId> {
  /**
   * Says what is wrong, or returns false if nothing is. Returns undefined if the rule needs a C or C++ program
   * and there is none.
   */
  faultIn(files: Folder, program: ProgramFiles | undefined): string | false | undefined;
}

/** The largest share of a program's statements that may be in the file with `main`. */
export const MAX_SHARE_IN_MAIN = 0.5;
const MAX_NAMED = 6;
const README = /(?<![a-z])read[ _-]?me(?![a-z])/i;

export function isReadme(path: string): boolean {
  return README.test(nameOf(path)) && !SOURCE_FILE_NAME.test(path) && !HEADER.test(path);
}

function named(texts: readonly string[]): string {
  const more = texts.length > MAX_NAMED ? [`${texts.length - MAX_NAMED} more`] : [];
  return printable(listed([...texts.slice(0, MAX_NAMED), ...more], "and"));
}

function mainFault({ main, files }: ProgramFiles): string | false {
  const all = files.reduce((sum, { statements }) => sum + statements, 0);
  const path = printable(main.path);
  if (!files.some((file) => file !== main && file.defined.length > 0))
    return `The whole program is in ${path}, the file with main.`;
  return (
    main.statements > MAX_SHARE_IN_MAIN * all &&
    `Most of the program is in ${path}, the file with main: ${main.statements} of its ${all} statements, apart from input and output.`
  );
}

function headersFault({ main, files, uncalled }: ProgramFiles, submission: Folder): string | false {
  const stems = [...submission.keys()].filter((path) => HEADER.test(path)).map(stemOf);
  // One header may serve several sources.
  const declares = (header: Code, name: string): boolean =>
    !header.defined.includes(name) && mentions(header.names, name);
  const headers = files.filter(({ path }) => HEADER.test(path));
  const bare = [...files, ...uncalled].filter(
    (file) =>
      file !== main &&
      SOURCE_FILE_NAME.test(file.path) &&
      !stems.includes(stemOf(file.path)) &&
      !headers.some((header) => file.defined.some((name) => declares(header, name))),
  );
  return bare.length > 0 && `No header declares what is in ${named(bare.map(({ path }) => path))}.`;
}

function includesFault({ files, uncalled }: ProgramFiles): string | false {
  const found = [...files, ...uncalled].flatMap(({ path, includes }) =>
    includes.filter((name) => SOURCE_FILE_NAME.test(name)).map((name) => `${path} includes ${name}`),
  );
  return found.length > 0 && `${named(found)}.`;
}

function readmeFault(files: Folder): string | false {
  const readmes = [...files].filter(([path]) => isReadme(path));
  const [first] = readmes;
  if (!first) return "No README was handed in.";
  const isBlank = (bytes: Uint8Array): boolean => bytes.every((byte) => byte <= 32);
  return readmes.every(([, bytes]) => isBlank(bytes)) && `${printable(nameOf(first[0]))} is empty.`;
}

function rule(id: StructureRuleId, handout: string, faultIn: StructureRule["faultIn"]): StructureRule {
  return { id, component: STRUCTURE, weight: 0, handout, faultIn };
}

export const STRUCTURE_RULES: readonly StructureRule[] = [
  rule(
    "own-main",
    "Give main a file of its own, and keep the simulation in other files.",
    (_, program) => program && mainFault(program),
  ),
  rule(
    "headers",
    "Give every source but main's a header.",
    (files, program) => program && headersFault(program, files),
  ),
  rule(
    "no-included-source",
    "Include headers only, never a .c or .cpp file.",
    (_, program) => program && includesFault(program),
  ),
  rule("readme", "Hand in a README.", readmeFault),
];
