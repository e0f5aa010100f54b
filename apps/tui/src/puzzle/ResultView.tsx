// A finished puzzle: the city plays out, and then come the stars, the best layout and the text to paste.
import { printable } from "@simplecity/common/escaping";
import { grouped } from "@simplecity/common/numbers";
import type { Scene } from "@simplecity/engine";
import {
  type Attempt,
  FRAME_MS,
  framesOf,
  type Puzzle,
  type Site,
  sceneOf,
  sizeOf,
  starsText,
  type Verdict,
} from "@simplecity/engine/puzzles";
import { Box, Text } from "ink";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { KeyHints } from "../components/KeyHints.tsx";
import { Column } from "../components/layout.tsx";
import { Picture } from "../components/Picture.tsx";
import { useApp } from "../context.ts";
import { mapRows } from "../draw/map.ts";
import { inked } from "../draw/theme.ts";
import { serverIn } from "../share/server.ts";
import { Everyone } from "./Everyone.tsx";

const COPIED = "Sent to the clipboard. If your terminal does not allow that, hold Shift and select it.";
/** What is not map. */
const TEXT_ROWS = 11;

interface ResultProps {
  attempt: Attempt;
  verdict: Verdict;
  linkSite?: Site;
  playsOut: boolean;
  onAgain(): void;
  onNext(puzzle: Puzzle): void;
  onLeave(): void;
}

export function ResultView({
  attempt,
  verdict,
  linkSite,
  playsOut,
  onAgain,
  onNext,
  onLeave,
}: ResultProps): ReactElement {
  const { window, theme, terminal, server } = useApp();
  const { puzzle, next, streakText, trouble } = attempt;
  const { layout, stars, score, best, answer, headline, versus, nextStar } = verdict;
  const frames = useMemo(() => framesOf(layout), [layout]);
  const [shown, setShown] = useState(playsOut ? 0 : frames.length);
  const [showsBest, setShowsBest] = useState(puzzle.kind === "daily");
  const [isCopied, setCopied] = useState(false);
  const frame = frames[shown];
  useEffect(() => {
    const timer = frame && setTimeout(() => setShown(shown + 1), FRAME_MS);
    return () => clearTimeout(timer);
  }, [frame, shown]);

  const size = sizeOf(puzzle.board);
  const scale =
    [3, 2].find(
      (each) => 4 * each * size.width + 8 <= window.width && each * size.height <= window.height - TEXT_ROWS,
    ) ?? 1;
  const rows = Math.min(size.height, window.height - TEXT_ROWS);
  const map = (title: string, scene: Scene): ReactElement => (
    <Box flexDirection="column" alignItems="center">
      <Text bold>{title}</Text>
      <Picture
        rows={mapRows({ scene }, { x: 0, y: 0, ...size, height: rows }, scale, theme)}
        width={2 * scale * size.width}
      />
    </Box>
  );
  if (frame)
    return (
      <Box flexDirection="column" alignItems="center" gap={1}>
        {map(grouped(frame.score), frame.scene)}
        <Text>{frame.caption}</Text>
        <KeyHints hints={[{ key: "Enter", name: "Skip", onPress: () => setShown(frames.length) }]} />
      </Box>
    );

  const own = serverIn(server);
  const text = attempt.resultText(verdict, own.ok ? own.value : linkSite);
  const copy = (): void => {
    terminal.copy(text);
    setCopied(true);
  };
  const hints = [
    next && { key: "Enter", name: "Next lesson", onPress: () => onNext(next) },
    { key: "c", name: "Copy result", onPress: copy },
    puzzle.kind !== "daily" && { key: "a", name: "Try again", onPress: onAgain },
    answer &&
      !showsBest &&
      stars !== 3 && { key: "b", name: "Show the best", onPress: () => setShowsBest(true) },
  ];
  return (
    <Box width={Math.min(window.width, 100)} flexDirection="column">
      <Box justifyContent="center" flexShrink={0}>
        <Text wrap="truncate">
          {stars !== undefined && <Text {...inked("gold", true)}>{starsText(stars)} </Text>}
          <Text bold>{headline}.</Text> {[versus ?? nextStar, streakText].filter(Boolean).join(" ")}
        </Text>
      </Box>
      <Box
        justifyContent="center"
        columnGap={window.width > 4 * size.width ? 4 : 0}
        marginY={1}
        flexShrink={0}
      >
        {map(`Yours: ${grouped(score)}`, sceneOf(layout))}
        {answer && showsBest && map(`The best: ${grouped(best ?? 0)}`, sceneOf(answer))}
      </Box>
      <Column paddingX={1} height={Math.min(9, window.height - 5 - scale * rows)}>
        <Text {...inked("shop")}>
          {text
            .split("\n")
            .map((line) => printable(line))
            .join("\n")}
        </Text>
        <Text dimColor>{isCopied ? COPIED : " "}</Text>
        {trouble && <Text {...inked("bad")}>{trouble}</Text>}
        {puzzle.kind === "daily" && server && <Everyone date={puzzle.id} placements={layout.placements} />}
      </Column>
      <KeyHints
        hints={hints.filter((hint) => typeof hint === "object")}
        last={[{ key: "q", name: "All puzzles", onPress: onLeave }]}
      />
    </Box>
  );
}
