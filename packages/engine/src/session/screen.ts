// All that a front end draws, worked out from the desk.
import type { Game } from "../core/game.ts";
import { cellRect, covers, type Point, type Rect, rectBetween, type Size, samePoint } from "../core/grid.ts";
import type { Drag, Goal, Hint, Line, Overlay, Scene, Stat, Tool } from "../core/view.ts";
import { amountText } from "../text/wording.ts";
import { COMMANDS, type CommandId } from "./commands.ts";
import { type Desk, type Message, PACES, pendingActions, shownPosition, shownState } from "./desk.ts";
import { type Preview, previewMove } from "./preview.ts";

export interface ToolView extends Tool {
  priceText?: string;
  affordable: boolean;
}

export interface StatView extends Stat {
  text: string;
  /** Since before the last step. */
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
  /** With no overlay. */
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

export function cityViewOf(desk: Desk): CityView {
  const { history } = desk;
  const { game } = history;
  const state = shownState(desk);
  const funds = game.purse?.funds(state) ?? 0;
  const earlier = history.figuresAt(history.stepBefore(shownPosition(desk)));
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
    hint: desk.replay ? undefined : game.hint(state),
    overlays: game.overlays(state),
    scene: game.scene(state),
  };
}

function previewOf(desk: Desk): Screen["preview"] {
  const { game, state } = desk.history;
  const actions = pendingActions(desk);
  if (actions.length === 0) return undefined;
  const preview = previewMove(game, state, actions);
  const { used } = desk;
  if (
    preview.refusal &&
    !desk.drag &&
    used?.cursor === desk.cursor &&
    used.tool === desk.tool &&
    desk.history.position >= used.position
  )
    return undefined;
  const amount = game.purse?.format(Math.abs(preview.cost));
  return preview.cost === 0
    ? preview
    : { ...preview, costText: `${preview.cost > 0 ? "Costs" : "Refunds"} ${amount}` };
}

/** What skipping ahead would save up for. */
export function priceInHand(desk: Desk, preview: Preview | undefined = previewOf(desk)): number {
  const { game, state } = desk.history;
  const shortcut = desk.tool.price ? undefined : game.shortcut?.(state, desk.cursor);
  return Math.max(
    preview?.cost ?? 0,
    desk.tool.price ?? 0,
    shortcut ? previewMove(game, state, shortcut.actions).cost : 0,
  );
}

function confirmName({ tool, drag }: Desk): string {
  if (tool.gesture === "carry") return drag ? "Put down" : "Pick up";
  if (tool.gesture === "brush") return tool.removes ? tool.name : "Build";
  return drag ? "Finish" : "Start";
}

function commandsOf(desk: Desk, city: CityView, preview: Preview | undefined): Screen["commands"] {
  const { history, replay } = desk;
  const { game, state } = history;
  const live = !replay;
  const shortcut = live ? game.shortcut?.(state, desk.cursor) : undefined;
  const position = shownPosition(desk);
  const now: Record<CommandId, [enabled: boolean, name?: string]> = {
    confirm: [live && desk.tool.gesture !== "look", confirmName(desk)],
    cancel: [true],
    turn: [true, `Next ${game.turnName.toLowerCase()}`],
    run: [true, desk.running ? "Pause" : undefined],
    speed: [true],
    skip: [live && game.purse !== undefined && priceInHand(desk, preview) > game.purse.funds(state)],
    undo: [live && history.position > 0],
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

export function screenOf(desk: Desk, city: CityView): Screen {
  const { history, cursor, drag, pinned, running, speed, message, celebrating } = desk;
  const { game } = history;
  const state = shownState(desk);
  const preview = previewOf(desk);
  const measuring = drag && !preview && desk.tool.gesture === "area";
  const selection = measuring ? rectBetween(drag.from, drag.to) : desk.selection;
  return {
    ...city,
    ...{ game, cursor, drag, pinned, selection, preview, message, running, speed, celebrating },
    tool: city.tools.find(({ id }) => id === desk.tool.id) as ToolView,
    overlay: city.overlays.find(({ id }) => id === desk.overlay),
    scene: desk.overlay ? game.scene(state, desk.overlay, cursor) : city.scene,
    inspection: game.inspect(state, selection ?? cellRect(cursor)),
    pace: (desk.replay && desk.tour?.pace) ?? PACES[speed] ?? PACES[0],
    replaying: desk.replay !== undefined,
    turns: { first: history.turnAt(0), last: history.turnAt(history.position) },
    commands: commandsOf(desk, city, preview),
  };
}

/** Whether a cell is part of the move in hand, so that a click there confirms it. */
export function isOnMove({ cursor, drag, preview }: Screen, cell: Point): boolean {
  return (
    [cursor, ...(drag?.cells ?? [])].some((each) => samePoint(each, cell)) ||
    (preview?.cells ?? []).some((area) => covers(area, cell.x, cell.y))
  );
}
