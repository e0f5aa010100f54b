// A shared city's replay. Nothing here changes the city: continuing hands a copy to the play page.
import {
  APP_COMMANDS,
  COMMANDS,
  type CommandId,
  type Controller,
  CURSOR_KEYS,
  commandForKey,
  fileNameFor,
} from "@simplecity/engine";
import type { Sent } from "@simplecity/sharing/client";
import { type Link as CityLink, type Entry, makeLink } from "@simplecity/sharing/contract";
import { captionOf } from "@simplecity/sharing/wording";
import { ChevronLeft, Download, Hammer, Layers, Trophy } from "lucide-react";
import Link from "next/link";
import { type ReactElement, useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";
import { CommandButton } from "../play/CommandButton.tsx";
import layoutStyles from "../play/layout.module.css";
import mapToolsStyles from "../play/MapTools.module.css";
import { Legend } from "../play/MapTools.tsx";
import notesStyles from "../play/Notes.module.css";
import { SidePanel } from "../play/SidePanel.tsx";
import { Timeline } from "../play/Timeline.tsx";
import topBarStyles from "../play/TopBar.module.css";
import { isControlsKey } from "../play/useKeyboard.ts";
import { useMap } from "../play/useMap.ts";
import { useScreen } from "../play/useScreen.ts";
import { links } from "../storage/links.ts";
import { handOver } from "../storage/opening.ts";
import { replaceAddress } from "../ui/address.ts";
import { Notice } from "../ui/Notice.tsx";
import { CopyButton } from "./CopyButton.tsx";
import { DeleteButton } from "./DeleteButton.tsx";
import styles from "./WatchScreen.module.css";

const WATCHING: readonly CommandId[] = ["turn", "run", "speed", "overlay", "back", "forward"];
/** Browsers ration changes of address. */
const ADDRESS_DELAY_MS = 250;

function useKeys(controller: Controller, resume: () => void): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const { key } = event;
      if (event.altKey || event.ctrlKey || event.metaKey || isControlsKey(event)) return;
      const command = key === " " ? "run" : commandForKey(COMMANDS, key);
      const step = CURSOR_KEYS[key];
      if (command === "resume") resume();
      else if (command && WATCHING.includes(command)) controller.command(command);
      else if (step?.x) controller.seekTurn(controller.screen().turn + step.x);
      else return;
      event.preventDefault();
    };
    window.addEventListener("keydown", press);
    return () => window.removeEventListener("keydown", press);
  }, [controller, resume]);
}

export function WatchScreen({
  controller,
  entry,
  link,
  notices,
}: {
  controller: Controller;
  entry: Entry;
  link: CityLink;
  notices: string[];
}): ReactElement {
  const screen = useScreen(controller);
  const canvas = useRef<HTMLCanvasElement>(null);
  useMap(canvas, controller, true);
  const [own] = useState<Sent | undefined>(() => links.list().find(({ id }) => id === entry.id));
  const [deleted, setDeleted] = useState(false);
  const { title, id, game, seed, wonOn } = entry;
  const turn = screen.running || screen.turn === screen.turns.last ? undefined : screen.turn;
  const address = makeLink({ ...link, turn });

  const leaving = useRef(false);
  const resume = useCallback(() => {
    if (leaving.current) return;
    leaving.current = true;
    const notices = ["This is your own copy. The shared city stays as it is."];
    history.pushState(null, "", handOver({ history: controller.branch(), name: title, notices }));
  }, [controller, title]);
  useKeys(controller, resume);
  useEffect(() => {
    const timer = setTimeout(
      () => leaving.current || replaceAddress(makeLink({ server: "", id, turn })),
      ADDRESS_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [id, turn]);

  if (deleted)
    return <Notice title="The link is deleted" problem="Nobody can open it now. Your own city stays." />;
  const message = screen.message?.text ?? notices.join(" ");
  return (
    <main className={`${layoutStyles.play} ${layoutStyles.watch}`}>
      <header className={`${topBarStyles.top} ${styles.bar}`}>
        <Link href="/" className="button icon" aria-label={APP_COMMANDS.leave.name} prefetch={false}>
          <ChevronLeft />
        </Link>
        <div className={styles.heading}>
          <h1 dir="auto">{title}</h1>
          <p>
            {captionOf(entry).join(" · ")}{" "}
            {wonOn !== undefined && (
              <Link
                href={`/leaderboard?game=${game}${seed === undefined ? "" : `&seed=${seed}`}`}
                prefetch={false}
              >
                <Trophy /> Leaderboard
              </Link>
            )}
          </p>
        </div>
        {own && (
          <DeleteButton
            sent={own}
            className="icon"
            onDone={(trouble) => (trouble ? controller.tell(trouble, "bad") : setDeleted(true))}
          />
        )}
        <CopyButton text={address} />
        <a
          className="button"
          href={`/api/saves/${id}`}
          download={`${fileNameFor(title)}.json`}
          title="Download"
        >
          <Download /> <span className="label">Download</span>
        </a>
      </header>
      <div className={layoutStyles.map}>
        <canvas ref={canvas} role="img" aria-label="The city, at the moment shown" />
        <div className={`${mapToolsStyles.mapTools} card`}>
          <CommandButton id="overlay" screen={screen} controller={controller}>
            <Layers />
          </CommandButton>
        </div>
        <Legend overlay={screen.overlay} />
      </div>
      <div className={notesStyles.news} role="status">
        {message && (
          <p
            key={screen.message?.serial}
            className={`${notesStyles.toast} ${screen.message?.tone ?? ""}`}
            data-tone={screen.message?.tone ?? "plain"}
          >
            {message}
          </p>
        )}
      </div>
      <SidePanel screen={screen} controller={controller} />
      <Timeline screen={screen} controller={controller} watching />
      <footer className={styles.carryOn}>
        <button
          type="button"
          className="primary large"
          title={`Play on with a copy (${COMMANDS.resume.key})`}
          onClick={resume}
        >
          <Hammer /> {COMMANDS.resume.name}
        </button>
        <p>
          or in a terminal: <code>simplecity '{address}'</code>
        </p>
        <CopyButton text={`simplecity '${address}'`} label="Copy the command" className="icon" />
      </footer>
    </main>
  );
}
