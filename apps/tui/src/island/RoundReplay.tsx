// Watches a game of rounds move by move, on the screen that plays it.
import { clamp } from "@simplecity/common/numbers";
import { COMMANDS, History, type Point } from "@simplecity/engine";
import { ISLAND_GAME } from "@simplecity/engine/islands";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { BOLD, span, wrapped } from "../draw/spans.ts";
import { textStyle } from "../draw/theme.ts";
import { useInput } from "../use-input.ts";
import { FAVORED_MARK } from "./favor-marks.ts";
import { IslandFrame, useLayout } from "./IslandFrame.tsx";
import { heldSection, inspectorRows } from "./round-panel.ts";
import { legendRow, scoreRow, targetsRow, titleRow } from "./status-rows.ts";

const MOVE_MS = 280;
const { rounds } = ISLAND_GAME;

export interface RoundReplayProps {
  history: History;
  name: string;
  /** Opens paused, with this many rounds built and the next one laid out. Without one, it plays from the start. */
  turn?: number;
  /** What was lost in opening the game. They take the legend's place. */
  notices?: readonly string[];
  /** Given if the viewer may play on. It gets the game as it stood at the moment shown. */
  onContinue?(history: History): void;
  onLeave(): void;
}

export function RoundReplay({
  history,
  name,
  turn,
  notices = [],
  onContinue,
  onLeave,
}: RoundReplayProps): ReactElement {
  const { game } = history;
  const end = history.position;
  const [position, setPosition] = useState(
    turn === undefined ? 0 : Math.min(end, history.positionOfTurn(turn)),
  );
  const [wantsToRun, setWantsToRun] = useState(turn === undefined);
  const [cursor, setCursor] = useState<Point>();
  const isRunning = wantsToRun && position < end;
  const state = useMemo(() => history.stateAt(position), [history, position]);
  const view = useMemo(() => rounds.view(state), [state]);
  const layout = useLayout(view);
  const { width, panel } = layout;

  useEffect(() => {
    const timer = isRunning ? setTimeout(() => setPosition(history.stepAfter(position)), MOVE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [history, position, isRunning]);

  const seek = (to: number): void => {
    setWantsToRun(false);
    setPosition(clamp(to, 0, end));
  };
  const toggle = (): void => {
    if (position === end) setPosition(0);
    setWantsToRun(!isRunning);
  };
  useInput((input) => {
    if (typeof input !== "string") return;
    const built = game.turn(state);
    if (["ArrowLeft", "h", COMMANDS.back.key].includes(input))
      seek(position > 0 ? history.stepBefore(position) : 0);
    else if (["ArrowRight", "l", COMMANDS.forward.key].includes(input)) seek(history.stepAfter(position));
    else if (["ArrowUp", "k"].includes(input)) seek(built > 0 ? history.positionOfTurn(built - 1) : 0);
    else if (["ArrowDown", "j"].includes(input))
      seek(history.positionOfTurn(position < history.positionOfTurn(built) ? built : built + 1));
    else if (input === "Home" || input === "End") seek(input === "End" ? end : 0);
    else if (input === " ") toggle();
    else if (input === "Escape" || input === COMMANDS.replay.key) onLeave();
  });

  const [lastMove] = position > 0 ? history.steps(history.stepBefore(position), position) : [];
  const cards = [...view.held, ...view.cards.filter(({ isPicked }) => isPicked)];
  const ending = view.ending ? wrapped([span(view.ending.title, textStyle("gold", true))], panel.width) : [];
  const tag = span(" REPLAY ", { ...textStyle("leisure", true), inverse: true });
  const playOn = (): void => onContinue?.(new History(game, state, history.setup));
  return (
    <IslandFrame
      layout={layout}
      header={[titleRow({ name, tag }, view, width), targetsRow(view, width)]}
      view={{
        ...view,
        ending: undefined,
        cursor,
        favorMark: ({ zone }) => (zone?.cards.length ? FAVORED_MARK : ""),
      }}
      panel={[
        scoreRow(view, panel.width),
        ...ending,
        [],
        ...heldSection(view, cards, panel.width),
        [],
        ...inspectorRows(cursor ? rounds.inspect(state, cursor) : [], panel.width),
      ]}
      footer={[
        [span(lastMove ? game.describe(state, lastMove) : "The empty island.", BOLD)],
        notices.length > 0 ? [span(notices.join(" "), textStyle("warning"))] : legendRow(view, width),
      ]}
      hints={[
        { key: COMMANDS.run.key, name: isRunning ? "Pause" : "Play", onPress: toggle },
        { key: "ArrowRight", label: "←→", name: "Move" },
        { key: "ArrowDown", label: "↑↓", name: "Round" },
        ...(onContinue ? [{ ...COMMANDS.resume, onPress: playOn }] : []),
      ]}
      lastHints={[{ key: "q", name: "Back", onPress: onLeave }]}
      onCell={(at) => setCursor((old) => (old?.x === at.x && old.y === at.y ? old : at))}
    />
  );
}
