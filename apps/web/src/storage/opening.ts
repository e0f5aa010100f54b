// How a city gets to the play page: from another page, or from the address.
import { encodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { fail, ok, type Result } from "@simplecity/common/result";
import {
  fileNameFor,
  findGame,
  GAMES,
  type History,
  makeSave,
  newGame,
  openFile,
  starterGame,
} from "@simplecity/engine";
import { download } from "../ui/files.tsx";
import { storageTrouble } from "./connection.ts";
import { type LoadedCity, readCity } from "./save-store.ts";
import { listVariants } from "./variants.ts";

export interface Opening {
  history: History;
  name: string;
  /** Shown as an ordinary message, which the next one replaces. */
  notices?: string[];
  /** Shown until the player dismisses them. */
  warnings?: string[];
  found?: LoadedCity;
}

/** Passed in memory, so that playing works even where storage does not. */
let handed: Opening | undefined;

/** Keeps a city for the play page to pick up, and returns that page's address. */
export function handOver(opening: Opening): string {
  handed = opening;
  return "/play?opened";
}

async function findCity(id: string): Promise<Result<LoadedCity>> {
  try {
    const found = await readCity(id);
    if (found) return ok(found);
    return fail("That city is not in this browser. Cities stay in the browser where they were played.");
  } catch (error) {
    return fail(`${storageTrouble(error)}, so that city cannot be opened.`);
  }
}

function openFound(found: LoadedCity): Result<Opening> {
  const { name } = found.city;
  const opened = openFile(encodeText(found.save), name);
  return opened.ok
    ? ok({ history: opened.value.history, warnings: opened.value.notices, name, found })
    : opened;
}

/** Downloads a stored city. If its save does not open cleanly, the file is the stored text, unchanged. */
export async function downloadCity(id: string): Promise<Result<undefined>> {
  const found = await findCity(id);
  if (!found.ok) return found;
  const { city, save } = found.value;
  const opened = openFound(found.value);
  const text = opened.ok && !opened.value.warnings?.length ? makeSave(opened.value.history, city.name) : save;
  download({ name: `${fileNameFor(city.name)}.json`, text });
  return ok(undefined);
}

function newCity(query: URLSearchParams): Result<Opening> {
  const game = findGame(query.get("game") ?? GAMES[0].id);
  if (!game) return fail("There is no such game.");
  // A leaderboard asks for the standard rules, since no others are ranked.
  const rules = query.has("ranked") ? undefined : listVariants().find((each) => each.game === game);
  const settings = rules?.settings ?? game.standard;
  const starter = game.starters.find((each) => each.id === query.get("starter"));
  const setup = game
    .choices(settings)
    .flatMap((choice) => (query.has(choice.id) ? [[choice.id, Number(query.get(choice.id))]] : []));
  const history = starter
    ? starterGame(game, starter.id, settings)
    : newGame(game, Object.fromEntries(setup), settings);
  if (!history.ok) return history;
  const warnings = rules ? [`This city uses the rules in ${fileLabel(rules.fileName)}.`] : [];
  return ok({ history: history.value, name: starter?.name ?? `My ${game.id} city`, warnings });
}

export async function openingFor(query: URLSearchParams): Promise<Result<Opening>> {
  const taken = handed;
  handed = undefined;
  if (taken) return ok(taken);
  if (query.has("opened"))
    return fail("The page was loaded afresh before the city arrived. Go back, and open it again.");
  const id = query.get("city");
  if (id === null) return newCity(query);
  const found = await findCity(id);
  return found.ok ? openFound(found.value) : found;
}
