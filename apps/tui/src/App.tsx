import { RETRY_MS } from "@simplecity/sharing/hand-in";
import chalk from "chalk";
import { Box, type Instance, render, Text } from "ink";
import {
  type ReactElement,
  useEffect,
  useLayoutEffect,
  useMemo,
  useState,
  useSyncExternalStore,
} from "react";
import { DamageNotice } from "./components/DamageNotice.tsx";
import { PicturesContext } from "./components/Picture.tsx";
import { AppContext, type AppState, type Environment } from "./context.ts";
import { HomePage } from "./pages/HomePage.tsx";
import { PuzzlesPage } from "./puzzle/PuzzlesPage.tsx";
import { parseServerSetting } from "./share/server.ts";
import { FrameWriter } from "./terminal/frame-writer.ts";
import { InputQueue } from "./terminal/input-queue.ts";
import { ActiveContext, InputContext, isKey, useInput } from "./use-input.ts";

const MIN_WINDOW = { width: 80, height: 23 };

/** Each page or dialog gets a new React key, so that it never inherits the state of the one before it. */
let nextKey = 0;
const withNewKey = (element: ReactElement): ReactElement => ({ ...element, key: String(nextKey++) });

function App({
  environment,
  firstPage,
}: {
  environment: Environment;
  firstPage: ReactElement;
}): ReactElement {
  const { terminal, damageLog } = environment;
  const damages = useSyncExternalStore(damageLog.subscribe, damageLog.list);
  const hasDamage = damages.length > 0;
  const [window, setWindow] = useState(() => terminal.size());
  const [page, setPage] = useState(firstPage);
  const [dialog, setDialog] = useState<ReactElement>();
  const fits = window.width >= MIN_WINDOW.width && window.height >= MIN_WINDOW.height;

  useLayoutEffect(() => {
    const redraw = (): void => setWindow(terminal.size());
    terminal.on("redraw", redraw);
    return () => void terminal.off("redraw", redraw);
  }, [terminal]);

  useEffect(() => {
    const server = parseServerSetting(environment.server);
    if (!server.ok) return undefined;
    const flush = (): void => void environment.outbox.flush(server.value);
    const timer = setInterval(flush, RETRY_MS);
    flush();
    return () => clearInterval(timer);
  }, [environment]);

  useInput((input) => {
    if (input === "Ctrl-C" || (!fits && isKey(input, "q"))) terminal.quit();
    if (input === "Ctrl-Z") terminal.suspend();
  });

  const app = useMemo((): AppState => {
    const showPage = (next: ReactElement): void => {
      setDialog(undefined);
      setPage(withNewKey(next));
    };
    return {
      ...environment,
      window: {
        width: Math.max(window.width, MIN_WINDOW.width),
        height: Math.max(window.height, MIN_WINDOW.height),
      },
      showPage,
      goHome: () => showPage(<HomePage />),
      goToPuzzles: (chosen) => showPage(<PuzzlesPage chosen={chosen} />),
      showDialog: (next) => setDialog(withNewKey(next)),
      closeDialog: () => setDialog(undefined),
    };
  }, [environment, window]);

  return (
    <AppContext value={app}>
      <Box {...window} display={fits ? "flex" : "none"} alignItems="center" justifyContent="center">
        <ActiveContext value={fits && !dialog && !hasDamage}>{page}</ActiveContext>
        <ActiveContext value={fits && !hasDamage}>{dialog}</ActiveContext>
        <ActiveContext value={fits}>
          {hasDamage && <DamageNotice damages={damages} onSeen={damageLog.dismiss} />}
        </ActiveContext>
      </Box>
      {!fits && (
        <Box {...window} overflowY="hidden">
          <Text>
            This window is too small: {window.width} by {window.height}. SimpleCity needs {MIN_WINDOW.width}{" "}
            by {MIN_WINDOW.height}. Enlarge it, or press q to quit.
          </Text>
        </Box>
      )}
    </AppContext>
  );
}

/** React renders at once for an external store, so each input is drawn before the next is handled. */
function RenderEachInput({ queue }: { queue: InputQueue }): null {
  useSyncExternalStore(queue.subscribe, queue.handled);
  return null;
}

export function renderApp(environment: Environment, firstPage: ReactElement): Instance {
  const queue = new InputQueue();
  environment.terminal.on("input", (bytes) => queue.read(bytes));
  // Always paint in color: without it chalk would drop bold and inverse too. FrameWriter strips colors under NO_COLOR.
  chalk.level = 2;
  const frames = new FrameWriter(environment.terminal, environment.theme);
  return render(
    <InputContext value={queue}>
      <RenderEachInput queue={queue} />
      <PicturesContext value={frames.pictures}>
        <App environment={environment} firstPage={firstPage} />
      </PicturesContext>
    </InputContext>,
    // `debug` makes Ink write every frame whole and unthrottled, which FrameWriter needs to compare rows.
    { stdout: frames as unknown as NodeJS.WriteStream, debug: true, exitOnCtrlC: false, patchConsole: false },
  );
}
