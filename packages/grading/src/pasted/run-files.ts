// The files that a student has for one run of a program: what each is, and what to type to run it.
// A page loads this before any output is pasted, so it imports nothing else of the grading.

import { decodeText, encodeText } from "@simplecity/common/encoding";
import { classic, harbor, parseVariant, region } from "@simplecity/engine";
import {
  DIALOGUE_GAMES,
  dialogueFor,
  type Folder,
  folderPath,
  MemoryFiles,
  runTranscript,
} from "@simplecity/engine/dialogues";
import { looksLikeConfig, makeConfig, parseConfig } from "@simplecity/engine/region/config-file";

const MADE_TIME_LIMIT = 20;
const MADE_PREFIX = "made-for-";
const CORNERS_NOTE = "To check the area too, add the X1, Y1, X2 and Y2 that you typed.";

/** `game` is left out where the file does not tell. */
export type RunFile =
  | { kind: "rules" | "typed" | "output" | "unknown"; game?: string }
  | { kind: "configuration" | "layout" | "city"; game: string }
  | { kind: "useless"; why: string; game?: undefined };

/** A way to run one file. */
export interface RunStart {
  typed: string;
  /** Tells the student what is still to be added. */
  note: string;
  /** Files that had to be made. */
  made?: Folder;
}

export interface FilesRead {
  /** The files that were read, by the paths that the run asked for. */
  folder: Folder;
  /** The names of the given files that it read. */
  used: ReadonlySet<string>;
  /** Whether a game was begun. */
  began: boolean;
}

/**
 * Finds the files that a run reads. A browser gives files without folders, so a path is matched by its file
 * name.
 */
export function filesRead(game: string, settings: unknown, typed: string, files: Folder): FilesRead {
  const folder = new Map<string, Uint8Array>();
  const memory = new MemoryFiles(folder);
  const used = new Set<string>();
  let began = false;
  runTranscript(
    dialogueFor(game, settings),
    encodeText(typed),
    {
      write: (path, bytes) => memory.write(path, bytes),
      read(path, limit) {
        const key = folderPath(path);
        const name = lastPart(path);
        const bytes = files.get(name);
        if (key.ok && bytes && !memory.written.has(key.value)) {
          folder.set(key.value, bytes);
          used.add(name);
        }
        return memory.read(path, limit);
      },
    },
    {
      observe(event) {
        began ||= event.kind === "began";
      },
    },
  );
  return { folder, used, began };
}

function lastPart(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? path;
}

function gameOfTyped(text: string): string | undefined {
  const begins = (game: string): boolean => filesRead(game, undefined, text, new Map()).began;
  if (/^\s*[^\s#][^\n]*\.[a-z]+["']?\s*\n[\s\d+-]*$/i.test(text.slice(0, 4096))) return region.id;
  if (/^\s*new\b/m.test(text.slice(0, 4096)) && begins(harbor.id)) return harbor.id;
  return /^\s*[12]\s/.test(text) || begins(classic.id) ? classic.id : undefined;
}

/** The game whose dialogue opens with the words that this output does. */
export function gameOfOutput(text: string): string | undefined {
  return DIALOGUE_GAMES.find((game) => {
    const { output } = runTranscript(dialogueFor(game), new Uint8Array(), new MemoryFiles(new Map()));
    const opening = output.trim().split("\n")[0];
    return opening && text.slice(0, 400).includes(opening);
  });
}

function asJson(name: string, bytes: Uint8Array, text: string): RunFile {
  if (name === "suite.json") return { kind: "useless", why: "it describes a whole suite, not one run" };
  if (/"format"\s*:\s*"simplecity"/.test(text))
    return { kind: "useless", why: "it is a saved game, which the home page opens" };
  const rules = parseVariant(bytes, name);
  const named = /"game"\s*:\s*"(\w+)"/.exec(text)?.[1];
  return { kind: "rules", game: rules.ok ? rules.value.game.id : DIALOGUE_GAMES.find((id) => id === named) };
}

/** `settingsOf` gives a game's settings where they are not the course's own. */
export function recogniseRunFile(
  name: string,
  bytes: Uint8Array,
  settingsOf: (game: string) => unknown,
): RunFile {
  const text = decodeText(bytes);
  const typed = (): RunFile => ({ kind: "typed", game: gameOfTyped(text) });
  const output = (): RunFile => ({ kind: "output", game: gameOfOutput(text) });
  if (text.includes("\0")) return { kind: "useless", why: "it is not text" };
  if (text.trim() === "") return { kind: "useless", why: "it is empty" };
  if (/\.(c|cc|cpp|h|hpp|java|py)$|^makefile$/i.test(name))
    return { kind: "useless", why: "it is source code. Run your program, and paste what it prints" };
  if (/\.jsonc?$/i.test(name) || /^\s*\{/.test(text)) return asJson(name, bytes, text);
  if (/^stdin\b|\.in$/i.test(name)) return typed();
  if (/^stdout\b|\.out$/i.test(name) || gameOfOutput(text)) return output();
  if (/(^|[^a-z])out(put)?([^a-z]|$)/i.test(name) && !/\.csv$/i.test(name)) return output();
  if (looksLikeConfig(text) && /[a-z]/i.test(text)) return { kind: "configuration", game: region.id };
  if (classic.courseFiles?.recognises(text, (settingsOf(classic.id) ?? classic.standard) as never))
    return { kind: "city", game: classic.id };
  if (region.courseFiles?.recognises(text, (settingsOf(region.id) ?? region.standard) as never))
    return { kind: "layout", game: region.id };
  return /(^|[^a-z])in(put)?([^a-z]|$)/i.test(name) || gameOfTyped(text) ? typed() : { kind: "unknown" };
}

function namesLayout(name: string, bytes: Uint8Array, layout: string): boolean {
  const config = parseConfig(decodeText(bytes), name);
  return config.ok && lastPart(config.value.content.layout) === layout;
}

/** Whether this is the name of a configuration that `startFor` made. */
export function isMadeUp(name: string): boolean {
  return name.startsWith(MADE_PREFIX);
}

/** What to type to open one of `files`, if it is of a kind that can be run. Only the student knows what came next. */
export function startFor(name: string, kind: RunFile["kind"], files: Folder): RunStart | undefined {
  const configured = (config: string): RunStart => ({ typed: `${config}\n`, note: CORNERS_NOTE });
  if (kind === "configuration") return configured(name);
  if (kind === "city")
    return {
      typed: `2\n${name}\n`,
      note: "The input is filled in to load this city. Add what you typed after that.",
    };
  if (kind !== "layout") return undefined;
  const given = [...files].findLast(([other, bytes]) => namesLayout(other, bytes, name));
  if (given) return configured(given[0]);
  const config = `${MADE_PREFIX}${name}.txt`;
  const text = makeConfig({ layout: name, timeLimit: MADE_TIME_LIMIT, refreshRate: 1 });
  return {
    typed: configured(config).typed,
    note: `No configuration names this layout, so one was made with a time limit of ${MADE_TIME_LIMIT} and a refresh rate of 1. Add your own to replace it. ${CORNERS_NOTE}`,
    made: new Map([[config, encodeText(text)]]),
  };
}
