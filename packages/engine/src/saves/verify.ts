// Verifies an untrusted file, such as an upload. Its history is replayed, and every figure is taken from that replay.

import { decodeText, encodeText } from "@simplecity/common/encoding";
import { fileLabel } from "@simplecity/common/escaping";
import { strictJson } from "@simplecity/common/json";
import { grouped } from "@simplecity/common/numbers";
import { fail, ok, pastLimit, type Result } from "@simplecity/common/result";
import type { Game } from "../core/game.ts";
import type { Outcome } from "../core/rounds.ts";
import { History } from "../session/history.ts";
import { looksLikeSave, readCourseFile, sameState } from "./open.ts";
import { parseSave } from "./parse-save.ts";
import { type Standing, standingOf } from "./ranking.ts";
import type { Save } from "./save-format.ts";
import { isStandard } from "./variant.ts";
import { makeSave, writeSave } from "./write-save.ts";

/** The figures that are shown for a city in a list. */
export interface Summary {
  turn: number;
  goal: { label: string; value: number; target: number };
  /** Each stat's value, by its id. */
  figures: Record<string, number>;
  standardRules: boolean;
  /** Set in a game in rounds, once it is over. */
  outcome?: Outcome;
}

export interface Verified {
  game: string;
  name?: string;
  /** The file as a save, in strict JSON. */
  save: string;
  summary: Summary;
  /** Warnings from reading a course's file, such as a row that was skipped. */
  warnings: string[];
  /** Set if it has earned a place on a leaderboard. */
  standing?: Standing;
  /** Set with `standing`: the set-up and the actions that earned it. It is the same text for every copy of one game. */
  rankedPlay?: string;
}

export function summaryOf(game: Game, state: unknown): Summary {
  const { label, value, target } = game.goal(state);
  return {
    turn: game.turn(state),
    goal: { label, value, target },
    figures: Object.fromEntries(game.stats(state).map((stat) => [stat.id, stat.value])),
    standardRules: isStandard({ game, settings: game.settingsOf(state) }),
    outcome: game.rounds?.outcome(state),
  };
}

/**
 * Replays a save, and returns its final state. Given `wonOn`, it also returns the actions up to the win. It keeps
 * no snapshots, so it is cheaper than a `History`.
 */
function finalState(
  { game, start, steps }: Save,
  file: string,
  mostEffort: number,
  wonOn?: number,
): Result<{ state: unknown; toWin: unknown[] }> {
  const tooCostly = pastLimit(
    `${file} is too costly to replay: it needs more than ${grouped(mostEffort)} cell visits.`,
  );
  const { width, height } = game.size(start);
  let effort = width * height;
  const least = steps
    .flat()
    .reduce<number>((sum, action) => sum + (game.leastEffort?.(start, action) ?? 0), effort);
  if (least > mostEffort) return tooCostly;
  const state = game.copy(start);
  const toWin: unknown[] = [];
  let isSeeking = wonOn !== undefined;
  for (const [i, step] of steps.entries()) {
    for (const action of step) {
      const refusal = game.apply(state, action);
      if (refusal) return fail(`${file} has a move that cannot be made, at history.${i}. ${refusal.reason}`);
      effort += game.effort(state, action);
      if (effort > mostEffort) return tooCostly;
      if (isSeeking) toWin.push(action);
      isSeeking &&= game.turn(state) !== wonOn || !game.goal(state).won;
    }
  }
  return ok({ state, toWin });
}

/**
 * Verifies a save or a course's file. It fails with the code `past-limit` if the replay needs more than
 * `mostEffort` cell visits.
 */
export function verifyCity(bytes: Uint8Array, name: string, mostEffort: number): Result<Verified> {
  const text = decodeText(bytes);
  if (!looksLikeSave(text)) {
    const read = readCourseFile({ name, text }, {});
    if (!read.ok) return read;
    const { game, state, notices: warnings } = read.value;
    return ok({
      game: game.id,
      save: makeSave(new History(game, state)),
      summary: summaryOf(game, state),
      warnings,
    });
  }
  const save = parseSave(text, name);
  if (!save.ok) return save;
  const { game, setup } = save.value;
  const standing = standingOf(save.value);
  const replayed = finalState(save.value, fileLabel(name), mostEffort, standing?.wonOn);
  if (!replayed.ok) return replayed;
  const { state, toWin } = replayed.value;
  if (!sameState(game, state, save.value.state))
    return fail(`${fileLabel(name)} has a history that does not lead to its state.`);
  // Most saves have no comment or trailing comma, and need not be parsed again to take them out.
  const strict = /\/[/*]|,\s*[\]}]/.test(text) ? strictJson(text) : text;
  return ok({
    game: game.id,
    name: save.value.name,
    // Keep the text as it was sent, unless converting it to UTF-8 made it larger.
    save: encodeText(text).length <= bytes.length ? strict : writeSave(save.value),
    summary: summaryOf(game, state),
    warnings: [],
    standing,
    rankedPlay: standing && JSON.stringify([setup, game.rounds?.moves(state) ?? toWin]),
  });
}
