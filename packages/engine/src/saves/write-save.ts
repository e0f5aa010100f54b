import type { History } from "../session/history.ts";
import { cleanName } from "./names.ts";
import { SAVE_FORMAT, SAVE_VERSION, type Save } from "./save-format.ts";
import { isStandard } from "./variant.ts";

export function saveOf(history: History, name?: string): Save {
  const { game, state, setup, position } = history;
  return {
    ...{ game, name, setup, state },
    settings: game.settingsOf(state),
    start: setup ? undefined : history.stateAt(0),
    steps: history.steps(0, position),
    undone: history.steps(position, history.length),
  };
}

export function makeSave(history: History, name?: string): string {
  return writeSave(saveOf(history, name));
}

/** One field a line, so that the top of a save can be read in any editor. */
export function writeSave({ game, settings, name, setup, start, steps, undone, state }: Save): string {
  const fields = {
    format: SAVE_FORMAT,
    version: SAVE_VERSION,
    game: game.id,
    name: name && cleanName(name),
    rules: isStandard({ game, settings }) ? undefined : settings,
    start: setup ? { setup } : { state: game.encode(start) },
    history: steps,
    undone: undone.length > 0 ? undone : undefined,
    state: game.encode(state),
  };
  const present = Object.entries(fields).filter(([, value]) => value !== undefined);
  const lines = present.map(([key, value]) => `"${key}": ${JSON.stringify(value)}`);
  return `{${lines.slice(0, 3).join(", ")},\n${lines.slice(3).join(",\n")}}\n`;
}
