import { printable } from "@simplecity/common/escaping";
import { APP_COMMANDS, COMMANDS, type Screen } from "@simplecity/engine";
import { Attempt, FINISH_KEY, gameTitleOf, PUZZLE_COMMANDS } from "@simplecity/engine/puzzles";
import { HandIn, RETRY_MS } from "@simplecity/sharing/hand-in";
import { Box, Text } from "ink";
import { type ReactElement, useEffect, useState, useSyncExternalStore } from "react";
import { Confirm } from "../components/dialogs.tsx";
import { KeyHints } from "../components/KeyHints.tsx";
import { useApp } from "../context.ts";
import { SELECTED_STYLE, textStyle } from "../draw/theme.ts";
import { CURSOR_HELP, HelpDialog } from "../pages/HelpDialog.tsx";
import { GameView } from "../play/GameView.tsx";
import { SplitRow } from "../play/panels.tsx";
import { parseServerSetting } from "../share/server.ts";
import { type OpenedPuzzle, today } from "./open.ts";
import { ResultView } from "./ResultView.tsx";

/** How often to check whether another process has handed in the same daily puzzle. */
const POLL_MS = 1000;

function PuzzleTitleBar({ attempt }: { attempt: Attempt }): ReactElement {
  const { puzzle, claimText, bestText, trouble } = attempt;
  const status = (
    <Text>
      {trouble && <Text {...textStyle("bad", true)}> NOT SAVED </Text>}
      {claimText ? (
        <Text {...textStyle("gold", true)}> {claimText} </Text>
      ) : (
        <Text dimColor> {bestText} </Text>
      )}
    </Text>
  );
  const name = ` ${gameTitleOf(puzzle.board)}: ${printable(puzzle.title)} `;
  return (
    <Box>
      <SplitRow
        left={
          <Text {...SELECTED_STYLE} wrap="truncate">
            {name}
          </Text>
        }
        right={status}
      />
    </Box>
  );
}

/** A puzzle being played, and then its result. */
export function PuzzlePage({ puzzle, linkSite }: OpenedPuzzle): ReactElement {
  const { progress, outbox, server, showDialog, showPage, goToPuzzles } = useApp();
  const [handIn] = useState(
    () =>
      new HandIn(
        new Attempt(puzzle, progress, today),
        outbox,
        server?.trim() ? parseServerSetting(server) : undefined,
      ),
  );
  const { verdict, playsOut, sending } = useSyncExternalStore(handIn.subscribe, handIn.view);
  const { attempt } = handIn;
  const { controller, finishName } = attempt;

  useEffect(() => {
    let work = setImmediate(function solve() {
      if (attempt.solveSome(Date.now)) work = setImmediate(solve);
      else handIn.refresh();
    });
    const polling = setInterval(() => handIn.refresh(), POLL_MS);
    const retrying = setInterval(() => void handIn.send(), RETRY_MS);
    void handIn.send();
    return () => {
      clearImmediate(work);
      clearInterval(polling);
      clearInterval(retrying);
    };
  }, [attempt, handIn]);

  const leave = (): void => goToPuzzles(puzzle.id);
  const play = (key: string): boolean => {
    if (key !== FINISH_KEY) return attempt.key(key);
    if (handIn.request())
      showDialog(
        <Confirm title={finishName} yes={finishName} onYes={() => handIn.confirm()}>
          A daily puzzle is handed in once. Is this your answer?
        </Confirm>,
      );
    return true;
  };
  const finishing = {
    key: FINISH_KEY,
    name: finishName,
    about: "Play the city out, once every piece is placed.",
  };
  const leaving = {
    ...APP_COMMANDS.leave,
    name: "Puzzles",
    about: "Go to the list of puzzles. The board is kept.",
  };
  const keys = [...PUZZLE_COMMANDS.map((id) => COMMANDS[id]), finishing, leaving];
  const keysRow = ({ commands }: Screen): ReactElement => {
    const history = [commands.undo, commands.redo].filter(({ enabled }) => enabled);
    const moving = { key: "ArrowRight", label: "←↓↑→", name: "Move" };
    const hints =
      attempt.piecesLeft > 0
        ? [moving, commands.confirm, ...history]
        : [finishing, commands.confirm, ...history, moving];
    return <KeyHints hints={hints} last={[{ ...APP_COMMANDS.help, name: "Rules" }, leaving]} />;
  };

  if (verdict)
    return (
      <ResultView
        {...{ attempt, verdict, playsOut, sending, linkSite }}
        onAgain={() => handIn.tryAgain()}
        onNext={(next) => showPage(<PuzzlePage puzzle={next} />)}
        onLeave={leave}
      />
    );
  return (
    <GameView
      {...{ controller, keysRow, play }}
      titleBar={() => <PuzzleTitleBar attempt={attempt} />}
      commands={{
        leave,
        help: () => showDialog(<HelpDialog history={controller.history} keys={[...CURSOR_HELP, ...keys]} />),
      }}
    />
  );
}
