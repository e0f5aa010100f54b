// One round being played, and its Build being played out.
import { grouped } from "@simplecity/common/numbers";
import { APP_COMMANDS, type Line, type Point, samePoint } from "@simplecity/engine";
import { ROUND_COMMANDS, type RoundController, type RoundScreen } from "@simplecity/engine/islands";
import { type ReactElement, useContext, useEffect, useLayoutEffect, useState } from "react";
import type { KeyHint } from "../components/KeyHints.tsx";
import { BOLD, DIM, justified, type Row, span } from "../draw/spans.ts";
import { fillStyle, textStyle } from "../draw/theme.ts";
import { ActiveContext, useInput } from "../use-input.ts";
import { favorMarks, offerMark } from "./favor-marks.ts";
import { IslandFrame, useLayout } from "./IslandFrame.tsx";
import { buildPanel, roundPanel } from "./round-panel.ts";
import { legendRow, messageRows, type Title, targetsRow, titleRow } from "./status-rows.ts";

const { use, nextPiece, build, undo, redo } = ROUND_COMMANDS;
export const BEST_CELL = {
  key: "g",
  name: "Most now",
  about: "Go to the next cell where this piece adds most now. That may not be best for later rounds.",
};
const ALIASES = new Map<string, string>([
  ["Tab", nextPiece.key],
  ["Backspace", undo.key],
  ["Ctrl-R", redo.key],
  ["Ctrl-Y", redo.key],
]);

/** Of the cells where the piece in hand adds most, or costs least, the next after the cursor in reading order. */
function nextBestCell({ cells, cursor }: RoundScreen): Point | undefined {
  const after = cells.findIndex((cell) => samePoint(cell, cursor)) + 1;
  const most = Math.max(...cells.flatMap(({ ghost }) => ghost?.gain ?? []));
  return [...cells.slice(after), ...cells].find(({ ghost }) => ghost?.gain === most);
}

/** Names several keys, so a click on it presses none. */
function keyRange(offers: readonly { key: string }[]): Pick<KeyHint, "key" | "label"> {
  return { key: "", label: offers.map(({ key }) => key).join(" ") };
}

function hintsFor(screen: RoundScreen): KeyHint[] {
  const { stage, cards, packs, hand, cells, cursor, cardName, canUndo, canRedo } = screen;
  const isLifting = cells.find((cell) => samePoint(cell, cursor))?.zone?.isNew;
  const moving = {
    key: "ArrowRight",
    label: "←↓↑→",
    name: stage === "card" || stage === "pack" ? "Look" : "Move",
  };
  const hints = [
    stage === "card" && { ...keyRange(cards), name: `Take a ${cardName}` },
    stage === "pack" && { ...keyRange(packs), name: "Take a pack" },
    stage === "build" && build,
    moving,
    (isLifting || stage === "place") && { key: use.key, name: isLifting ? "Lift" : "Place" },
    stage === "place" && hand.filter(({ left }) => left > 0).length > 1 && nextPiece,
    canUndo && undo,
    stage === "place" && BEST_CELL,
    canRedo && redo,
    APP_COMMANDS.save,
  ];
  return hints.filter((hint) => typeof hint === "object");
}

function promptRow(
  { prompt, stage, scores, cards, packs, canBuild, score, target }: RoundScreen,
  width: number,
): Row {
  const last = scores.at(-1);
  const isFresh = stage !== "over" && ![...cards, ...packs].some(({ isPicked }) => isPicked);
  const passed = isFresh && last !== undefined ? `Round ${scores.length} passed with ${grouped(last)}. ` : "";
  const style = { ...fillStyle(score >= target ? "good" : "warning"), bold: true };
  const button = { ...span(`[ ${build.name} ]`, style), key: build.key };
  return justified(
    [span(passed, textStyle("good", true)), span(prompt, BOLD)],
    canBuild ? [button] : [],
    width,
  );
}

interface RoundPlayProps {
  controller: RoundController;
  screen: RoundScreen;
  title: Title;
  /** Shown in place of the prompt. */
  notice: RoundScreen["message"];
  /** The page's own commands, by key. */
  commands: ReadonlyMap<string, () => void>;
}

export function RoundPlay({ controller, screen, title, notice, commands }: RoundPlayProps): ReactElement {
  const { building, cards, held } = screen;
  const layout = useLayout(screen);
  const { width, panel } = layout;
  const isActive = useContext(ActiveContext);
  const [cardId, setCardId] = useState<string>();
  const pointedAt = [...held, ...cards].find(({ id }) => id === cardId);

  useEffect(() => {
    const timer = building && isActive ? setTimeout(() => controller.tick(), building.pace) : undefined;
    return () => clearTimeout(timer);
  }, [controller, building, isActive]);

  // The first piece of a game is picked up over a cell where someone would move in.
  const isFirstPiece = screen.stage === "place" && !screen.cells.some(({ zone }) => zone);
  useLayoutEffect(() => {
    const now = controller.screen();
    const isWellPlaced = now.cells.some((cell) => samePoint(cell, now.cursor) && cell.ghost?.isBest);
    if (isFirstPiece && !isWellPlaced) controller.point(nextBestCell(now) ?? now.cursor);
  }, [controller, isFirstPiece]);

  const onKey = (key: string): void => {
    const command = commands.get(key);
    setCardId(undefined);
    if (building) controller.skip();
    else if (command) command();
    else if (key === BEST_CELL.key) controller.point(nextBestCell(screen) ?? screen.cursor);
    else if (!controller.key(key) && /^[A-Z]$/.test(key))
      controller.tell(`${key} does nothing. Is Caps Lock on?`);
  };
  useInput((input) => {
    if (typeof input === "string") onKey(ALIASES.get(input) ?? input);
    else if (input.action === "paste") controller.tell("Pasted text is not played as keys.");
    else if (input.action === "down" && building) controller.skip();
    else if (input.action === "right") controller.command("nextPiece");
  });

  const header = [titleRow(title, screen, width), targetsRow(screen, width)];
  if (building)
    return (
      <IslandFrame
        {...{ layout, header }}
        view={screen}
        panel={buildPanel(screen, building, panel.width)}
        footer={[[span(building.phase === "growing" ? "The town grows…" : "Counting the score…", BOLD)]]}
        hints={[{ key: "", label: "Any key", name: "Skip" }]}
        lastHints={[]}
      />
    );

  const inspection: Line[] = pointedAt
    ? [{ text: pointedAt.name }, { text: pointedAt.text }]
    : screen.inspection;
  const offerMarks = cards.map((card) => offerMark(screen, card)).join("");
  const offersLegend = [span(offerMarks, BOLD), span(` Where that ${screen.cardName} applies`, DIM)];
  const legend = legendRow(screen, width, offerMarks ? [offersLegend] : []);
  return (
    <IslandFrame
      {...{ layout, header }}
      view={{ ...screen, favorMark: favorMarks(screen, pointedAt) }}
      panel={roundPanel(screen, inspection, panel)}
      footer={[...(notice ? messageRows(notice, width) : [promptRow(screen, width)]), legend]}
      hints={hintsFor(screen)}
      lastHints={[
        { ...APP_COMMANDS.help, name: "Rules" },
        { ...APP_COMMANDS.leave, name: "Home" },
      ]}
      onCard={setCardId}
      onCell={(at, isPressed) => {
        controller.point(at);
        if (isPressed) controller.use();
      }}
    />
  );
}
