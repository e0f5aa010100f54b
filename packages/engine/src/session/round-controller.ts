import { clamp, grouped } from "@simplecity/common/numbers";
import { type Point, samePoint } from "../core/grid.ts";
import type { CellView, Rounds, RoundView } from "../core/rounds.ts";
import { type BuildMoment, momentsOf } from "./build-playback.ts";
import { CURSOR_KEYS, commandForKey } from "./commands.ts";
import type { History } from "./history.ts";
import {
  atMoment,
  type Receipt,
  ROUND_COMMANDS,
  type RoundCommandId,
  type RoundScreen,
  withKeys,
} from "./round-screen.ts";
import type { Message } from "./ui-state.ts";

/** Lets whoever stores a game keep it in step with the controller. */
export interface RoundHooks {
  /** Called before each move. If it gives a history, the game has gone on elsewhere: that is shown, and the move dropped. */
  newer?(): History | undefined;
  /** Called after each move. */
  moved?(history: History): void;
}

/** Plays a game that has `rounds`: it takes a player's intents, and gives the screen to draw. It has no clock. */
export class RoundController {
  private readonly rounds: Rounds<unknown, unknown>;
  private readonly listeners = new Set<() => void>();
  private tool: string | undefined;
  private cursor: Point;
  private message: Message | undefined;
  private isAsking = false;
  /** The round that is being built, and the moments of that still to show. */
  private playback: { view: RoundView; moments: BuildMoment[] } | undefined;
  private receipt: Receipt | undefined;
  private cachedView: RoundView | undefined;
  private drawn: RoundScreen | undefined;

  constructor(
    private current: History,
    private readonly hooks: RoundHooks = {},
  ) {
    const { rounds, title } = current.game;
    if (!rounds) throw new TypeError(`${title} is not played in rounds.`);
    this.rounds = rounds;
    this.hold(undefined);
    const { cells, width, height } = this.view;
    const { x, y } = cells.find(({ ghost }) => ghost?.isBest) ?? { x: width >> 1, y: height >> 1 };
    this.cursor = { x, y };
  }

  get history(): History {
    return this.current;
  }

  /** The same object until something changes. */
  readonly screen = (): RoundScreen => {
    const { current: history, playback, cursor, tool } = this;
    if (this.drawn) return this.drawn;
    const building = playback?.moments[0];
    const view = playback && building ? atMoment(playback.view, building) : this.view;
    const isPlaying = !building && view.stage !== "over";
    this.drawn = {
      ...withKeys(view),
      game: history.game,
      aim: "Reach the target in every round. One miss ends the game.",
      tool: building ? undefined : tool,
      cursor,
      inspection: building ? [] : this.rounds.inspect(history.state, cursor, tool),
      message: this.message,
      question: this.isAsking
        ? `The city is ${grouped(view.target - view.score)} short of ${grouped(view.target)}. Building now ends the game.`
        : undefined,
      building,
      receipt: this.receipt,
      canBuild: isPlaying && view.stage === "build",
      canUndo: isPlaying && history.canUndo,
      canRedo: isPlaying && history.position < history.length,
    };
    return this.drawn;
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Moves the cursor. A point off the map goes to the nearest cell. */
  point(at: Point): void {
    const { width, height } = this.view;
    const to = {
      x: clamp(Math.trunc(at.x) || 0, 0, width - 1),
      y: clamp(Math.trunc(at.y) || 0, 0, height - 1),
    };
    if (samePoint(to, this.cursor)) return;
    this.cursor = to;
    this.changed();
  }

  pickCard(id: string): void {
    if (!this.view.cards.some((card) => card.id === id && card.isPicked)) this.play(this.rounds.pickCard(id));
  }

  pickPack(id: string): void {
    if (!this.view.packs.some((pack) => pack.id === id && pack.isPicked)) this.play(this.rounds.pickPack(id));
  }

  /** Takes one kind of the pack's pieces in hand. */
  pickPiece(id: string): void {
    const wanted = this.view.hand.find((piece) => piece.id === id);
    if (wanted?.left) this.hold(id);
    else if (wanted) this.say(`Every ${wanted.piece.name.toLowerCase()} is placed. Lift one to move it.`);
    this.changed();
  }

  /** What a click on the cursor's cell does: lifts one of this round's pieces, or places the one in hand. */
  use(): void {
    const { cursor, tool, rounds } = this;
    const { cells, width, stage, prompt } = this.view;
    const { zone, isFree } = cells[cursor.y * width + cursor.x] as CellView;
    if (zone?.isNew) {
      const lifted = this.view.hand.find(({ piece }) => piece.kind === zone.piece.kind);
      this.play(rounds.lift(cursor), lifted?.id);
    } else if (isFree && tool) this.play(rounds.place(tool, cursor));
    else if (isFree && (stage === "card" || stage === "pack")) this.tell(prompt);
  }

  command(id: RoundCommandId): void {
    const handlers: Record<RoundCommandId, () => void> = {
      use: () => {
        // A click on a cell that is taken only inspects it, but this asks for the move, and so is told why not.
        const isLifting = this.view.cells.some((cell) => samePoint(cell, this.cursor) && cell.zone?.isNew);
        if (this.tool && !isLifting) this.play(this.rounds.place(this.tool, this.cursor));
        else this.use();
      },
      nextPiece: () => {
        const left = this.view.hand.filter((piece) => piece.left > 0);
        const next = left[(left.findIndex((piece) => piece.id === this.tool) + 1) % left.length];
        if (next) this.pickPiece(next.id);
      },
      build: () => this.build(),
      undo: () =>
        this.move(() =>
          this.current.undo() ? "Undone." : { refused: "There is nothing to undo in this round." },
        ),
      redo: () =>
        this.move(() => (this.current.redo() ? "Redone." : { refused: "There is nothing to redo." })),
      cancel: () => {
        this.isAsking = false;
        this.changed();
      },
    };
    if (this.playback) this.skip();
    else handlers[id]();
  }

  /** Takes a key, named as browsers name it. Says whether it meant anything. While Build plays out, any key skips it. */
  key(key: string): boolean {
    const { cards, packs, hand, cursor, building } = this.screen();
    const step = Object.hasOwn(CURSOR_KEYS, key) ? CURSOR_KEYS[key] : undefined;
    const command = commandForKey(ROUND_COMMANDS, key === " " ? ROUND_COMMANDS.use.key : key);
    const card = cards.find((each) => each.key === key);
    const pack = packs.find((each) => each.key === key);
    const piece = hand.find((each) => each.key === key.toLowerCase());
    if (building) this.skip();
    else if (step) this.point({ x: cursor.x + step.x, y: cursor.y + step.y });
    else if (command) this.command(command);
    else if (card) this.pickCard(card.id);
    else if (pack) this.pickPack(pack.id);
    else if (piece) this.pickPiece(piece.id);
    else return false;
    return true;
  }

  /** Shows Build's next moment. */
  tick(): void {
    if (!this.playback) return;
    this.playback.moments.shift();
    if (this.playback.moments.length === 0) this.playback = undefined;
    this.changed();
  }

  /** Goes straight to the end of Build. With reduced motion, call it at once and show `receipt`. */
  skip(): void {
    if (!this.playback) return;
    this.playback = undefined;
    this.changed();
  }

  /** Shows a front end's own news where the game's is shown. */
  tell(text: string, tone: Message["tone"] = "plain"): void {
    this.say(text, tone);
    this.changed();
  }

  /** Catches up with moves that were made in another window. Says whether there were any. */
  refresh(): boolean {
    const newer = this.hooks.newer?.();
    if (!newer) return false;
    this.current = newer;
    this.isAsking = false;
    this.playback = undefined;
    this.receipt = undefined;
    this.hold(this.tool);
    this.tell("This game went on in another window, and is shown as it now stands.");
    return true;
  }

  private get view(): RoundView {
    this.cachedView ??= this.rounds.view(this.current.state, this.tool);
    return this.cachedView;
  }

  /** Holds this piece if one is left, or else the pack's first. Nothing is held until the round's card is picked. */
  private hold(wanted: string | undefined): void {
    const { hand, stage } = this.rounds.view(this.current.state);
    const left = stage === "card" ? [] : hand.filter((piece) => piece.left > 0);
    this.tool = (left.find(({ id }) => id === wanted) ?? left[0])?.id;
    this.cachedView = undefined;
  }

  private build(): void {
    const { view, rounds } = this;
    if (view.stage === "build" && view.score < view.target && !this.isAsking) {
      this.isAsking = true;
      this.changed();
      return;
    }
    // The round is built and stored before it is shown, so closing the app part-way changes nothing.
    this.play(this.current.game.nextTurn, undefined, (before) => {
      const report = rounds.buildReport(before);
      this.playback = { view, moments: momentsOf(report) };
      this.receipt = { round: view.round, target: view.target, score: view.score, passes: report.passes };
    });
  }

  private play(action: unknown, thenHold = this.tool, onTaken?: (before: unknown) => void): void {
    this.move(() => {
      const { current: history } = this;
      const before = history.game.copy(history.state);
      const refusal = history.perform([action]);
      if (refusal) return { refused: refusal.reason };
      onTaken?.(before);
      return history.game.describe(history.state, [action]);
    }, thenHold);
  }

  /** `change` gives what it did, or why it did nothing. */
  private move(change: () => string | { refused: string }, thenHold = this.tool): void {
    if (this.playback) this.skip();
    else if (!this.refresh()) {
      this.isAsking = false;
      const result = change();
      if (typeof result === "string") {
        this.hold(thenHold);
        this.say(result);
        this.hooks.moved?.(this.current);
      } else this.say(result.refused, "bad");
      this.changed();
    }
  }

  private say(text: string, tone: Message["tone"] = "plain"): void {
    this.message = { text, tone, serial: (this.message?.serial ?? 0) + 1 };
  }

  private changed(): void {
    this.drawn = undefined;
    for (const listener of this.listeners) listener();
  }
}
