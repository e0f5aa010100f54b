// How a city gets to the play page: from a file, from the home page, or from the address.
import {
  encodeText,
  fail,
  findGame,
  GAMES,
  type History,
  newGame,
  ok,
  openFile,
  parseRules,
  type Result,
  starterGame,
  type Variant,
} from "@simplecity/engine";
import { readAll } from "../ui/files.tsx";
import { readCity, type Shelved, storageTrouble } from "./shelf.ts";

export interface Opening {
  history: History;
  name: string;
  notices?: string[];
  shelved?: Shelved;
}

/** Passed in memory, so that playing works even where storage does not. */
let handed: Opening | undefined;

/** Gives the address to go to. */
export function handOver(opening: Opening): string {
  handed = opening;
  return "/play";
}

/** Of several files, a rules file is applied to the rest, and a configuration finds its layout among them. */
export async function openFiles(
  files: readonly File[],
  given?: Variant,
): Promise<Result<{ opening?: Opening; variant?: Variant }>> {
  const contents = await readAll(files);
  if (!contents.ok) return contents;
  const all = [...contents.value].map(([name, bytes]) => ({ name, bytes, rules: parseRules(bytes, name) }));
  const variant = all.flatMap(({ rules }) => (rules.ok ? [rules.value] : []))[0] ?? given;
  const readNamed = (path: string): Result<Uint8Array> => {
    const bytes = contents.value.get(path.split(/[/\\]/).at(-1) ?? "");
    return bytes ? ok(bytes) : fail("choose or drop both files together");
  };
  let complaint: string | undefined;
  for (const { name, bytes, rules } of all) {
    if (rules.ok) continue;
    const opened = openFile(bytes, name, { variant, readNamed });
    if (opened.ok)
      return ok({
        variant,
        opening: { ...opened.value, name: opened.value.name || name.replace(/\.[^.]*$/, "") },
      });
    complaint ??= opened.error.includes("rules file") ? rules.error : opened.error;
  }
  return complaint ? fail(complaint) : ok({ variant });
}

export async function openingFor(query: URLSearchParams): Promise<Result<Opening>> {
  const [taken, id, game] = [handed, query.get("city"), findGame(query.get("game") ?? GAMES[0].id)];
  handed = undefined;
  if (taken) return ok(taken);
  if (id === null) {
    if (!game) return fail("There is no such game.");
    const starter = game.starters.find((each) => each.id === query.get("starter"));
    const setup = game
      .choices(game.standard)
      .flatMap((choice) => (query.has(choice.id) ? [[choice.id, Number(query.get(choice.id))]] : []));
    const history = starter ? starterGame(game, starter.id) : newGame(game, Object.fromEntries(setup));
    return history.ok ? ok({ history: history.value, name: starter?.name ?? `My ${game.id} city` }) : history;
  }
  try {
    const found = await readCity(id);
    if (!found)
      return fail("That city is not in this browser. Cities stay in the browser where they were played.");
    const opened = openFile(encodeText(found.save), found.city.name);
    return opened.ok ? ok({ ...opened.value, name: found.city.name, shelved: found.city }) : opened;
  } catch (error) {
    return fail(`${storageTrouble(error)}, so that city cannot be opened.`);
  }
}
