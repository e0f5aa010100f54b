import { grouped } from "@simplecity/common/numbers";
import { APP_COMMANDS, type Screen } from "@simplecity/engine";
import { ChevronLeft, Redo2, Share2, Trophy, Undo2 } from "lucide-react";
import { type ReactElement, useRef } from "react";
import { FileButton } from "../ui/files.tsx";
import { CommandButton } from "./CommandButton.tsx";
import { NameField } from "./NameField.tsx";
import type { Session } from "./session.ts";
import styles from "./TopBar.module.css";
import type { Dispatch } from "./use-app-commands.ts";

export function TopBar({
  screen,
  session: { controller, autosave },
  dispatch,
  onFiles,
}: {
  screen: Screen;
  session: Session;
  dispatch: Dispatch;
  onFiles(files: File[]): void;
}): ReactElement {
  const { game, goal } = screen;
  const menu = useRef<HTMLDialogElement>(null);
  const item = (id: "save" | "export" | "help", label: string = APP_COMMANDS[id].name): ReactElement => (
    <button type="button" aria-label={label} onClick={() => dispatch(id)}>
      {label} <kbd>{APP_COMMANDS[id].key}</kbd>
    </button>
  );
  return (
    <header className={styles.top}>
      <h1 className="unseen">{game.title}</h1>
      <button
        type="button"
        className="icon"
        aria-label={APP_COMMANDS.leave.name}
        onClick={() => dispatch("leave")}
      >
        <ChevronLeft />
      </button>
      <NameField autosave={autosave} />
      <label className={styles.goal}>
        <span>
          {goal.won ? (
            <>
              <Trophy /> {goal.won.title}
            </>
          ) : (
            `${grouped(goal.value)} of ${goal.label}${goal.deadline ? ` · ${goal.deadline}` : ""}`
          )}
        </span>
        <progress value={goal.won ? 1 : goal.value / goal.target} />
      </label>
      <CommandButton id="undo" screen={screen} controller={controller}>
        <Undo2 />
      </CommandButton>
      <CommandButton id="redo" screen={screen} controller={controller}>
        <Redo2 />
      </CommandButton>
      <button
        type="button"
        title={`${APP_COMMANDS.share.about} (${APP_COMMANDS.share.key})`}
        onClick={() => dispatch("share")}
      >
        <Share2 /> <span className="label">{APP_COMMANDS.share.name}</span>
      </button>
      <button type="button" aria-haspopup="dialog" onClick={() => menu.current?.showModal()}>
        File
      </button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Esc closes a dialog. A click on an item or beside the menu does too */}
      <dialog className={styles.menu} aria-label="File" ref={menu} onClick={() => menu.current?.close()}>
        {item("help")}
        {item("save")}
        <FileButton onFiles={onFiles}> Load</FileButton>
        {game.courseFiles && item("export", "Export the course's file")}
      </dialog>
    </header>
  );
}
