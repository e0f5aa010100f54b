import { fileNameFor, type History, makeSave } from "@simplecity/engine";
import { islandTitle } from "@simplecity/engine/islands";
import { useRouter } from "next/navigation";
import { type ReactElement, useCallback, useEffect, useRef, useState } from "react";
import { Banners } from "../play/Banners.tsx";
import { today } from "../puzzle/use-today.ts";
import { LazyShareDialog } from "../share/LazyShareDialog.tsx";
import { useSettling } from "../share/use-settling.ts";
import { download } from "../ui/files.tsx";
import { Night, usePrefersDark } from "./art/night.ts";
import { Sea } from "./art/Sea.tsx";
import { Board } from "./Board.tsx";
import { Count } from "./Count.tsx";
import { Detail, type Subject } from "./Detail.tsx";
import { BuildQuestion, Rules } from "./dialogs.tsx";
import { Ending } from "./Ending.tsx";
import { Hand } from "./Hand.tsx";
import styles from "./IslandScreen.module.css";
import { CardOffers, PackOffers } from "./Offers.tsx";
import type { OpenIsland } from "./opening.ts";
import { Status } from "./Status.tsx";
import { useAttempt } from "./use-attempt.ts";
import { type AppKey, focusCursor, useKeys } from "./use-keys.ts";
import { usePanel } from "./use-panel.ts";

interface IslandScreenProps extends OpenIsland {
  onAgain(): void;
  /** Shows the island that a route names, in place of this one. */
  onOpen(route: string): void;
}

export function IslandScreen({ attempt, warnings: given, onAgain, onOpen }: IslandScreenProps): ReactElement {
  const { controller, island } = attempt;
  const router = useRouter();
  const screen = useAttempt(attempt);
  const { message, building, receipt, prompt, ending } = screen;
  const [panel, openPanel] = usePanel(screen, controller);
  const [showsRules, setShowsRules] = useState(false);
  const [sharing, setSharing] = useState<{ history: History; wantsListing: boolean }>();
  const [warnings, setWarnings] = useState(given);
  const warn = useCallback((text: string) => setWarnings((shown) => [text, ...shown]), []);
  useSettling(warn);

  // What the player is asking about. It lasts until the next move, so it is kept with the last move's number.
  const [asked, setAsked] = useState<{ subject?: Subject; serial?: number }>({});
  const ask = (subject?: Subject): void => setAsked({ subject, serial: controller.screen().message?.serial });
  const subject = asked.serial === message?.serial && !building ? asked.subject : undefined;

  const name = islandTitle(island, "");
  const save = (): void =>
    download({ name: `${fileNameFor(name)}.json`, text: makeSave(attempt.history, name) });
  const share = (wantsListing: boolean): void => setSharing({ history: attempt.history, wantsListing });
  const run = (id: AppKey): void => {
    if (id === "save") save();
    else if (id === "leave") router.push("/");
    else if (id === "share") share(false);
    else setShowsRules(true);
  };
  useKeys(controller, run, () => ask({ kind: "cell" }));

  // The focus follows the panel to the next thing to do.
  const dock = useRef<HTMLElement>(null);
  const lastPanel = useRef(panel);
  useEffect(() => {
    if (panel === lastPanel.current) return;
    lastPanel.current = panel;
    if (panel === "hand") focusCursor();
    else dock.current?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
  }, [panel]);

  const playing = { screen, controller };
  const promptLine = (
    <p className={styles.prompt} data-tone={message?.tone}>
      {message?.tone === "bad" ? message.text : prompt}
    </p>
  );
  return (
    <div className={styles.frame} data-panel={panel}>
      <Night value={usePrefersDark()}>
        <Sea />
      </Night>
      <Banners
        trouble={attempt.unsaved?.replace(/\.$/, "")}
        warnings={warnings}
        onSave={save}
        onDismiss={() => setWarnings([])}
      />
      <main className={styles.island}>
        <Status
          {...{ screen, attempt, subject }}
          title={islandTitle(island, today())}
          onAsk={ask}
          onHelp={() => run("help")}
        />
        <Board {...playing} subject={subject} isChoosing={panel === "card"} onAsk={ask} />
        <section ref={dock} className={styles.dock} aria-label="This round">
          {(panel === "card" || panel === "pack") && promptLine}
          {panel === "hand" && (
            <div className={styles.notes}>
              <Detail screen={screen} subject={subject} isInline />
              {promptLine}
            </div>
          )}
          {panel === "card" && <CardOffers {...playing} onOpen={openPanel} onAsk={ask} />}
          {panel === "pack" && <PackOffers {...playing} onOpen={openPanel} />}
          {panel !== "hand" && <Detail screen={screen} subject={subject} isInline={false} />}
          {panel === "hand" && <Hand {...playing} onOpen={openPanel} onAsk={ask} />}
          {(panel === "count" || panel === "receipt") && receipt && (
            <Count
              receipt={receipt}
              building={building}
              onDone={() => (building ? controller.skip() : openPanel())}
            />
          )}
          {panel === "over" && ending && (
            <Ending {...{ attempt, ending, onAgain, onOpen }} cardName={screen.cardName} onShare={share} />
          )}
        </section>
        <div className="unseen" aria-live="polite">
          <p key={message?.serial}>{message?.text}</p>
          <p>{building ? "" : (ending?.title ?? prompt)}</p>
        </div>
        {screen.question && (
          <BuildQuestion question={screen.question} advice={screen.advice} controller={controller} />
        )}
        {showsRules && <Rules controller={controller} onSave={save} onClose={() => setShowsRules(false)} />}
        {sharing && (
          <LazyShareDialog
            {...sharing}
            name={name}
            onNews={warn}
            onSave={save}
            onClose={() => setSharing(undefined)}
          />
        )}
      </main>
    </div>
  );
}
