// One round being played, and its Build being played out.
import { grouped } from "@simplecity/common/numbers";
import { APP_COMMANDS, type Line, samePoint } from "@simplecity/engine";
import {
  type CardView,
  type CellView,
  ROUND_COMMANDS,
  type RoundController,
  type RoundScreen,
} from "@simplecity/engine/islands";
import { type ReactElement, useContext, useEffect, useState } from "react";
import type { KeyHint } from "../components/KeyHints.tsx";
import { BOLD, DIM, justified, type Row, span } from "../draw/spans.ts";
import { fillStyle, textStyle } from "../draw/theme.ts";
import { ActiveContext, useInput } from "../use-input.ts";
import { IslandFrame, useLayout } from "./IslandFrame.tsx";
import { FAVORED_MARK } from "./map.ts";
import { buildPanel, roundPanel } from "./round-panel.ts";
import { legendRow, messageRows, type Title, targetsRow, titleRow } from "./status-rows.ts";

const { use, nextPiece, build, undo, redo } = ROUND_COMMANDS;
const ALIASES = new Map<string, string>([
  ["Tab", nextPiece.key],
  ["Backspace", undo.key],
  ["Ctrl-R", redo.key],
  ["Ctrl-Y", redo.key],
]);

/** The offers whose cells are worth marking. A card that favors nearly every cell would only fill the map. */
function markedOffers({ stage, cards, cells }: RoundScreen): RoundScreen["cards"] {
  const open = cells.filter(({ isFree, zone }) => isFree || zone).length;
  return cards.filter((card) => stage === "card" && card.cells.length > 0 && card.cells.length < 0.8 * open);
}

/** A star for each card that favors a cell. Until a card is taken, the offered ones show their keys instead. */
function favorMark(screen: RoundScreen, pointedAt: CardView | undefined, cell: CellView): string {
  const favors = ({ cells }: CardView): boolean => cells.some((at) => samePoint(at, cell));
  if (screen.building) return "";
  if (pointedAt) return favors(pointedAt) ? FAVORED_MARK : "";
  if (screen.stage === "card") {
    const keys = markedOffers(screen)
      .filter(favors)
      .map(({ key }) => key);
    return keys.join("") + (screen.held.some(favors) ? FAVORED_MARK : "");
  }
  return FAVORED_MARK.repeat((cell.zone?.cards ?? cell.favoredBy).length);
}

function keyRange(offers: readonly { key: string }[]): Pick<KeyHint, "key" | "label"> {
  const keys = offers.map(({ key }) => key);
  // A click on the hint can only choose for the player when there is nothing to choose between.
  return { key: keys.length === 1 ? keys.join("") : "", label: keys.join(" ") };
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
  const { building, stage, cards, held, packs } = screen;
  const layout = useLayout(screen);
  const { width, panel } = layout;
  const isActive = useContext(ActiveContext);
  const [cardId, setCardId] = useState<string>();
  const pointedAt = [...held, ...cards].find(({ id }) => id === cardId);

  useEffect(() => {
    const timer = building && isActive ? setTimeout(() => controller.tick(), building.pace) : undefined;
    return () => clearTimeout(timer);
  }, [controller, building, isActive]);

  const onKey = (key: string): void => {
    const command = commands.get(key);
    const [onlyPack] = stage === "pack" && packs.length === 1 ? packs : [];
    setCardId(undefined);
    if (building) controller.skip();
    else if (command) command();
    else if (onlyPack && key === use.key) controller.pickPack(onlyPack.id);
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
  const marking = markedOffers(screen).map(({ key }) => key);
  const keysLegend = [span(marking.join(" "), BOLD), span(` Cells that ${screen.cardName} favors`, DIM)];
  const legend = legendRow(screen, width, marking.length > 0 ? [keysLegend] : []);
  return (
    <IslandFrame
      {...{ layout, header }}
      view={{ ...screen, favorMark: (cell) => favorMark(screen, pointedAt, cell) }}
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
