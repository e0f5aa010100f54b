// A player's attempt at one puzzle: its controller, its saved progress and its result. Both apps use this.
import { grouped } from "@simplecity/common/numbers";
import { fail, ok, type Result } from "@simplecity/common/result";
import { addDays } from "../core/calendar.ts";
import type { Site } from "../links/payload.ts";
import { COMMANDS, type CommandId, commandForKey } from "../session/commands.ts";
import { Controller } from "../session/controller.ts";
import { History } from "../session/history.ts";
import { freeCells, type Placement, scoreAnswer, sizeOf } from "./board.ts";
import { handOf, type Layout, type PuzzleAction, puzzleGame } from "./game.ts";
import { puzzleLink } from "./link.ts";
import type { Progress, PuzzleRecord } from "./progress.ts";
import { CAMPAIGN, claimText, isClaimPossible, type Puzzle } from "./puzzle.ts";
import { percentOfBest, type Rating, rate, starsFor, starsText } from "./rating.ts";
import { checkSearch } from "./solve.ts";

const SLICE_MS = 12;

/** The controller's commands that mean something in a puzzle. */
export const PUZZLE_COMMANDS: readonly CommandId[] = ["confirm", "cancel", "undo", "redo"];
export const FINISH_KEY = "d";

export interface PuzzleResult {
  layout: Layout;
  score: number;
  /** These three are undefined if the board's best score is not known. */
  stars?: number;
  percent?: number;
  best?: number;
  /** The best layout. A lesson shows it only when asked, since it can be tried again. */
  answer?: Layout;
  headline: string;
  /** What one more star would take, on a board that can be tried again. */
  nextStar?: string;
  /** How it compares with the score in the link. */
  versus?: string;
}

export class Attempt {
  readonly controller: Controller<Layout, PuzzleAction>;
  rating: Rating | undefined;
  /** Set to a message if the progress could not be saved. */
  trouble: string | undefined;
  /** True if this daily was handed in from another tab or process while it was open here. */
  wasHandedInElsewhere = false;
  private finished: readonly Placement[] | undefined;
  private readonly isBegunOnTime: boolean;
  private solver: Generator<undefined, Rating> | undefined;

  constructor(
    readonly puzzle: Puzzle,
    private readonly progress: Progress,
    private readonly today: () => string,
  ) {
    const { board, kind, rating, lesson } = puzzle;
    const record = this.record();
    // A link opens on an empty board, unless that same link was left unfinished.
    const isFresh = kind !== "daily" && puzzle.claim !== undefined && puzzle.claim !== record?.claim;
    const history = new History(puzzleGame(board, lesson), { board, placements: [] });
    for (const [piece, x, y] of (!isFresh && record?.placements) || [])
      history.perform([{ type: "place", piece, x, y }]);
    this.controller = new Controller(history);
    this.controller.pick(handOf(history.state)[0] ?? "");
    const { width } = sizeOf(board);
    const [cell = 0] = freeCells(board);
    this.controller.point({ x: cell % width, y: Math.floor(cell / width) });
    this.isBegunOnTime = kind === "daily" && (today() <= puzzle.id || record?.isBegunOnTime === true);
    this.rating = rating;
    if (kind === "daily" && record?.result) this.finished = record.result.placements;
    if (!rating && checkSearch(board).ok) this.solver = rate(board);
    if (this.isBegunOnTime && !record?.isBegunOnTime && !this.finished) this.keep();
    let { edits } = history;
    this.controller.subscribe(() => {
      if (edits !== history.edits) this.keep();
      edits = history.edits;
    });
  }

  get piecesLeft(): number {
    return handOf(this.controller.history.state).length;
  }

  get finishName(): string {
    return this.puzzle.kind === "daily" ? "Hand in" : "Finish";
  }

  /** The line about the best score that is shown during play. */
  get bestText(): string {
    if (this.puzzle.kind === "daily") return "Best possible: hidden";
    if (this.rating) return `Best possible: ${grouped(this.rating.stars[2])}`;
    return this.solver ? "Working out the best…" : "Best possible: unknown";
  }

  get claimText(): string | undefined {
    return claimText({ ...this.puzzle, rating: this.rating });
  }

  /** The lesson that follows this one. */
  get next(): Puzzle | undefined {
    return this.puzzle.kind === "campaign"
      ? CAMPAIGN[CAMPAIGN.findIndex(({ id }) => id === this.puzzle.id) + 1]
      : undefined;
  }

  /** A daily's streak, as a phrase. */
  get streakText(): string | undefined {
    return this.puzzle.kind === "daily" ? this.progress.streakText(this.today()) : undefined;
  }

  get isSent(): boolean {
    return this.record()?.result?.isSent ?? false;
  }

  /** A note for a finished daily, if it was handed in elsewhere or does not count for the streak. */
  get caveat(): string | undefined {
    if (this.wasHandedInElsewhere)
      return "You handed this puzzle in from another tab or window. That answer stands, and is shown here.";
    return this.puzzle.kind === "daily" && this.record()?.result?.isOnTime === false
      ? "It was not played on its own day, so it does not count for the streak."
      : undefined;
  }

  /** Passes a key to the controller, unless its command does not apply to puzzles. Returns whether the key was handled. */
  key(key: string): boolean {
    const command = commandForKey(COMMANDS, key);
    return (!command || PUZZLE_COMMANDS.includes(command)) && this.controller.key(key);
  }

  /**
   * Runs the solver for a few milliseconds, for a board that is not shipped. Call it between frames until it
   * returns false.
   */
  solveSome(now: () => number): boolean {
    for (const until = now() + SLICE_MS; this.solver && now() < until; ) {
      const { done, value } = this.solver.next();
      if (!done) continue;
      this.solver = undefined;
      this.rating = value;
      this.controller.tell(`The best possible score is ${grouped(value.stars[2])}.`);
    }
    return this.solver !== undefined;
  }

  /** A daily is handed in once. If another tab or process has done that, this finishes the attempt with that answer. */
  catchUp(): void {
    const result = this.puzzle.kind === "daily" && !this.finished && this.record()?.result;
    if (!result) return;
    this.finished = result.placements;
    this.wasHandedInElsewhere = true;
  }

  /** Scores the layout and stores the result. `player` is the secret under which a server counts a daily's answer. */
  finish(player?: string): Result<void> {
    const { board, kind, id } = this.puzzle;
    this.catchUp();
    if (kind === "daily" && this.finished) return ok(undefined);
    const { placements } = this.controller.history.state;
    const scored = scoreAnswer(board, placements);
    if (!scored.ok) return scored;
    const score = scored.value;
    this.finished = placements;
    const isOnTime = this.isBegunOnTime && this.today() <= addDays(id, 1);
    const stars = this.rating && starsFor(this.rating, score);
    if (score < (this.record()?.result?.score ?? score)) this.keep();
    else this.keep({ placements: placements.map((each) => [...each]), score, stars, isOnTime, player });
    return ok(undefined);
  }

  tryAgain(): Result<void> {
    if (this.puzzle.kind === "daily") return fail("A daily puzzle is handed in once.");
    this.finished = undefined;
    return ok(undefined);
  }

  /** Undefined while the board is being played. */
  verdict(): PuzzleResult | undefined {
    const { finished, rating } = this;
    const { board, claim = 0 } = this.puzzle;
    const scored = finished && scoreAnswer(board, finished);
    if (!finished || !scored?.ok) return undefined;
    const score = scored.value;
    const lead = score - claim;
    const versus =
      lead === 0
        ? "You tied with the score in the link."
        : lead > 0
          ? `You beat the link's ${grouped(claim)} by ${grouped(lead)}.`
          : `The link's ${grouped(claim)} stands, by ${grouped(-lead)}.`;
    const known = {
      layout: { board, placements: finished },
      score,
      versus: isClaimPossible({ ...this.puzzle, rating }) ? versus : undefined,
    };
    if (!rating) return { ...known, headline: "Finished" };
    const stars = starsFor(rating, score);
    const headline = ["Not this time", "A fair try", "Well thought out", "The best there is"][
      stars
    ] as string;
    return {
      ...known,
      headline,
      nextStar:
        stars < 3 && this.puzzle.kind !== "daily"
          ? `The next star takes ${grouped(rating.stars[stars] as number)}.`
          : undefined,
      stars,
      percent: percentOfBest(rating, score),
      best: rating.stars[2],
      answer: { board, placements: rating.answer },
    };
  }

  /**
   * Two lines to paste into a chat, which do not reveal the layout. With no site, the second has a terminal
   * command in place of a link. A `server` that is a string is taken to have the sharing service.
   */
  resultText({ score, stars, percent }: PuzzleResult, server: Site | string | undefined): string {
    const { board, kind, id, title } = this.puzzle;
    const site = typeof server === "string" ? { address: server, hasService: true } : server;
    const link = puzzleLink({ board, claim: score }, site);
    const mark = stars === undefined ? grouped(score) : `${starsText(stars)} ${percent}% of the best`;
    return `SimpleCity ${kind === "daily" ? id : `"${title}"`} ${mark}\n${stars === 3 ? "Match" : "Beat"} it: ${link}`;
  }

  private record(): PuzzleRecord | undefined {
    return this.progress.of(this.puzzle);
  }

  private keep(result?: PuzzleRecord["result"]): void {
    const record = this.record();
    const placements = this.controller.history.state.placements.map((each): [string, number, number] => [
      ...each,
    ]);
    const claim = this.finished ? undefined : this.puzzle.claim;
    const kept = this.progress.write({
      version: 1,
      id: this.puzzle.id,
      placements,
      claim,
      isBegunOnTime: this.isBegunOnTime || record?.isBegunOnTime,
      result: result ?? record?.result,
    });
    this.trouble = kept.ok ? undefined : `Your progress is not being kept: ${kept.error}.`;
  }
}
