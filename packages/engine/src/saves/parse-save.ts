import { fileLabel, quote } from "@simplecity/common/escaping";
import { isJsonObject, parseJson, validate } from "@simplecity/common/json";
import { grouped } from "@simplecity/common/numbers";
import { fail, ok, pastLimit, type Result } from "@simplecity/common/result";
import * as z from "zod/mini";
import type { Game } from "../core/game.ts";
import { findGame, GAMES } from "../games.ts";
import { checkSetup } from "../session/begin.ts";
import { HISTORY_LIMITS } from "../session/history.ts";
import { cleanName } from "./names.ts";
import { SAVE_FORMAT, SAVE_VERSION, type Save } from "./save-format.ts";
import { settingsWith } from "./variant.ts";

/** What a list of saves shows, from the first few hundred bytes of one that `makeSave` wrote. */
export function peekAtSave(head: string): { game?: Game; name?: string } {
  const field = (key: string): unknown => {
    const json = parseJson(new RegExp(`"${key}": ("(?:[^"\\\\]|\\\\.)*")`).exec(head)?.[1] ?? "");
    return json.ok ? json.value : undefined;
  };
  const name = field("name");
  return { game: findGame(field("game")), name: typeof name === "string" ? cleanName(name) : undefined };
}

const headerSchema = z.object({ version: z.int().check(z.gte(1)), game: z.optional(z.unknown()) });

const stepsSchema = z.array(z.array(z.unknown()).check(z.minLength(1)));

const envelopeSchema = z.object({
  name: z.optional(z.string()),
  rules: z.optional(z.unknown()),
  start: z.object({ setup: z.optional(z.record(z.string(), z.number())), state: z.optional(z.unknown()) }),
  history: stepsSchema,
  undone: z.optional(stepsSchema),
  state: z.unknown(),
});

/** Stops at the first bad action, where a schema for the whole list would report each one. */
function readSteps(game: Game, steps: readonly unknown[][], key: string): Result<unknown[][]> {
  const read: unknown[][] = [];
  for (const [i, step] of steps.entries()) {
    const actions: unknown[] = [];
    for (const [j, json] of step.entries()) {
      const action = validate(game.actionSchema, json, [key, i, j]);
      if (!action.ok) return action;
      actions.push(action.value);
    }
    read.push(actions);
  }
  return ok(read);
}

function readStart(
  game: Game,
  settings: unknown,
  start: z.infer<typeof envelopeSchema>["start"],
): Result<Pick<Save, "setup" | "start">> {
  if (!start.setup) {
    const state = game.decode(start.state, settings, ["start", "state"]);
    return state.ok ? ok({ start: state.value }) : state;
  }
  const setup = checkSetup(game, settings, start.setup);
  return setup.ok
    ? ok({ setup: setup.value, start: game.start(setup.value, settings) })
    : fail(`in start.setup, ${setup.error}`);
}

function readContents(game: Game, json: Record<string, unknown>): Result<Save> {
  const lists = [json.history, json.undone].filter((list) => Array.isArray(list)).flat();
  const count = lists.reduce<number>((sum, step) => sum + (Array.isArray(step) ? step.length || 1 : 1), 0);
  if (count > HISTORY_LIMITS.actions)
    return pastLimit(`its history has more than ${grouped(HISTORY_LIMITS.actions)} actions`);
  const envelope = validate(envelopeSchema, json);
  if (!envelope.ok) return envelope;
  const { name, rules, history, undone = [] } = envelope.value;
  const settings = rules === undefined ? ok(game.standard) : settingsWith(game, rules, ["rules"]);
  if (!settings.ok) return settings;
  const state = game.decode(envelope.value.state, settings.value, ["state"]);
  if (!state.ok) return state;
  const start = readStart(game, settings.value, envelope.value.start);
  if (!start.ok) return start;
  const steps = readSteps(game, history, "history");
  const redo = readSteps(game, undone, "undone");
  if (!steps.ok) return steps;
  if (!redo.ok) return redo;
  const contents = { steps: steps.value, undone: redo.value, state: state.value };
  return ok({ game, settings: settings.value, name: name && cleanName(name), ...start.value, ...contents });
}

/** Reads a save and checks it. The failure's code tells apart a file that is not a save, is too new, or is damaged. */
export function parseSave(text: string, name: string, games: readonly Game[] = GAMES): Result<Save> {
  const file = fileLabel(name);
  const damaged = (cause: string): Result<Save> => fail(`${file} is damaged: ${cause}.`, "damaged");
  const json = parseJson(text);
  if (!json.ok) {
    return text.slice(0, 200).includes(SAVE_FORMAT)
      ? damaged(json.error)
      : fail(`${file} is not a SimpleCity save: ${json.error}.`, "not-a-save");
  }
  if (!isJsonObject(json.value) || json.value.format !== SAVE_FORMAT) {
    const error = `${file} is not a SimpleCity save: it does not say "format": "${SAVE_FORMAT}".`;
    return isJsonObject(json.value) && !("state" in json.value) && "game" in json.value
      ? fail(`${error} It may be a rules file.`, "rules-file")
      : fail(error, "not-a-save");
  }
  const header = validate(headerSchema, json.value);
  if (!header.ok) return damaged(header.error);
  const { version, game: id } = header.value;
  const newer = `${file} was made by a newer version of SimpleCity`;
  if (version > SAVE_VERSION)
    return fail(
      `${newer} (save version ${version}; this one reads ${SAVE_VERSION}). Update to open it.`,
      "too-new",
    );
  if (typeof id !== "string") return damaged("it does not name its game");
  const game = findGame(id, games);
  if (!game) return fail(`${newer}, or is damaged: there is no game called ${quote(id)} here.`, "too-new");
  const save = readContents(game, json.value);
  if (save.ok) return save;
  return save.code === "past-limit" ? pastLimit(`${file} is too long: ${save.error}.`) : damaged(save.error);
}
