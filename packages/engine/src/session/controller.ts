import { clamp, type Point, samePoint } from "../core/grid.ts";
import type { Tool } from "../core/view.ts";
import { COMMANDS, type CommandId, CURSOR_KEYS, commandForKey } from "./commands.ts";
import { type Desk, dropMove, type Message, PACES, shownPosition } from "./desk.ts";
import { dragAt, dragTo } from "./drag.ts";
import { History } from "./history.ts";
import { advance, beginTour, finishDrag, perform, resume, retrace, say, skip, watch } from "./moves.ts";
import { type CityView, cityViewOf, type Screen, screenOf } from "./screen.ts";

/** Plays any game: it takes a player's intents, and gives the screen to draw. It has no clock. */
export class Controller {
  private readonly desk: Desk;
  private readonly listeners = new Set<() => void>();
  private city: CityView | undefined;
  private drawn: Screen | undefined;

  constructor(readonly history: History) {
    const { game, state } = history;
    const { width, height } = game.size(state);
    const cursor = (history.length === 0 && game.hint(state)?.cells?.[0]) || {
      x: width >> 1,
      y: height >> 1,
    };
    this.desk = {
      history,
      tool: this.tools[0] as Tool,
      cursor,
      pinned: false,
      running: false,
      speed: 0,
      celebrating: false,
    };
  }

  /** The same object until something changes. */
  readonly screen = (): Screen => {
    this.city ??= cityViewOf(this.desk);
    this.drawn ??= screenOf(this.desk, this.city);
    return this.drawn;
  };

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  get isReplaying(): boolean {
    return this.desk.replay !== undefined;
  }

  /** Moves the cursor, and any drag with it. A point off the map goes to the nearest cell. */
  point(at: Point): void {
    const to = this.nearestCell(at);
    if (samePoint(to, this.desk.cursor)) return;
    this.update((desk) => {
      desk.cursor = to;
      desk.pinned = false;
      desk.drag &&= dragTo(desk.drag, desk.tool.gesture, to);
    });
  }

  /** Like `point`, but a drag runs straight from its start, whichever way the pointer came. */
  aim(at: Point): void {
    const to = this.nearestCell(at);
    if (samePoint(to, this.desk.cursor)) return;
    this.update((desk) => {
      const { gesture } = desk.tool;
      desk.cursor = to;
      desk.pinned = false;
      desk.drag &&= gesture === "brush" ? undefined : dragTo(dragAt(desk.drag.from), gesture, to);
    });
  }

  /** For a pointer with no button held. What is pinned stays as it is. */
  hover(at: Point): void {
    if (!this.desk.pinned) this.aim(at);
  }

  /** Holds the cursor, and the move in hand, until that is made, dropped or pointed elsewhere. */
  pin(): void {
    this.update((desk) => {
      desk.pinned = !desk.replay;
    });
  }

  /** Begins a drag at the cursor. */
  press(): void {
    this.update((desk) => {
      const { game, state } = desk.history;
      const { tool, cursor } = desk;
      desk.selection = undefined;
      desk.pinned = false;
      if (desk.replay || tool.gesture === "look") return;
      if (tool.gesture !== "carry" || game.scene(state).tile(cursor.x, cursor.y).piece)
        desk.drag = dragAt(cursor);
    });
  }

  /** Ends the drag, and does what it means. */
  release(): void {
    if (this.desk.drag) this.update((desk) => finishDrag(desk));
  }

  /** Ends the drag and does nothing. */
  abandon(): void {
    this.update(dropMove);
  }

  /** Removes what is being carried, or else what is selected. */
  discard(): void {
    this.update((desk) => {
      const { game, state } = desk.history;
      const remover = this.tools.find(({ removes }) => removes);
      const from = desk.drag?.from ?? (desk.pinned ? desk.cursor : undefined);
      dropMove(desk);
      if (remover && from) perform(desk, game.interpret(state, remover, dragAt(from)));
    });
  }

  pick(id: string): void {
    this.update((desk) => {
      desk.tool = this.tools.find((tool) => tool.id === id) ?? desk.tool;
      desk.selection = undefined;
      dropMove(desk);
    });
  }

  showOverlay(id: string | undefined): void {
    this.update((desk) => {
      desk.overlay = id;
    });
  }

  /** Call once every `pace` milliseconds while the screen says that it is running. */
  tick(): void {
    if (!this.desk.running) return;
    this.update((desk) => {
      const gestures = (desk.replay && desk.tour?.gestures) ?? 1;
      for (let i = 0; i < gestures && desk.running; i++) advance(desk);
    });
  }

  /** Shows the game to a visitor: at a turn, or else growing from its start in a few seconds. */
  present(turn?: number): void {
    this.update((desk) => beginTour(desk, turn));
  }

  /** Shows the end of a turn in the replay. A turn before the first shows the very start. */
  seekTurn(turn: number): void {
    this.update((desk) => {
      desk.running = false;
      watch(desk, desk.history.positionOfTurn(turn));
    });
  }

  /** The game up to the moment shown, as a history of one's own. This one is left as it is. */
  branch(): History {
    const { history } = this;
    const branch = new History(history.game, history.stateAt(0), history.setup);
    for (const step of history.steps(0, shownPosition(this.desk))) branch.perform(step);
    return branch;
  }

  /** Shows a front end's own news where the game's is shown. */
  tell(text: string, tone: Message["tone"] = "plain"): void {
    this.update((desk) => say(desk, text, tone));
  }

  command(id: CommandId): void {
    this.update((desk) => {
      const celebrated = desk.celebrating;
      desk.celebrating = false;
      if (celebrated && (id === "confirm" || id === "cancel")) return;
      if (desk.replay && ["confirm", "skip", "undo", "redo", "shortcut", "hint"].includes(id)) {
        say(desk, "This is a replay. Continue from here, or go back to now, to change anything.");
      } else this.obey(id, desk);
    });
  }

  /** Takes a key, named as browsers name it. Says whether it meant anything. */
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

  private nearestCell(at: Point): Point {
    const { width, height } = this.history.game.size(this.history.state);
    return { x: clamp(Math.trunc(at.x) || 0, 0, width - 1), y: clamp(Math.trunc(at.y) || 0, 0, height - 1) };
  }

  private step({ x, y }: Point): void {
    this.point({ x: this.desk.cursor.x + x, y: this.desk.cursor.y + y });
    // A nudge of the mouse must not redraw what the keys have drawn.
    if (this.desk.drag) this.pin();
  }

  private showHint(desk: Desk): void {
    const hint = desk.history.game.hint(desk.history.state);
    if (!hint?.tool) {
      say(desk, hint ? `There is no move to show. ${hint.text}` : "There is no move to show.");
      return;
    }
    this.pick(hint.tool);
    for (const [i, cell] of (hint.cells ?? []).entries()) {
      this.point(cell);
      if (i === 0 && desk.tool.gesture !== "brush") this.press();
    }
    desk.pinned = true;
  }

  private obey(id: CommandId, desk: Desk): void {
    const { history } = desk;
    const { game, state } = history;
    const handlers: Record<CommandId, () => void> = {
      confirm: () => {
        if (desk.drag || desk.tool.gesture === "brush") finishDrag(desk, true);
        else this.press();
      },
      cancel: () => {
        if (desk.drag || desk.selection || desk.pinned) {
          desk.selection = undefined;
          dropMove(desk);
        } else if (desk.replay) handlers.replay();
        else desk.tool = this.tools[0] as Tool;
      },
      turn: () => advance(desk),
      run: () => {
        desk.running = !desk.running;
        if (desk.running && desk.replay?.position === history.position) watch(desk, 0);
      },
      speed: () => {
        desk.tour = undefined;
        desk.speed = (desk.speed + 1) % PACES.length;
        say(desk, `Speed ${desk.speed + 1} of ${PACES.length}.`);
      },
      skip: () => skip(desk),
      undo: () => retrace(desk, "undo"),
      redo: () => retrace(desk, "redo"),
      shortcut: () => {
        const shortcut = game.shortcut?.(state, desk.cursor);
        if (shortcut) perform(desk, shortcut.actions);
      },
      hint: () => this.showHint(desk),
      overlay: () => {
        const overlays = game.overlays(state);
        desk.overlay = overlays[overlays.findIndex((overlay) => overlay.id === desk.overlay) + 1]?.id;
      },
      replay: () => {
        desk.running = false;
        if (desk.replay) desk.replay = undefined;
        else if (history.position > 0) watch(desk, 0);
        else say(desk, "There is nothing to replay yet.");
      },
      back: () => {
        desk.running = false;
        if (history.position > 0) watch(desk, history.stepBefore(shownPosition(desk)));
      },
      forward: () => {
        desk.running = false;
        if (desk.replay) watch(desk, history.stepAfter(desk.replay.position));
      },
      resume: () => resume(desk),
    };
    handlers[id]();
  }

  private update(change: (desk: Desk) => void): void {
    const { desk, history } = this;
    const [edits, replay] = [history.edits, desk.replay];
    change(desk);
    if (history.edits !== edits || desk.replay !== replay) this.city = undefined;
    this.drawn = undefined;
    for (const listener of this.listeners) listener();
  }
}
