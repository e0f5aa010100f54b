// All that a front end draws, worked out from the UI state.

import { amountText } from "../core/amounts.ts";
import type { Game } from "../core/game.ts";
import { cellRect, covers, type Point, type Rect, rectBetween, type Size, samePoint } from "../core/grid.ts";
import type { Drag, Goal, Hint, Line, Overlay, Scene, Stat, Tool } from "../core/view.ts";
import { COMMANDS, type CommandId } from "./commands.ts";
import { type Preview, previewMove } from "./preview.ts";
import { type Message, PACES, pendingActions, shownPosition, shownState, type UiState } from "./ui-state.ts";

interface ToolView extends Tool {
  priceText?: string;
  affordable: boolean;
}

export interface StatView extends Stat {
  text: string;
  /** The change in the last step. */
  change: number;
}

interface CommandView {
  id: CommandId;
  name: string;
  key: string;
  about: string;
  enabled: boolean;
}

/** The part that changes only when the city does. */
export interface CityView {
  size: Size;
  turn: number;
  tools: ToolView[];
  stats: StatView[];
  goal: Goal;
  hint?: Hint;
  overlays: Overlay[];
  /** The map, with no overlay. */
  scene: Scene;
}

export interface Screen extends CityView {
  game: Game;
  tool: ToolView;
  cursor: Point;
  drag?: Drag;
  /** Whether the move or the tile at the cursor stays while the pointer travels to a button. */
  pinned: boolean;
  /** The cells to mark: an area being measured, or the two ends of a move. */
  selection?: Rect;
  overlay?: Overlay;
  preview?: Preview & { costText?: string };
  inspection: Line[];
  message?: Message;
  running: boolean;
  /** Milliseconds that the front end should leave between ticks. */
  pace: number;
  speed: number;
  replaying: boolean;
  /** The turns that a replay can show. */
  turns: { first: number; last: number };
  celebrating: boolean;
  commands: Record<CommandId, CommandView>;
}

export function cityViewOf(ui: UiState): CityView {
  const { history } = ui;
  const { game } = history;
  const state = shownState(ui);
  const funds = game.purse?.funds(state) ?? 0;
  const earlier = history.figuresAt(history.stepBefore(shownPosition(ui)));
  return {
    size: game.size(state),
    turn: game.turn(state),
    tools: game.tools(state).map((tool) => ({
      ...tool,
      priceText: tool.price ? game.purse?.format(tool.price) : undefined,
      affordable: !tool.price || tool.price <= funds,
    })),
    stats: game.stats(state).map((stat, i) => ({
      ...stat,
      text: amountText(stat.value, stat.unit),
      change: stat.value - (earlier[i] as number),
    })),
    goal: game.goal(state),
    hint: ui.replay ? undefined : game.hint(state),
    overlays: game.overlays(state),
    scene: game.scene(state),
  };
}

function previewOf(ui: UiState): Screen["preview"] {
  const { game, state } = ui.history;
  const actions = pendingActions(ui);
  if (actions.length === 0) return undefined;
  const preview = previewMove(game, state, actions);
  const { used } = ui;
  if (
    preview.refusal &&
    !ui.drag &&
    used?.cursor === ui.cursor &&
    used.tool === ui.tool &&
    ui.history.position >= used.position
  )
    return undefined;
  const amount = game.purse?.format(Math.abs(preview.cost));
  return preview.cost === 0
    ? preview
    : { ...preview, costText: `${preview.cost > 0 ? "Costs" : "Refunds"} ${amount}` };
}

/** What skipping ahead would save up for. */
export function priceInHand(ui: UiState, preview: Preview | undefined = previewOf(ui)): number {
  const { game, state } = ui.history;
  const shortcut = ui.tool.price ? undefined : game.shortcut?.(state, ui.cursor);
  return Math.max(
    preview?.cost ?? 0,
    ui.tool.price ?? 0,
    shortcut ? previewMove(game, state, shortcut.actions).cost : 0,
  );
}

function confirmName({ tool, drag, cursor }: UiState, { scene }: CityView): string {
  if (tool.left !== undefined) return scene.tile(cursor.x, cursor.y).isMovable ? "Lift" : "Place";
  if (tool.gesture === "carry") return drag ? "Put down" : "Pick up";
  if (tool.gesture === "brush") return tool.removes ? tool.name : "Build";
  return drag ? "Finish" : "Start";
}

function commandsOf(ui: UiState, city: CityView, preview: Preview | undefined): Screen["commands"] {
  const { history, replay } = ui;
  const { game, state } = history;
  const live = !replay;
  const shortcut = live ? game.shortcut?.(state, ui.cursor) : undefined;
  const position = shownPosition(ui);
  const now: Record<CommandId, [enabled: boolean, name?: string]> = {
    confirm: [live && ui.tool.gesture !== "look", confirmName(ui, city)],
    cancel: [true],
    turn: [true, `Next ${game.turnName.toLowerCase()}`],
    run: [true, ui.running ? "Pause" : undefined],
    speed: [true],
    skip: [live && game.purse !== undefined && priceInHand(ui, preview) > game.purse.funds(state)],
    undo: [live && history.canUndo],
    redo: [live && history.position < history.length],
    shortcut: [shortcut !== undefined, shortcut?.label],
    hint: [live && city.hint?.tool !== undefined],
    overlay: [city.overlays.length > 0],
    replay: [history.position > 0, live ? undefined : "Back to now"],
    back: [position > 0],
    forward: [!live && position < history.position],
    resume: [!live],
  };
  const views = (Object.keys(COMMANDS) as CommandId[]).map((id) => {
    const [enabled, name = COMMANDS[id].name] = now[id];
    return [id, { ...COMMANDS[id], id, name, enabled }];
  });
  return Object.fromEntries(views) as Screen["commands"];
}

export function screenOf(ui: UiState, city: CityView): Screen {
  const { history, cursor, drag, pinned, running, speed, message, celebrating } = ui;
  const { game } = history;
  const state = shownState(ui);
  const preview = previewOf(ui);
  const measuring = drag && !preview && ui.tool.gesture === "area";
  const selection = measuring ? rectBetween(drag.from, drag.to) : ui.selection;
  return {
    ...city,
    ...{ game, cursor, drag, pinned, selection, preview, message, running, speed, celebrating },
    tool: city.tools.find(({ id }) => id === ui.tool.id) as ToolView,
    overlay: city.overlays.find(({ id }) => id === ui.overlay),
    scene: ui.overlay ? game.scene(state, ui.overlay, cursor) : city.scene,
    inspection: game.inspect(state, selection ?? cellRect(cursor)),
    pace: (ui.replay && ui.tour?.pace) ?? PACES[speed] ?? PACES[0],
    replaying: ui.replay !== undefined,
    turns: { first: history.turnAt(0), last: history.turnAt(history.position) },
    commands: commandsOf(ui, city, preview),
  };
}

/** Whether a cell is part of the pending move, so that a click there confirms it. */
export function isOnMove({ cursor, drag, preview }: Screen, cell: Point): boolean {
  return (
    [cursor, ...(drag?.cells ?? [])].some((each) => samePoint(each, cell)) ||
    (preview?.cells ?? []).some((area) => covers(area, cell.x, cell.y))
  );
}
