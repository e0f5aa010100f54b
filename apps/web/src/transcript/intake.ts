// Sorts dropped files into the form's fields, and reports what was done with each.
import { decodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { findGame } from "@simplecity/engine";
import type { Folder } from "@simplecity/engine/dialogues";
import {
  filesRead,
  gameOfOutput,
  type RunFile,
  recogniseRunFile,
  startFor,
} from "@simplecity/grading/pasted/run-files";
import { changed, type FormFile, type Forms, folderOf, formOf, hasExample, variantOf } from "./form.ts";

/** The kinds of file that can start a run, the most informative first. */
export const RUNNABLE: readonly RunFile["kind"][] = ["configuration", "city", "layout"];
const TELLS_THE_GAME: readonly RunFile["kind"][] = [...RUNNABLE, "typed", "output", "rules"];
const BOXES = { typed: "What is typed", output: "Your program's output" };

export interface Intake {
  forms: Forms;
  /** Messages about the files that do not appear in the form's list. */
  notes: string[];
}

type Dropped = RunFile & FormFile;

function titleOf(game: string): string {
  return findGame(game)?.title ?? game;
}

function settingsOf(forms: Forms, game: string): unknown {
  const variant = variantOf(game, formOf(forms, game).rules);
  return variant.ok ? variant.value.settings : undefined;
}

function recognised(forms: Forms, files: Folder): Dropped[] {
  return [...files].map(([name, bytes]) => ({
    name,
    bytes,
    ...recogniseRunFile(name, bytes, (game) => settingsOf(forms, game)),
  }));
}

function withFile(forms: Forms, { name, bytes, kind }: FormFile, game: string): Forms {
  const others = formOf(forms, game).files.filter((file) => file.name !== name);
  return changed(forms, { files: [...others, { name, bytes, kind }] }, game);
}

/** Fills in the input that opens this file. */
export function withOpeningInput(forms: Forms, { name, kind }: FormFile): Forms {
  const start = startFor(name, kind, folderOf(formOf(forms).files));
  if (!start) return forms;
  const { typed, note, made = new Map() } = start;
  let next = changed(forms, { typed, filledIn: { typed, note } });
  for (const [config, bytes] of made)
    next = withFile(next, { name: config, bytes, kind: "configuration" }, next.game);
  return next;
}

/**
 * Switches to another game. Output that was pasted before any file was added moves to that game's form, unless
 * it clearly belongs to a different game.
 */
function switchedTo(forms: Forms, game: string): Forms {
  const from = formOf(forms);
  const follows =
    game !== forms.game &&
    hasExample(from) &&
    formOf(forms, game).output === "" &&
    (gameOfOutput(from.output) ?? game) === game;
  const next = follows ? changed(changed(forms, { output: "" }), { output: from.output }, game) : forms;
  return { ...next, game };
}

export function takeFiles(before: Forms, files: Folder): Intake {
  // Rules files are applied first, because a layout may use letters that only those rules allow.
  let ruled = before;
  for (const { kind, game, name, bytes } of recognised(before, files))
    if (kind === "rules" && game) ruled = changed(ruled, { rules: { name, bytes } }, game);
  const dropped = recognised(ruled, files);
  const [lead] = TELLS_THE_GAME.flatMap((kind) => dropped.filter((file) => file.kind === kind && file.game));
  const game = lead?.game ?? before.game;
  let forms = switchedTo(before, game);
  const notes = game === before.game ? [] : [`The game is now ${titleOf(game)}.`];
  const taken = new Map<string, string>();

  for (const file of dropped) {
    const { name, bytes, kind, game: home = game } = file;
    const label = fileLabel(name);
    const rival = taken.get(`${home} ${kind}`);
    if (file.kind === "useless") notes.push(`Skipped ${label}: ${file.why}.`);
    else if (rival) notes.push(`Skipped ${label}: a run has one such file, and ${rival} was taken.`);
    else {
      if (kind === "rules") forms = changed(forms, { rules: { name, bytes } }, home);
      else if (kind === "typed" || kind === "output") {
        forms = changed(forms, { [kind]: decodeText(bytes) }, home);
        if (home === game) notes.push(`${label} is in “${BOXES[kind]}”.`);
        if (home === game && kind === "output")
          notes.push("If it is what a case expects, paste your own over it.");
      } else forms = withFile(forms, file, home);
      if (kind === "rules" || kind in BOXES) taken.set(`${home} ${kind}`, label);
      if (home !== game) notes.push(`${label} is for ${titleOf(home)}. Choose that game to use it.`);
    }
  }

  const isRunnable = lead !== undefined && RUNNABLE.includes(lead.kind);
  if (!isRunnable || taken.has(`${game} typed`)) return { forms, notes };
  const form = formOf(forms);
  const { used } = filesRead(game, settingsOf(forms, game), form.typed, folderOf(form.files));
  if (dropped.some(({ name, kind }) => kind === lead.kind && used.has(name))) return { forms, notes };
  notes.push(`“${BOXES.typed}” now runs ${fileLabel(lead.name)}.`);
  if (formOf(before, game).output !== "" && !taken.has(`${game} output`))
    notes.push("Your output is still the earlier one: paste this run's.");
  return { forms: withOpeningInput(forms, lead), notes };
}
