// A shared city's replay. Nothing here changes the city: continuing hands a copy to the play page.
import {
  APP_COMMANDS,
  COMMANDS,
  type CommandId,
  type Controller,
  CURSOR_KEYS,
  commandForKey,
} from "@simplecity/engine";
import { ChevronLeft, Hammer, Layers } from "lucide-react";
import dynamic from "next/dynamic";
import Link from "next/link";
import { useRouter } from "next/navigation";
import {
  type ReactElement,
  type ReactNode,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
} from "react";
import { CommandButton } from "../play/CommandButton.tsx";
import layoutStyles from "../play/layout.module.css";
import mapToolsStyles from "../play/MapTools.module.css";
import { Legend } from "../play/MapTools.tsx";
import { News } from "../play/News.tsx";
import { SidePanel } from "../play/SidePanel.tsx";
import { Timeline } from "../play/Timeline.tsx";
import topBarStyles from "../play/TopBar.module.css";
import { isControlsKey } from "../play/use-keyboard.ts";
import { useMap } from "../play/use-map.ts";
import { useScreen } from "../play/use-screen.ts";
import { pathOf } from "../site.ts";
import { handOver } from "../storage/opening.ts";
import { replaceAddress } from "../ui/address.ts";
import { CopyButton } from "./CopyButton.tsx";
import { rematchRoute } from "./rematch.ts";
import styles from "./WatchScreen.module.css";

const HeldCards = dynamic(async () => (await import("./HeldCards.tsx")).HeldCards, { ssr: false });

const WATCHING: readonly CommandId[] = ["turn", "run", "speed", "overlay", "back", "forward"];
/** Browsers limit how often a page may change its address. */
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

interface WatchScreenProps {
  controller: Controller;
  title: string;
  caption: ReactNode;
  notices: string[];
  /** The start of the link to copy, before its path. */
  origin: string;
  /** Returns this page's route, with a turn if one is given. */
  routeAt(turn: number | undefined): string;
  /** More buttons for the top bar. */
  children: ReactNode;
}

export function WatchScreen(props: WatchScreenProps): ReactElement {
  const { controller, title, caption, notices, origin, routeAt, children } = props;
  const screen = useScreen(controller);
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useMap(canvas, controller, true);
  const route = routeAt(screen.running || screen.turn === screen.turns.last ? undefined : screen.turn);
  const address = origin + pathOf(route);

  const leaving = useRef(false);
  const router = useRouter();
  const rematch = useMemo(() => rematchRoute(controller.history), [controller]);
  // A game in rounds cannot go on from its end, so there its island is offered instead.
  const isRematch = rematch !== undefined && screen.turn === screen.turns.last;
  const resume = useCallback(() => {
    if (leaving.current) return;
    leaving.current = true;
    if (isRematch) return router.push(rematch);
    const notices = ["This is your own copy. The shared city stays as it is."];
    history.pushState(null, "", pathOf(handOver({ history: controller.branch(), name: title, notices })));
  }, [controller, title, isRematch, rematch, router]);
  useKeys(controller, resume);
  useEffect(() => {
    // By the time the timer fires, the player may have started playing or opened another link.
    const { href } = location;
    const timer = setTimeout(
      () => leaving.current || location.href !== href || replaceAddress(route),
      ADDRESS_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [route]);

  return (
    <main className={`${layoutStyles.play} ${layoutStyles.watch}`}>
      <header className={`${topBarStyles.top} ${styles.bar}`}>
        <Link href="/" className="button icon" aria-label={APP_COMMANDS.leave.name} prefetch={false}>
          <ChevronLeft />
        </Link>
        <div className={styles.heading}>
          <h1 dir="auto">{title}</h1>
          <p>{caption}</p>
        </div>
        <CopyButton text={address} />
        {children}
      </header>
      <div className={layoutStyles.map}>
        <canvas ref={canvas} role="img" aria-label="The city, at the moment shown" />
        {screen.game.rounds ? (
          <HeldCards controller={controller} turn={screen.turn} />
        ) : (
          <div className={`${mapToolsStyles.mapTools} card`}>
            <CommandButton id="overlay" screen={screen} controller={controller}>
              <Layers />
            </CommandButton>
          </div>
        )}
        <Legend overlay={screen.overlay} />
      </div>
      <News screen={screen} view={view} idleText={notices.join(" ")} />
      <SidePanel screen={screen} controller={controller} />
      <Timeline screen={screen} controller={controller} watching />
      <footer className={styles.footer}>
        <button
          type="button"
          className="primary large"
          title={`${isRematch ? "Try to beat this result" : "Play on with a copy"} (${COMMANDS.resume.key})`}
          onClick={resume}
        >
          <Hammer /> {isRematch ? "Play this island" : COMMANDS.resume.name}
        </button>
        <p>
          or in a terminal: <code>simplecity '{address}'</code>
        </p>
        <CopyButton text={`simplecity '${address}'`} label="Copy the command" className="icon" />
      </footer>
    </main>
  );
}
