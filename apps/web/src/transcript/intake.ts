// Puts dropped files where they belong, and says what became of each.
import { decodeText, fileLabel, findGame } from "@simplecity/engine";
import {
  type Folder,
  filesRead,
  gameOfOutput,
  type RunFile,
  recogniseRunFile,
  startFor,
} from "@simplecity/engine/dialogues";
import { changed, type DeskFile, type Desks, deskOf, folderOf, hasExample, variantOf } from "./desk.ts";

/** The kinds that can begin a run, the one that says most first. */
export const RUNNABLE: readonly RunFile["kind"][] = ["configuration", "city", "layout"];
const TELLS_THE_GAME: readonly RunFile["kind"][] = [...RUNNABLE, "typed", "output", "rules"];
const BOXES = { typed: "What is typed", output: "Your program's output" };

export interface Intake {
  desks: Desks;
  /** About the files that the desk's own list does not show. */
  notes: string[];
}

type Dropped = RunFile & DeskFile;

function titleOf(game: string): string {
  return findGame(game)?.title ?? game;
}

function settingsOf(desks: Desks, game: string): unknown {
  const variant = variantOf(game, deskOf(desks, game).rules);
  return variant.ok ? variant.value.settings : undefined;
}

function recognised(desks: Desks, files: Folder): Dropped[] {
  return [...files].map(([name, bytes]) => ({
    name,
    bytes,
    ...recogniseRunFile(name, bytes, (game) => settingsOf(desks, game)),
  }));
}

function withFile(desks: Desks, { name, bytes, kind }: DeskFile, game: string): Desks {
  const others = deskOf(desks, game).files.filter((file) => file.name !== name);
  return changed(desks, { files: [...others, { name, bytes, kind }] }, game);
}

/** Types what runs this file. */
export function started(desks: Desks, { name, kind }: DeskFile): Desks {
  const start = startFor(name, kind, folderOf(deskOf(desks).files));
  if (!start) return desks;
  const { typed, note, made = new Map() } = start;
  let next = changed(desks, { typed, filledIn: { typed, note } });
  for (const [config, bytes] of made)
    next = withFile(next, { name: config, bytes, kind: "configuration" }, next.game);
  return next;
}

/** Output that was pasted before the files came was meant for their game, unless it is plainly another's. */
function turnedTo(desks: Desks, game: string): Desks {
  const from = deskOf(desks);
  const follows =
    game !== desks.game &&
    hasExample(from) &&
    deskOf(desks, game).output === "" &&
    (gameOfOutput(from.output) ?? game) === game;
  const next = follows ? changed(changed(desks, { output: "" }), { output: from.output }, game) : desks;
  return { ...next, game };
}

export function takeFiles(before: Desks, files: Folder): Intake {
  // A layout may use letters that only the rules dropped with it allow.
  let ruled = before;
  for (const { kind, game, name, bytes } of recognised(before, files))
    if (kind === "rules" && game) ruled = changed(ruled, { rules: { name, bytes } }, game);
  const dropped = recognised(ruled, files);
  const [lead] = TELLS_THE_GAME.flatMap((kind) => dropped.filter((file) => file.kind === kind && file.game));
  const game = lead?.game ?? before.game;
  let desks = turnedTo(before, game);
  const notes = game === before.game ? [] : [`The game is now ${titleOf(game)}.`];
  const taken = new Map<string, string>();

  for (const file of dropped) {
    const { name, bytes, kind, game: home = game } = file;
    const label = fileLabel(name);
    const rival = taken.get(`${home} ${kind}`);
    if (file.kind === "useless") notes.push(`Skipped ${label}: ${file.why}.`);
    else if (rival) notes.push(`Skipped ${label}: a run has one such file, and ${rival} was taken.`);
    else {
      if (kind === "rules") desks = changed(desks, { rules: { name, bytes } }, home);
      else if (kind === "typed" || kind === "output") {
        desks = changed(desks, { [kind]: decodeText(bytes) }, home);
        if (home === game) notes.push(`${label} is in “${BOXES[kind]}”.`);
        if (home === game && kind === "output")
          notes.push("If it is what a case expects, paste your own over it.");
      } else desks = withFile(desks, file, home);
      if (kind === "rules" || kind in BOXES) taken.set(`${home} ${kind}`, label);
      if (home !== game) notes.push(`${label} is for ${titleOf(home)}. Choose that game to use it.`);
    }
  }

  const isRunnable = lead !== undefined && RUNNABLE.includes(lead.kind);
  if (!isRunnable || taken.has(`${game} typed`)) return { desks, notes };
  const desk = deskOf(desks);
  const { used } = filesRead(game, settingsOf(desks, game), desk.typed, folderOf(desk.files));
  if (dropped.some(({ name, kind }) => kind === lead.kind && used.has(name))) return { desks, notes };
  notes.push(`“${BOXES.typed}” now runs ${fileLabel(lead.name)}.`);
  if (deskOf(before, game).output !== "" && !taken.has(`${game} output`))
    notes.push("Your output is still the earlier one: paste this run's.");
  return { desks: started(desks, lead), notes };
}
