// A bot that plays Charter by planning. It keeps a layout of the whole finished city, with imagined pieces for the rounds to
// come, and improves that by small random changes. It sees only what a player sees: never a later round's offers.
import { actionsFor, applyToCharter } from "../../packages/engine/src/charter/actions.ts";
import { placeGreedily } from "../../packages/engine/src/charter/ghosts.ts";
import {
  type CharterRules,
  charterRules,
  grow,
  type Placed,
} from "../../packages/engine/src/charter/growth.ts";
import { CELLS, cellAt, ISLAND_SIZE } from "../../packages/engine/src/charter/island.ts";
import { isFree, scoreOf } from "../../packages/engine/src/charter/score.ts";
import { LETTERS, type Letter, STANDARD_CHARTER } from "../../packages/engine/src/charter/settings.ts";
import {
  builtCity,
  type CharterState,
  heldIn,
  offerOf,
  outcomeOf,
  startCharter,
} from "../../packages/engine/src/charter/state.ts";
import { draw, type RngState } from "../../packages/engine/src/core/random.ts";
import { pointAt } from "../../packages/engine/src/region/land.ts";

/** How many changes are tried: to judge a charter, to judge a pack, and to polish the picks that were judged best. */
const TRIES = { charter: 500, pack: 150, polish: 700 };
/** What a point in this round is worth, against a point in the imagined last round. It keeps the middle targets in reach. */
const WEIGHT_OF_NOW = 2;
const PENALTY_FOR_A_MISS = 10_000;
const PIECES_A_ROUND = 4;

interface Plan {
  charter?: string;
  pack: string;
  rules: CharterRules;
  now: Placed[];
  later: Placed[];
  /** The score of this round, and of the finished city. */
  scoreNow: number;
  scoreAtEnd: number;
}

class Planner {
  private readonly city;
  private readonly free: number[];
  private readonly target: number;

  constructor(
    private readonly state: CharterState,
    private readonly rng: RngState,
  ) {
    const { island, built, settings } = state;
    this.city = builtCity(state);
    this.free = CELLS.filter((cell) => isFree({ island, city: this.city }, cell));
    this.target = settings.targets[built.length] as number;
  }

  /** `earlier` is what the last round's plan imagined. */
  plan(earlier: Placed[]): Plan {
    const { charters, packs } = offerOf(this.state);
    const best = (plans: Plan[]): Plan => plans.reduce((a, b) => (this.worth(b) > this.worth(a) ? b : a));
    const byCharter = (charters.length > 0 ? charters : [undefined]).map((charter) => {
      const plan = best(packs.map((pack) => this.improve(this.sketch(charter, pack, earlier), TRIES.pack)));
      return charter ? this.improve(plan, TRIES.charter) : plan;
    });
    return this.improve(best(byCharter), TRIES.polish);
  }

  private pick<T>(items: readonly T[]): T {
    return items[draw(this.rng) % items.length] as T;
  }

  private score(pieces: Placed[], rules: CharterRules): number {
    return scoreOf({ island: this.state.island, rules, city: grow(this.city, pieces, rules) });
  }

  private worth({ scoreNow, scoreAtEnd }: Plan): number {
    const short = this.target - scoreNow;
    return scoreAtEnd + WEIGHT_OF_NOW * scoreNow - (short > 0 ? PENALTY_FOR_A_MISS + 10 * short : 0);
  }

  /** Places the pack greedily, and keeps as much of the earlier plan as fits around it. */
  private sketch(charter: string | undefined, pack: string, earlier: Placed[]): Plan {
    const { settings, built } = this.state;
    const now = [...placeGreedily(this.state, { charter, pack, pieces: [] }).pieces];
    const taken = new Set(now.map(cellAt));
    const count = (settings.targets.length - built.length - 1) * PIECES_A_ROUND;
    const later = earlier.filter((piece) => !taken.has(cellAt(piece))).slice(0, count);
    for (const piece of later) taken.add(cellAt(piece));
    while (later.length < count) {
      const cell = this.pick(this.free.filter((each) => !taken.has(each)));
      taken.add(cell);
      later.push({ zone: this.pick<Letter>(["R", "R", "R", "I", "C"]), ...pointAt(ISLAND_SIZE, cell) });
    }
    const rules = charterRules(settings, heldIn([...built, { charter, pieces: [] }]));
    return {
      charter,
      pack,
      rules,
      now,
      later,
      scoreNow: this.score(now, rules),
      scoreAtEnd: this.score([...now, ...later], rules),
    };
  }

  /** Moves one piece, swapping it with any that is there, or changes the kind of an imagined one. */
  private changed(plan: Plan): Placed[] {
    const pieces = [...plan.now, ...plan.later];
    const i = draw(this.rng) % (draw(this.rng) % 3 === 0 ? plan.now.length : pieces.length);
    const piece = pieces[i] as Placed;
    if (i >= plan.now.length && draw(this.rng) % 3 === 0) {
      // The packs are half homes, so a plan cannot count on fewer.
      const homes = plan.later.filter(({ zone }) => zone === "R").length;
      const kinds = LETTERS.filter((zone) => zone !== piece.zone);
      if (piece.zone !== "R" || 2 * homes > plan.later.length)
        return pieces.with(i, { ...piece, zone: this.pick(kinds) });
    }
    const to = this.pick(this.free);
    return pieces.map((each) => {
      if (each === piece) return { ...each, ...pointAt(ISLAND_SIZE, to) };
      return cellAt(each) === to ? { ...each, x: piece.x, y: piece.y } : each;
    });
  }

  private improve(start: Plan, tries: number): Plan {
    let plan = start;
    for (let i = 0; i < tries; i++) {
      const pieces = this.changed(plan);
      const now = pieces.slice(0, plan.now.length);
      const isSameNow = now.every((piece, j) => piece === plan.now[j]);
      const scoreNow = isSameNow ? plan.scoreNow : this.score(now, plan.rules);
      if (scoreNow < Math.min(plan.scoreNow, this.target)) continue;
      const tried = {
        ...plan,
        now,
        later: pieces.slice(now.length),
        scoreNow,
        scoreAtEnd: this.score(pieces, plan.rules),
      };
      if (this.worth(tried) >= this.worth(plan)) plan = tried;
    }
    return plan;
  }
}

/** Plays an island to its win or its first miss. The same seed and deck always give the same game. */
export function playIsland(seed: number, deck: number): CharterState {
  const state = startCharter(seed, deck, STANDARD_CHARTER);
  const rng = { random: ~seed >>> 0 };
  let imagined: Placed[] = [];
  while (!outcomeOf(state)) {
    const { charter, pack, now, later } = new Planner(state, rng).plan(imagined);
    for (const action of [...actionsFor({ charter, pack, pieces: now }, false), { type: "build" } as const]) {
      const refusal = applyToCharter(state, action);
      if (refusal) throw new Error(`The bot's move on island ${seed} was refused: ${refusal.reason}`);
    }
    imagined = later;
  }
  return state;
}
