import { type AppCommandId, appCommandsFor, COMMANDS, type Controller } from "@simplecity/engine";
import { type ReactElement, useLayoutEffect } from "react";
import { Confirm } from "../components/dialogs.tsx";
import { useApp } from "../context.ts";
import { CURSOR_HELP, HelpDialog } from "../pages/HelpDialog.tsx";
import { ShareDialog } from "../share/ShareDialog.tsx";
import type { Autosave } from "../storage/autosave.ts";
import { GameView } from "./GameView.tsx";
import { KeysRow } from "./Notes.tsx";
import { CityTitleBar } from "./panels.tsx";
import { useCityFiles } from "./use-city-files.tsx";

export interface OpenCity {
  controller: Controller;
  autosave: Autosave;
  /** The save that it was opened from. */
  path?: string;
}

/** A city being played, with its saving and sharing. */
export function CityPage({ controller, autosave, path }: OpenCity): ReactElement {
  const { terminal, showDialog, goHome } = useApp();
  const files = useCityFiles({
    history: () => controller.history,
    name: () => autosave.name,
    onSaved(name) {
      autosave.name = name;
      autosave.writeNow();
    },
    tell: (message, tone) => controller.tell(message, tone),
    path,
  });

  useLayoutEffect(() => {
    const onPause = (warn: (loss: string) => void): void => {
      const loss = autosave.loss();
      if (loss) warn(loss);
    };
    const close = (): void => autosave.close();
    terminal.on("pause", onPause);
    process.on("exit", close);
    return () => {
      terminal.off("pause", onPause);
      process.off("exit", close);
      close();
    };
  }, [terminal, autosave]);

  const share = (): void => {
    if (controller.screen().celebrating) controller.command("cancel");
    showDialog(
      <ShareDialog
        history={controller.history}
        name={autosave.name}
        onSaveAs={files.saveAs}
        tell={(message) => controller.tell(message)}
      />,
    );
  };
  const leave = (): void => {
    const loss = autosave.loss();
    if (!loss) goHome();
    else
      showDialog(<Confirm title="Not saved" yes="Leave" onYes={goHome}>{`${loss} Leave anyway?`}</Confirm>);
  };
  const keys = [...CURSOR_HELP, ...Object.values(COMMANDS), ...appCommandsFor(controller.history.game)];
  const help = (): void => showDialog(<HelpDialog history={controller.history} keys={keys} />);
  return (
    <GameView
      controller={controller}
      titleBar={(screen, width) => (
        <CityTitleBar
          screen={screen}
          name={autosave.name}
          isUnsaved={autosave.failure !== undefined}
          width={width}
        />
      )}
      keysRow={(screen) => <KeysRow screen={screen} />}
      commands={{ ...files, share, leave, help } satisfies Record<Exclude<AppCommandId, "zoom">, () => void>}
      play={(key) => controller.key(key)}
    />
  );
}
