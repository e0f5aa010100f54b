import { changeText } from "../core/amounts.ts";
import { type Game, TOO_DEAR } from "../core/game.ts";
import type { Rect } from "../core/grid.ts";
import type { Refusal } from "../core/refusal.ts";
import type { Scene, Stat } from "../core/view.ts";

/** A larger map gets no forecast, because playing two turns at every move of the pointer would lag. */
const MOST_CELLS_FOR_FORECAST = 100 * 100;
const LOAN = 1e13;

/** How a move changes one stat. */
interface Effect {
  stat: string;
  when: "now" | "next turn";
  without: number;
  with: number;
  /** Undefined if neither more nor less is better. */
  good?: boolean;
  /** As in "People -12 next turn". */
  text: string;
}

export interface Preview {
  /** Why the move cannot be made. If only money is lacking, the other fields show the move as if it were affordable. */
  refusal?: Refusal;
  /** Negative for a refund. */
  cost: number;
  /** The cells that it is aimed at. */
  cells: Rect[];
  /** The map after the move. */
  scene?: Scene;
  effects: Effect[];
  /** Set if the move leads to a dead end, or does a harm that no stat shows. */
  warning?: string;
}

function applyAll<State, Action>(
  game: Game<unknown, State, Action>,
  state: State,
  actions: readonly Action[],
): Refusal | undefined {
  for (const action of actions) {
    const refusal = game.apply(state, action);
    if (refusal) return refusal;
  }
  return undefined;
}

function effectsAt(
  when: Effect["when"],
  without: readonly Stat[],
  after: readonly Stat[],
  turnName: string,
): Effect[] {
  return after.flatMap((stat, i) => {
    const base = without[i] as Stat;
    const change = stat.value - base.value;
    if (stat.preview !== when || change === 0) return [];
    const text = `${stat.label} ${changeText(change, stat.unit)}${when === "now" ? "" : ` next ${turnName.toLowerCase()}`}`;
    // A change to a stat that has a bad range is neutral while the stat stays outside that range.
    const harmless =
      stat.better === undefined || (stat.better === "lower" && stat.bad === false && !base.bad);
    const good = harmless ? undefined : change > 0 === (stat.better === "higher");
    return [{ stat: stat.id, when, without: base.value, with: stat.value, good, text }];
  });
}

function effectsOf<State, Action>(game: Game<unknown, State, Action>, before: State, after: State): Effect[] {
  const nextStats = (state: State): Stat[] => {
    const next = game.copy(state);
    game.apply(next, game.nextTurn);
    return game.stats(next);
  };
  const standing = game.stats(before);
  const effects = [
    ...effectsAt("now", standing, game.stats(after), game.turnName),
    ...effectsAt("next turn", nextStats(before), nextStats(after), game.turnName),
  ];
  const order = standing.map(({ id }) => id);
  return effects.sort((a, b) => order.indexOf(a.stat) - order.indexOf(b.stat));
}

/** What a move would do. The state is left as it is. */
export function previewMove<State, Action>(
  game: Game<unknown, State, Action>,
  state: NoInfer<State>,
  actions: readonly NoInfer<Action>[],
): Preview {
  const { purse } = game;
  const cells = actions.flatMap((action) => game.targets(action));
  let after = game.copy(state);
  let refusal = applyAll(game, after, actions);
  if (refusal) {
    if (refusal.code !== TOO_DEAR || !purse) return { refusal, cost: 0, cells, effects: [] };
    after = game.copy(state);
    purse.lend(after, LOAN);
    if (applyAll(game, after, actions)) return { refusal, cost: 0, cells, effects: [] };
    purse.lend(after, -LOAN);
  }
  const cost = purse ? purse.funds(state) - purse.funds(after) : 0;
  if (refusal && purse) {
    refusal = {
      code: TOO_DEAR,
      reason: `That costs ${purse.format(cost)}; you have ${purse.format(purse.funds(state))}.`,
    };
  }
  const preview: Preview = {
    refusal,
    cost,
    cells,
    scene: game.scene(after),
    effects: [],
    warning: game.warning?.(state, actions),
  };
  const { width, height } = game.size(state);
  if (width * height > MOST_CELLS_FOR_FORECAST) return preview;
  preview.effects = effectsOf(game, state, after);
  if (purse && !refusal && game.hint(after)?.deadEnd && !game.hint(state)?.deadEnd) {
    preview.warning = "A dead end: too little would be left to start earning.";
  }
  return preview;
}
