// Opens any file that holds a city, telling its kind by its content.

import { decodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { tooLarge, whyNotText } from "@simplecity/common/file-errors";
import { listed } from "@simplecity/common/phrases";
import { fail, ok, pastLimit, type Result } from "@simplecity/common/result";
import type { Game, ReadNamed, TextFile } from "../core/game.ts";
import { GAMES } from "../games.ts";
import { History } from "../session/history.ts";
import { parseSave } from "./parse-save.ts";
import { MAX_SAVE_BYTES, type Save } from "./save-format.ts";
import { isStandard, type Variant } from "./variant.ts";

export interface Opened {
  history: History;
  /** The city's name, if the file is a save that has one. */
  name?: string;
  /** Whether the file is one of our saves, and so may be saved over. */
  isSave: boolean;
  /** What the player should be told about how it was read. */
  notices: string[];
}

export interface OpenOptions {
  /** The rules for a course's file of the same game. A save has its own rules. */
  variant?: Variant;
  /** The player's current rules, at most one for each game. They are used where `variant` does not apply. */
  variants?: readonly Variant[];
  /** Reads the layout that a region's configuration names. */
  readNamed?: ReadNamed;
  games?: readonly Game[];
}

export function sameState(game: Game, a: unknown, b: unknown): boolean {
  return game.sameState?.(a, b) ?? JSON.stringify(game.encode(a)) === JSON.stringify(game.encode(b));
}

/** Replays a save, or says why its history cannot be kept. */
function replayed({ game, start, setup, steps, undone, state }: Save): Result<History> {
  const history = new History(game, start, setup);
  const diverged = fail("it no longer leads to the saved city");
  const tooLong = fail("it would take too long to replay");
  for (const step of steps) {
    const outcome = history.performWithinLimits(step);
    if (outcome !== "taken") return outcome === "refused" ? diverged : tooLong;
  }
  if (!sameState(game, history.state, state)) return diverged;
  const { position } = history;
  for (const step of undone) if (history.performWithinLimits(step) !== "taken") break;
  history.seek(position);
  return ok(history);
}

function openSave(save: Save): Opened {
  const history = replayed(save);
  if (history.ok) return { history: history.value, name: save.name, isSave: true, notices: [] };
  const notices = [`The city is as it was saved, but its history was dropped: ${history.error}.`];
  return { history: new History(save.game, save.state), name: save.name, isSave: true, notices };
}

/** A course's file, as the state of its game. */
export function readCourseFile(
  file: TextFile,
  options: OpenOptions,
): Result<{ game: Game; state: unknown; notices: string[] }> {
  const {
    variant,
    variants = [],
    games = GAMES,
    readNamed = () => fail("it was not given with the configuration"),
  } = options;
  if (file.text.trim() === "" && !file.text.includes("\t")) return fail(`${fileLabel(file.name)} is empty.`);
  const notText = whyNotText(file.text);
  if (notText) return fail(`Could not open ${fileLabel(file.name)}: ${notText}.`, "not-a-save");
  for (const game of games) {
    const settings = [variant, ...variants].find((each) => each?.game === game)?.settings ?? game.standard;
    if (!game.courseFiles?.recognises(file.text, settings)) continue;
    const read = game.courseFiles.read(file, settings, readNamed);
    return read.ok ? ok({ game, state: read.value.content, notices: read.value.warnings }) : read;
  }
  const known = listed(
    games.filter((game) => game.courseFiles).map(({ id }) => id),
    "or",
  );
  return fail(
    `${fileLabel(file.name)} is not a SimpleCity save, nor a course's file for ${known}.`,
    "not-a-save",
  );
}

export function looksLikeSave(text: string): boolean {
  return /^\s*(\{|\/[/*])/.test(text.slice(0, 4096));
}

export function openFile(bytes: Uint8Array, name: string, options: OpenOptions = {}): Result<Opened> {
  if (bytes.length > MAX_SAVE_BYTES)
    return pastLimit(`Could not open ${fileLabel(name)}: ${tooLarge(MAX_SAVE_BYTES)}.`);
  const text = decodeText(bytes);
  const { variant } = options;
  let opened: Opened;
  if (looksLikeSave(text)) {
    const save = parseSave(text, name, options.games);
    if (!save.ok) return save;
    opened = openSave(save.value);
  } else {
    const read = readCourseFile({ name, text }, options);
    if (!read.ok) return read;
    opened = {
      history: new History(read.value.game, read.value.state),
      isSave: false,
      notices: read.value.notices,
    };
  }
  const { game, state } = opened.history;
  if (
    variant &&
    !isStandard(variant) &&
    JSON.stringify(game.settingsOf(state)) !== JSON.stringify(variant.settings)
  ) {
    const why =
      variant.game === game
        ? "a save keeps the rules that it was played under"
        : `they are for ${variant.game.id}`;
    opened.notices.push(`The rules given were not used: ${why}.`);
  }
  return ok(opened);
}
