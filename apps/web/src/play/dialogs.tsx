import {
  APP_COMMANDS,
  appCommandsFor,
  COMMANDS,
  type Controller,
  type Game,
  keyLabel,
} from "@simplecity/engine";
import { Trophy } from "lucide-react";
import type { ReactElement } from "react";
import { CityPicture } from "../ui/CityPicture.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import type { ControllerProps } from "./CommandButton.tsx";
import styles from "./dialogs.module.css";
import { VIEW_KEYS } from "./view-keys.ts";

function keysOf(game: Game): { key: string; name: string; about: string }[] {
  return [
    { key: "←↓↑→", name: "Move the cursor", about: "So do h j k l and the mouse." },
    ...Object.values(COMMANDS),
    // Leave out Save as, because the browser decides where a download goes.
    ...appCommandsFor(game).filter((command) => command !== APP_COMMANDS.saveAs),
    ...Object.values(VIEW_KEYS),
  ];
}

export function Instructions({
  controller,
  onClose,
}: {
  controller: Controller;
  onClose(): void;
}): ReactElement {
  const { game, state } = controller.history;
  return (
    <Dialog title={`How to play ${game.title}`} onClose={onClose}>
      {game.instructions(game.settingsOf(state)).map(({ title, paragraphs }) => (
        <section key={title}>
          <h3>{title}</h3>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </section>
      ))}
      <h3>Mouse and touch</h3>
      <p>
        Pick a tool, then click or drag on the map. For a road or a line, you can also click each end. On a
        touch screen a first tap previews and a second confirms, and two fingers pan and zoom. Drag along the
        chart to look back.
      </p>
      <h3>Keys</h3>
      <div className={styles.keys}>
        {keysOf(game).map(({ key, name, about }) => (
          <p key={key}>
            <kbd>{keyLabel(key)}</kbd> <b>{name}.</b> {about}
          </p>
        ))}
      </div>
    </Dialog>
  );
}

export function Win({
  screen: { goal, scene, size },
  controller,
  onShare,
}: ControllerProps & { onShare(): void }): ReactElement {
  return (
    <Dialog title="You won!" onClose={() => controller.screen().celebrating && controller.command("cancel")}>
      <div className={styles.win}>
        <CityPicture scene={scene} size={size} label="Your city" />
        <h3>
          <Trophy /> {goal.won?.title}
        </h3>
        <p>{goal.won?.detail}</p>
        <div className="row">
          <button type="button" className="primary" onClick={() => controller.command("cancel")}>
            Keep playing
          </button>
          <button
            type="button"
            onClick={() => (["replay", "run"] as const).map((id) => controller.command(id))}
          >
            Watch the replay
          </button>
          <button
            type="button"
            onClick={() => {
              controller.command("cancel");
              onShare();
            }}
          >
            {APP_COMMANDS.share.name}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
