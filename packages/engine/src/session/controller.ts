import { clamp } from "@simplecity/common/numbers";
import { type Point, samePoint } from "../core/grid.ts";
import type { Tool } from "../core/view.ts";
import { COMMANDS, type CommandId, CURSOR_KEYS, commandForKey } from "./commands.ts";
import { dragAt, dragTo } from "./drag.ts";
import { History } from "./history.ts";
import { finishDrag, perform, playTurn, skip, undoOrRedo } from "./moves.ts";
import { advanceReplay, beginTour, REPLAY_NOTICE, resume, showPosition } from "./replay.ts";
import { type CityView, cityViewOf, type Screen, screenOf } from "./screen.ts";
import { dropMove, type Message, PACES, showMessage, shownPosition, type UiState } from "./ui-state.ts";

/** Turns a player's input into moves in any game, and gives the screen to draw. It has no timer: the app calls `tick`. */
export class Controller<State = unknown, Action = unknown> {
  private readonly ui: UiState;
  private readonly listeners = new Set<() => void>();
  private city: CityView | undefined;
  private drawn: Screen | undefined;

  constructor(readonly history: History<State, Action>) {
    const { game, state } = history;
    const { width, height } = game.size(state);
    const cursor = (history.length === 0 && game.hint(state)?.cells?.[0]) || {
      x: width >> 1,
      y: height >> 1,
    };
    this.ui = {
      history,
      tool: this.tools[0] as Tool,
      cursor,
      pinned: false,
      running: false,
      speed: 0,
      celebrating: false,
    };
  }

  /** Returns the screen to draw. It is the same object until something changes. */
  readonly screen = (): Screen => {
    this.city ??= cityViewOf(this.ui);
    this.drawn ??= screenOf(this.ui, this.city);
    return this.drawn;
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  get isReplaying(): boolean {
    return this.ui.replay !== undefined;
  }

  /** Moves the cursor, and any drag with it. A point off the map goes to the nearest cell. */
  point(at: Point): void {
    const to = this.nearestCell(at);
    if (samePoint(to, this.ui.cursor)) return;
    this.update((ui) => {
      ui.cursor = to;
      ui.pinned = false;
      ui.drag &&= dragTo(ui.drag, ui.tool.gesture, to);
    });
  }

  /** Like `point`, but a drag runs straight from its start, whichever way the pointer came. */
  aim(at: Point): void {
    const to = this.nearestCell(at);
    if (samePoint(to, this.ui.cursor)) return;
    this.update((ui) => {
      const { gesture } = ui.tool;
      ui.cursor = to;
      ui.pinned = false;
      ui.drag &&= gesture === "brush" ? undefined : dragTo(dragAt(ui.drag.from), gesture, to);
    });
  }

  /** Moves the cursor for a pointer with no button held, unless the cursor is pinned. */
  hover(at: Point): void {
    if (!this.ui.pinned) this.aim(at);
  }

  /**
   * Pins the cursor and the pending move, so that hovering leaves them alone until the move is made, dropped or
   * aimed elsewhere.
   */
  pin(): void {
    this.update((ui) => {
      ui.pinned = !ui.replay;
    });
  }

  /** Begins a drag at the cursor. */
  press(): void {
    this.update((ui) => {
      const { game, state } = ui.history;
      const { tool, cursor } = ui;
      ui.selection = undefined;
      ui.pinned = false;
      if (ui.replay) showMessage(ui, REPLAY_NOTICE);
      if (ui.replay || tool.gesture === "look") return;
      if (tool.gesture !== "carry" || game.scene(state).tile(cursor.x, cursor.y).piece)
        ui.drag = dragAt(cursor);
    });
  }

  /** Ends the drag, and makes its move. */
  release(): void {
    if (this.ui.drag) this.update((ui) => finishDrag(ui));
  }

  /** Cancels the drag. */
  abandon(): void {
    this.update(dropMove);
  }

  /** Removes what is being carried, or else what is selected. */
  discard(): void {
    this.update((ui) => {
      const { game, state } = ui.history;
      const remover = this.tools.find(({ removes }) => removes);
      const from = ui.drag?.from ?? (ui.pinned ? ui.cursor : undefined);
      dropMove(ui);
      if (remover && from) perform(ui, game.interpret(state, remover, dragAt(from)));
    });
  }

  pick(id: string): void {
    this.update((ui) => {
      ui.tool = this.tools.find((tool) => tool.id === id) ?? ui.tool;
      ui.selection = undefined;
      dropMove(ui);
    });
  }

  showOverlay(id: string | undefined): void {
    this.update((ui) => {
      ui.overlay = id;
    });
  }

  /** Call once every `pace` milliseconds while the screen says that it is running. */
  tick(): void {
    if (!this.ui.running) return;
    this.update((ui) => {
      const steps = (ui.replay && ui.tour?.steps) ?? 1;
      for (let i = 0; i < steps && ui.running; i++) this.advance();
    });
  }

  /** Opens the replay for a visitor: paused at `turn`, or else playing from the start in about ten seconds. */
  present(turn?: number): void {
    this.update((ui) => beginTour(ui, turn));
  }

  /** Shows the end of a turn in the replay. A turn before the first shows the very start. */
  seekTurn(turn: number): void {
    this.update((ui) => {
      ui.running = false;
      showPosition(ui, ui.history.positionOfTurn(turn));
    });
  }

  /** Returns a new history of the game up to the moment shown. This controller's history is not changed. */
  branch(): History<State, Action> {
    const { history } = this;
    const branch = new History(history.game, history.stateAt(0), history.setup);
    for (const step of history.steps(0, shownPosition(this.ui))) branch.perform(step);
    return branch;
  }

  /** Shows a message from the front end, in the same place as the game's messages. */
  tell(text: string, tone: Message["tone"] = "plain"): void {
    this.update((ui) => showMessage(ui, text, tone));
  }

  command(id: CommandId): void {
    this.update((ui) => {
      const celebrated = ui.celebrating;
      ui.celebrating = false;
      if (celebrated && (id === "confirm" || id === "cancel")) return;
      if (ui.replay && ["confirm", "skip", "undo", "redo", "shortcut", "hint"].includes(id))
        showMessage(ui, REPLAY_NOTICE);
      else this.dispatch(id, ui);
    });
  }

  /** Handles a key, named as in `KeyboardEvent.key`. Returns whether it is bound to anything. */
  key(key: string): boolean {
    const step = Object.hasOwn(CURSOR_KEYS, key) ? CURSOR_KEYS[key] : undefined;
    const tool = this.tools.find((candidate) => candidate.key === key);
    const command = commandForKey(COMMANDS, key === " " ? COMMANDS.confirm.key : key);
    if (step) this.step(step);
    else if (tool) this.pick(tool.id);
    else if (command) this.command(command);
    return Boolean(step ?? tool ?? command);
  }

  private get tools(): Tool[] {
    return this.history.game.tools(this.history.state);
  }

  private advance(): void {
    if (this.ui.replay) advanceReplay(this.ui, this.ui.replay.position);
    else playTurn(this.ui);
  }

  private nearestCell(at: Point): Point {
    const { width, height } = this.history.game.size(this.history.state);
    return { x: clamp(Math.trunc(at.x) || 0, 0, width - 1), y: clamp(Math.trunc(at.y) || 0, 0, height - 1) };
  }

  private step({ x, y }: Point): void {
    this.point({ x: this.ui.cursor.x + x, y: this.ui.cursor.y + y });
    // A nudge of the mouse must not redraw what the keys have drawn.
    if (this.ui.drag) this.pin();
  }

  private showHint(ui: UiState): void {
    const hint = ui.history.game.hint(ui.history.state);
    if (!hint?.tool) {
      showMessage(ui, hint ? `There is no move to show. ${hint.text}` : "There is no move to show.");
      return;
    }
    this.pick(hint.tool);
    for (const [i, cell] of (hint.cells ?? []).entries()) {
      this.point(cell);
      if (i === 0 && ui.tool.gesture !== "brush") this.press();
    }
    ui.pinned = true;
  }

  private dispatch(id: CommandId, ui: UiState): void {
    const { history } = ui;
    const { game, state } = history;
    const handlers: Record<CommandId, () => void> = {
      confirm: () => {
        if (ui.drag || ui.tool.gesture === "brush") finishDrag(ui, true);
        else this.press();
      },
      cancel: () => {
        if (ui.drag || ui.selection || ui.pinned) {
          ui.selection = undefined;
          dropMove(ui);
        } else if (ui.replay) handlers.replay();
        else ui.tool = this.tools[0] as Tool;
      },
      turn: () => this.advance(),
      run: () => {
        ui.running = !ui.running;
        if (ui.running && ui.replay?.position === history.position) showPosition(ui, 0);
      },
      speed: () => {
        ui.tour = undefined;
        ui.speed = (ui.speed + 1) % PACES.length;
        showMessage(ui, `Speed ${ui.speed + 1} of ${PACES.length}.`);
      },
      skip: () => skip(ui),
      undo: () => undoOrRedo(ui, "undo"),
      redo: () => undoOrRedo(ui, "redo"),
      shortcut: () => {
        const shortcut = game.shortcut?.(state, ui.cursor);
        if (shortcut) perform(ui, shortcut.actions);
      },
      hint: () => this.showHint(ui),
      overlay: () => {
        const overlays = game.overlays(state);
        ui.overlay = overlays[overlays.findIndex((overlay) => overlay.id === ui.overlay) + 1]?.id;
      },
      replay: () => {
        ui.running = false;
        if (ui.replay) ui.replay = undefined;
        else if (history.position > 0) showPosition(ui, 0);
        else showMessage(ui, "There is nothing to replay yet.");
      },
      back: () => {
        ui.running = false;
        if (history.position > 0) showPosition(ui, history.stepBefore(shownPosition(ui)));
      },
      forward: () => {
        ui.running = false;
        if (ui.replay) showPosition(ui, history.stepAfter(ui.replay.position));
      },
      resume: () => resume(ui),
    };
    handlers[id]();
  }

  private update(change: (ui: UiState) => void): void {
    const { ui, history } = this;
    const edits = history.edits;
    const replay = ui.replay;
    change(ui);
    if (history.edits !== edits || ui.replay !== replay) this.city = undefined;
    this.drawn = undefined;
    for (const listener of this.listeners) listener();
  }
}
