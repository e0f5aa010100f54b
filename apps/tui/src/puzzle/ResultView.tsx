// A finished puzzle: the city plays out, and then come the stars, the best layout and the text to paste.
import { grouped } from "@simplecity/common/numbers";
import type { Scene } from "@simplecity/engine";
import {
  type Attempt,
  FRAME_MS,
  framesOf,
  type Puzzle,
  type PuzzleResult,
  type Site,
  sceneOf,
  sizeOf,
  starsText,
} from "@simplecity/engine/puzzles";
import type { Sending } from "@simplecity/sharing/hand-in";
import { Box, Text } from "ink";
import { type ReactElement, useEffect, useMemo, useState } from "react";
import { KeyHints } from "../components/KeyHints.tsx";
import { Column } from "../components/layout.tsx";
import { Picture } from "../components/Picture.tsx";
import { useApp } from "../context.ts";
import { mapRows } from "../draw/map.ts";
import { textStyle } from "../draw/theme.ts";
import { parseServerSetting } from "../share/server.ts";
import { useInput } from "../use-input.ts";
import { resultNotes, rowsOf } from "./result-notes.ts";

/** The rows taken by the headline, the maps' titles and margins, and the keys. */
const FIXED_ROWS = 5;
/** Rows reserved for the notes even when they need fewer, so that the maps seldom change size. */
const MIN_NOTE_ROWS = 6;
const MIN_MAP_ROWS = 3;
const MAX_WIDTH = 100;
const SCROLL_KEYS: Readonly<Record<string, number>> = { ArrowUp: -1, k: -1, ArrowDown: 1, j: 1 };

interface ResultProps {
  attempt: Attempt;
  verdict: PuzzleResult;
  linkSite?: Site;
  playsOut: boolean;
  sending?: Sending;
  onAgain(): void;
  onNext(puzzle: Puzzle): void;
  onLeave(): void;
}

export function ResultView({
  attempt,
  verdict,
  linkSite,
  playsOut,
  sending,
  onAgain,
  onNext,
  onLeave,
}: ResultProps): ReactElement {
  const { window, theme, terminal, server } = useApp();
  const { puzzle, next, streakText } = attempt;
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

  const own = parseServerSetting(server);
  const text = attempt.resultText(verdict, own.ok ? own.value : linkSite);
  const width = Math.min(window.width, MAX_WIDTH);
  const { notes, isLinkShown } = resultNotes({ attempt, text, sending, isCopied }, width - 2);
  useEffect(() => {
    if (!isLinkShown) terminal.printOnExit(text);
  }, [isLinkShown, terminal, text]);

  const size = sizeOf(puzzle.board);
  const noteRows = Math.min(
    Math.max(MIN_NOTE_ROWS, rowsOf(notes, width - 2)),
    window.height - FIXED_ROWS - MIN_MAP_ROWS,
  );
  const room = window.height - FIXED_ROWS - (frame ? 0 : noteRows);
  const scale = [3, 2].find((each) => 4 * each * size.width + 8 <= width && each * size.height <= room) ?? 1;
  const rows = Math.min(size.height, room);
  const [scrolled, setScrolled] = useState(0);
  const top = Math.min(scrolled, size.height - rows);
  useInput((input) => {
    const step = typeof input === "string" ? SCROLL_KEYS[input] : undefined;
    if (step) setScrolled(Math.max(0, top + step));
  });
  const scrolling =
    rows < size.height
      ? [{ key: "ArrowDown", label: "↓↑", name: `Scroll: rows ${top + 1}-${top + rows} of ${size.height}` }]
      : [];
  const map = (title: string, scene: Scene): ReactElement => (
    <Box flexDirection="column" alignItems="center">
      <Text bold>{title}</Text>
      <Picture
        rows={mapRows({ scene }, { x: 0, y: top, ...size, height: rows }, scale, theme)}
        width={2 * scale * size.width}
      />
    </Box>
  );
  if (frame)
    return (
      <Box flexDirection="column" alignItems="center" gap={1}>
        {map(grouped(frame.score), frame.scene)}
        <Text>{frame.caption}</Text>
        <KeyHints
          hints={[{ key: "Enter", name: "Skip", onPress: () => setShown(frames.length) }, ...scrolling]}
        />
      </Box>
    );

  const copy = (): void => {
    terminal.copy(text);
    setCopied(true);
  };
  const fitsBoth = 4 * size.width + 2 <= width;
  const hints = [
    next && { key: "Enter", name: "Next lesson", onPress: () => onNext(next) },
    { key: "c", name: "Copy result", onPress: copy },
    puzzle.kind !== "daily" && { key: "a", name: "Try again", onPress: onAgain },
    answer &&
      !(showsBest && fitsBoth) &&
      stars !== 3 && {
        key: "b",
        name: showsBest ? "Show yours" : "Show the best",
        onPress: () => setShowsBest(!showsBest),
      },
  ];
  return (
    <Box width={width} flexDirection="column">
      <Box justifyContent="center" flexShrink={0}>
        <Text wrap="truncate">
          {stars !== undefined && <Text {...textStyle("gold", true)}>{starsText(stars)} </Text>}
          <Text bold>{headline}.</Text> {[versus ?? nextStar, streakText].filter(Boolean).join(" ")}
        </Text>
      </Box>
      <Box
        justifyContent="center"
        columnGap={Math.min(4, width - 4 * size.width)}
        marginTop={1}
        flexShrink={0}
      >
        {(fitsBoth || !showsBest) && map(`Yours: ${grouped(score)}`, sceneOf(layout))}
        {answer && showsBest && map(`The best: ${grouped(best ?? 0)}`, sceneOf(answer))}
      </Box>
      <Box justifyContent="center" height={1} flexShrink={0}>
        {scrolling.length > 0 && <KeyHints hints={scrolling} />}
      </Box>
      <Column paddingX={1} height={noteRows}>
        {notes.map(({ text, tone }) => (
          <Text key={text} {...(tone === "dim" ? { dimColor: true } : tone && textStyle(tone))}>
            {text}
          </Text>
        ))}
      </Column>
      <KeyHints
        hints={hints.filter((hint) => typeof hint === "object")}
        last={[{ key: "q", name: "All puzzles", onPress: onLeave }]}
      />
    </Box>
  );
}
