import type { CharterState } from "../charter/state.ts";
import { todayAt } from "../core/calendar.ts";
import { isStandard } from "../saves/variant.ts";
import type { History } from "../session/history.ts";
import { RoundController } from "../session/round-controller.ts";
import { ISLAND_GAME as game, type Island } from "./island.ts";
import type { IslandProgress } from "./progress.ts";
import {
  blankRecord,
  copyId,
  historyOf,
  type IslandRecord,
  islandOf,
  type Play,
  type Slot,
  stateOf,
  withState,
} from "./record.ts";
import type { IslandResult } from "./result.ts";

type Clock = () => Date;

const textOf = (play: Play | undefined): string => JSON.stringify(play?.state ?? null);

/** One game on an island. It is stored after every move, so that closing the app loses nothing and undoes nothing. */
export class IslandAttempt {
  readonly controller: RoundController;
  /** Set while the game could not be stored: a sentence for the player. */
  unsaved: string | undefined;
  /** What this attempt last read from its slot, or wrote there. Anything else there is another window's. */
  private seen: string;

  private constructor(
    readonly island: Island,
    private readonly progress: IslandProgress,
    private readonly slot: Slot,
    private readonly now: Clock,
    history: History,
  ) {
    this.seen = textOf(progress.of(island.id)?.[slot]);
    this.controller = new RoundController(history, {
      newer: () => this.newer(),
      moved: ({ state }) => this.store(state),
    });
  }

  /** Goes on with the island's unfinished game if it has one. Otherwise it shows the first attempt's end, or begins that. */
  static open(given: Island, progress: IslandProgress, now: Clock = () => new Date()): IslandAttempt {
    const record = progress.of(given.id);
    const island = { ...given, toBeat: given.toBeat ?? record?.toBeat };
    const { first, practice } = record ?? {};
    // A record that cannot be read may hold a first attempt.
    const isPractice =
      progress.isStuck(island.id) || (practice && (!first || (first.outcome && !practice.outcome)));
    const slot = isPractice ? "practice" : "first";
    return new IslandAttempt(island, progress, slot, now, storedHistory(island, record, slot));
  }

  /**
   * A game from a file or a shared replay. It is stored apart from its island's own games once it is played on, and is
   * practice from then, since its later offers may have been seen.
   */
  static fromHistory(
    history: History,
    progress: IslandProgress,
    now: Clock = () => new Date(),
  ): IslandAttempt {
    const { state, setup } = history;
    const { seed, deck } = (state as CharterState).island;
    const settings = game.settingsOf(state);
    const rules = isStandard({ game, settings }) ? undefined : settings;
    const id = copyId({ seed, deck, rules }, game.encode(state));
    const island = islandOf(blankRecord({ id, seed, deck, rules }));
    const slot = game.rounds.outcome(state) && setup && !setup.practice ? "first" : "practice";
    const begun = slot === "practice" ? unfinishedPractice(island, progress) : undefined;
    return new IslandAttempt(island, progress, slot, now, begun ?? historyOf(island, slot, state));
  }

  get isPractice(): boolean {
    return this.slot === "practice";
  }

  /** The game by its fewest moves, without what was tried and taken back: the one to save or share. */
  get history(): History {
    return historyOf(this.island, this.slot, this.controller.history.state);
  }

  /** Undefined until the game is over. */
  get result(): IslandResult | undefined {
    const { state } = this.controller.history;
    const outcome = game.rounds.outcome(state);
    return (
      outcome && {
        island: this.island,
        outcome,
        rounds: game.goal(state).target,
        isPractice: this.isPractice,
      }
    );
  }

  /** The same island as practice: from its start, or from where another window has got to. */
  again(): IslandAttempt {
    const { island, progress } = this;
    const history = unfinishedPractice(island, progress) ?? historyOf(island, "practice");
    return new IslandAttempt(island, progress, "practice", this.now, history);
  }

  private newer(): History | undefined {
    const record = this.progress.of(this.island.id);
    const play = record?.[this.slot];
    if (!play || textOf(play) === this.seen) return undefined;
    this.seen = textOf(play);
    return storedHistory(this.island, record, this.slot);
  }

  private store(state: unknown): void {
    const { island, slot, progress } = this;
    const now = this.now();
    const record = withState(progress.of(island.id) ?? blankRecord(island), slot, state);
    record.playedAt = Math.max(0, now.getTime());
    record.toBeat = island.toBeat;
    if (slot === "first") {
      record.begunOn ??= todayAt(now);
      if (record.first?.outcome) record.endedOn = todayAt(now);
    }
    this.seen = textOf(record[slot]);
    const written = progress.write(record);
    this.unsaved = written.ok ? undefined : `This game is not being kept: ${written.error}.`;
  }
}

function unfinishedPractice(island: Island, progress: IslandProgress): History | undefined {
  const record = progress.of(island.id);
  return record?.practice && !record.practice.outcome ? storedHistory(island, record, "practice") : undefined;
}

function storedHistory(island: Island, record: IslandRecord | undefined, slot: Slot): History {
  const play = record?.[slot];
  const state = play && stateOf(island, play, slot);
  return historyOf(island, slot, state?.ok ? state.value : undefined);
}
