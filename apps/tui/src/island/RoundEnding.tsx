// A finished game: why it ended, how it compares, and the result to paste.
import { counted, listed } from "@simplecity/common/phrases";
import { APP_COMMANDS, COMMANDS, CURSOR_KEYS, type Size, standingOf } from "@simplecity/engine";
import {
  comparisons,
  type Ending,
  type IslandAttempt,
  type IslandResult,
  type IslandStats,
  type RoundScreen,
  resultText,
  type Site,
} from "@simplecity/engine/islands";
import { type ReactElement, useState } from "react";
import { useApp } from "../context.ts";
import { DIM, firstThatFits, flowed, heading, type Row, span, widthOf, wrapped } from "../draw/spans.ts";
import { KEY_STYLE, textStyle } from "../draw/theme.ts";
import { today } from "../puzzle/open.ts";
import { parseServerSetting } from "../share/server.ts";
import { useInput } from "../use-input.ts";
import { IslandFrame, useLayout } from "./IslandFrame.tsx";
import { recordText } from "./record-text.ts";
import { inspectorRows } from "./round-panel.ts";
import { messageRows, type Title, titleRow } from "./status-rows.ts";

const COPIED = "Sent to the clipboard. It is also printed when you quit.";
const TOO_LONG = "Its link is too long for this window: c copies it, and quitting then prints it.";

const RANK_KEY = "e";
const RANK_ROW: Row = [span(RANK_KEY, KEY_STYLE), span(" Enter it on the leaderboard")].map((part) => ({
  ...part,
  key: RANK_KEY,
}));

interface Summary {
  screen: RoundScreen;
  ending: Ending;
  result: IslandResult;
  stats: IslandStats;
  /** Whether sharing the city would put it on a leaderboard. */
  isRanked: boolean;
}

function endingPanel({ screen, ending, result, stats, isRanked }: Summary, { width, height }: Size): Row[] {
  const { isWon } = ending.outcome;
  const paragraphs = (texts: readonly string[], tone?: "gold"): Row[] =>
    texts.flatMap((text) => (text ? wrapped([span(text, tone && textStyle(tone, true))], width) : []));
  const title = span(isWon ? ` ★ ${ending.title} ★ ` : ` ${ending.title} `, {
    ...textStyle(isWon ? "gold" : "bad", true),
    inverse: true,
  });
  const wonWith = stats.cards.filter(({ hasWon }) => hasWon).map(({ name }) => name);
  const record = (hasNames: boolean): Row[] =>
    paragraphs([
      recordText(stats),
      `You have won with ${wonWith.length} of the ${counted(stats.cards.length, screen.cardName)} so far${
        hasNames && wonWith.length > 0 ? `: ${listed(wonWith, "and")}` : ""
      }.`,
    ]);
  const story = [[title], ...paragraphs(ending.lines)];
  const compared = paragraphs(comparisons(result), "gold");
  const ranking = isRanked ? [RANK_ROW] : [];
  const yours = heading([span("Your islands", DIM)], width);
  const spaced = (...sections: Row[][]): Row[] =>
    sections.filter((rows) => rows.length > 0).flatMap((rows, i) => (i > 0 ? [[], ...rows] : rows));
  const rows = firstThatFits(
    [
      () => spaced(story, [...compared, ...ranking], [yours, ...record(true)]),
      () => [...story, ...compared, ...ranking, yours, ...record(true)],
      () => [...story, ...compared, ...ranking, yours, ...record(false)],
      () => [...story, ...compared, ...ranking, ...record(false)],
    ],
    height,
  );
  const inspector = inspectorRows(screen.inspection, width);
  return firstThatFits([() => spaced(rows, inspector), () => [...rows, ...inspector], () => rows], height);
}

interface RoundEndingProps {
  attempt: IslandAttempt;
  screen: RoundScreen;
  ending: Ending;
  result: IslandResult;
  title: Title;
  notice: RoundScreen["message"];
  linkSite?: Site;
  /** The page's own commands, by key. */
  commands: ReadonlyMap<string, () => void>;
  onRank(): void;
  onAgain(): void;
  onNew(): void;
}

export function RoundEnding(props: RoundEndingProps): ReactElement {
  const { attempt, screen, ending, result, title, notice, linkSite, commands, onRank, onAgain, onNew } =
    props;
  const { controller } = attempt;
  const { islands, terminal, theme, server } = useApp();
  const layout = useLayout(screen);
  const { width } = layout;
  const [stats] = useState(() => islands.stats(today()));
  const own = parseServerSetting(server);
  const [isRanked] = useState(() => own.ok && standingOf(attempt.history) !== undefined);
  const text = resultText(result, own.ok ? { address: own.value, hasService: true } : linkSite, theme.ascii);

  useInput((input) => {
    if (typeof input !== "string") return;
    if (Object.hasOwn(CURSOR_KEYS, input)) controller.key(input);
    else if (input === RANK_KEY && isRanked) onRank();
    else commands.get(input)?.();
  });
  const copy = (): void => {
    terminal.copy(text);
    terminal.printOnExit(text);
    controller.tell(COPIED, "good");
  };

  // The result's last line has its link, which must stay on one row to be selected whole.
  const lines = text.split("\n").map((line): Row => [span(line, textStyle("shop"))]);
  const last = lines.pop() ?? [];
  const above = notice ? messageRows(notice, width) : flowed(lines, width, "  ");
  const footer = [...above.slice(0, layout.textRows - 2), widthOf(last) <= width ? last : [span(TOO_LONG)]];
  return (
    <IslandFrame
      {...{ layout, footer }}
      header={[titleRow(title, screen, width)]}
      view={screen}
      panel={endingPanel({ screen, ending, result, stats, isRanked }, layout.panel)}
      hints={[
        { key: "a", name: "Same island", onPress: onAgain },
        { key: "n", name: "New island", onPress: onNew },
        { key: "c", name: "Copy result", onPress: copy },
        APP_COMMANDS.share,
        APP_COMMANDS.save,
        COMMANDS.replay,
      ]}
      lastHints={[{ ...APP_COMMANDS.leave, name: "Home" }]}
      onCell={(at) => controller.point(at)}
    />
  );
}
