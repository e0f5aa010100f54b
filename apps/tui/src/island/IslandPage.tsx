import { grouped } from "@simplecity/common/numbers";
import { APP_COMMANDS, COMMANDS, type History } from "@simplecity/engine";
import {
  IslandAttempt,
  islandTitle,
  outcomeText,
  ROUND_COMMANDS,
  type RoundController,
  type RoundScreen,
  type Site,
} from "@simplecity/engine/islands";
import { type ReactElement, useContext, useLayoutEffect, useState, useSyncExternalStore } from "react";
import { Confirm, Question } from "../components/dialogs.tsx";
import { useApp } from "../context.ts";
import { DIM, span } from "../draw/spans.ts";
import { textStyle } from "../draw/theme.ts";
import { HelpDialog } from "../pages/HelpDialog.tsx";
import { useCityFiles } from "../play/use-city-files.tsx";
import { today } from "../puzzle/open.ts";
import { ShareDialog } from "../share/ShareDialog.tsx";
import { ActiveContext } from "../use-input.ts";
import { RoundEnding } from "./RoundEnding.tsx";
import { BEST_CELL, RoundPlay } from "./RoundPlay.tsx";
import { RoundReplay } from "./RoundReplay.tsx";
import type { IslandSource } from "./source.ts";
import type { Title } from "./status-rows.ts";

const { save, saveAs, share, help, leave } = APP_COMMANDS;
const KEYS = [
  { key: "←↓↑→", name: "Move the cursor", about: "So do h j k l and the mouse." },
  {
    key: "1 to 6",
    name: "Take an offer",
    about: "Each offer shows its key. You can change until you build.",
  },
  { key: "letter", name: "Hold a piece", about: "Each piece of the pack shows its key." },
  BEST_CELL,
  ...Object.values(ROUND_COMMANDS),
  { ...COMMANDS.replay, about: "Watch the game so far." },
  save,
  share,
  { ...leave, name: "Home", about: "Go to the home page. This game is kept." },
];

/** The controller's message until the next input, unless it only describes a move, which the map already shows. */
function useNotice(controller: RoundController): RoundScreen["message"] {
  const [notice, setNotice] = useState(controller.screen().message);
  useLayoutEffect(() => {
    let { history } = controller;
    let { edits } = history;
    let seen = controller.screen().message;
    setNotice(seen);
    return controller.subscribe(() => {
      const { message } = controller.screen();
      const hasMoved = controller.history === history && history.edits !== edits;
      setNotice(message !== seen && !hasMoved ? message : undefined);
      seen = message;
      history = controller.history;
      edits = history.edits;
    });
  }, [controller]);
  return notice;
}

function titleOf({ island, isPractice, unsaved }: IslandAttempt, name: string): Title {
  const { toBeat, par, rules } = island;
  const note = rules !== undefined ? "Own rules " : isPractice && "Practice ";
  const parText = par === undefined ? undefined : `Par ${grouped(par)}`;
  return {
    name,
    tag: unsaved ? span("NOT SAVED ", textStyle("bad", true)) : note ? span(note, DIM) : undefined,
    rival: toBeat ? `To beat: ${outcomeText(toBeat).toLowerCase()}` : parText,
  };
}

interface AttemptProps {
  attempt: IslandAttempt;
  /** A save's own name and file. */
  file?: { name?: string; path?: string };
  linkSite?: Site;
}

/** One game on an island: its rounds, its ending and its replay. */
function AttemptPage({ attempt, file, linkSite }: AttemptProps): ReactElement {
  const { islands, terminal, showPage, showDialog, goHome } = useApp();
  const { controller, island } = attempt;
  const screen = useSyncExternalStore(controller.subscribe, controller.screen);
  const told = useNotice(controller);
  const isActive = useContext(ActiveContext);
  const [replay, setReplay] = useState<History>();
  const [ownName, setOwnName] = useState(file?.name);
  // "Today's island" would not be true of a saved or shared city tomorrow.
  const name = ownName || islandTitle(island, "");
  const tell = controller.tell.bind(controller);
  const files = useCityFiles({
    history: () => attempt.history,
    name: () => name,
    onSaved: setOwnName,
    tell,
    path: file?.path,
  });

  useLayoutEffect(() => {
    const onPause = (warn: (loss: string) => void): void => void (attempt.unsaved && warn(attempt.unsaved));
    terminal.on("pause", onPause);
    return () => void terminal.off("pause", onPause);
  }, [terminal, attempt]);

  const play = (next: IslandAttempt): void => showPage(<AttemptPage attempt={next} linkSite={linkSite} />);
  const goHomeOrAsk = (): void => {
    if (!attempt.unsaved) goHome();
    else
      showDialog(
        <Confirm title="Not saved" yes="Leave" onYes={goHome}>{`${attempt.unsaved} Leave anyway?`}</Confirm>,
      );
  };
  const showShare = (wantsListing: boolean): void =>
    showDialog(
      <ShareDialog history={attempt.history} onSaveAs={files.saveAs} {...{ name, tell, wantsListing }} />,
    );
  const commands = new Map<string, () => void>([
    [save.key, files.save],
    [saveAs.key, files.saveAs],
    [share.key, () => showShare(false)],
    [help.key, () => showDialog(<HelpDialog history={controller.history} keys={KEYS} />)],
    [COMMANDS.replay.key, () => setReplay(attempt.history)],
    [leave.key, goHomeOrAsk],
  ]);

  const { ending, question } = screen;
  const { result, unsaved } = attempt;
  if (replay)
    return (
      <RoundReplay
        history={replay}
        name={name}
        onContinue={result && ((history) => play(IslandAttempt.fromHistory(history, islands)))}
        onLeave={() => setReplay(undefined)}
      />
    );

  const title = titleOf(attempt, ownName || islandTitle(island, today()));
  const notice = told ?? (unsaved ? { text: unsaved, tone: "bad" as const, serial: 0 } : undefined);
  if (ending && result)
    return (
      <RoundEnding
        {...{ attempt, screen, ending, result, title, notice, linkSite, commands }}
        onRank={() => showShare(true)}
        onAgain={() => play(attempt.again())}
        onNew={() =>
          play(IslandAttempt.open(islands.newIsland(today(), Math.random(), island.rules), islands))
        }
      />
    );
  const answers = [
    { key: "y", name: "Build, and end the game", onPress: () => controller.command("build") },
    { key: "n", name: "Keep trying", onPress: () => controller.command("cancel") },
  ];
  return (
    <>
      <ActiveContext value={isActive && !question}>
        <RoundPlay {...{ controller, screen, title, notice, commands }} />
      </ActiveContext>
      {question && (
        <Question title="Below the target" answers={answers}>
          {question}
        </Question>
      )}
    </>
  );
}

export function IslandPage({ source }: { source: IslandSource }): ReactElement {
  const { islands, showPage, goHome } = useApp();
  const [attempt] = useState(() => {
    const opened =
      "island" in source
        ? IslandAttempt.open(source.island, islands)
        : IslandAttempt.fromHistory(source.history, islands);
    if (source.notices?.length) opened.controller.tell(source.notices.join(" "));
    return opened;
  });
  if ("island" in source) return <AttemptPage attempt={attempt} linkSite={source.linkSite} />;
  const { history, name, turn, notices, isShared } = source;
  if (!isShared || history.position === 0) return <AttemptPage attempt={attempt} file={source} />;
  return (
    <RoundReplay
      {...{ history, turn, notices }}
      name={name || islandTitle(attempt.island, "")}
      onContinue={(branch) => showPage(<IslandPage source={{ history: branch, name, notices }} />)}
      onLeave={goHome}
    />
  );
}
