import { keyLabel } from "@simplecity/engine";
import { ROUND_COMMANDS, type RoundController } from "@simplecity/engine/islands";
import { Download } from "lucide-react";
import type { ReactElement } from "react";
import playStyles from "../play/dialogs.module.css";
import { Dialog } from "../ui/Dialog.tsx";
import { Badge, Icon, Pip, STAR, STOP_SIGNS } from "./art/symbols.tsx";
import styles from "./IslandScreen.module.css";
import { APP_KEYS } from "./use-keys.ts";

export function BuildQuestion({
  question,
  advice,
  controller,
}: {
  question: string;
  advice?: string;
  controller: RoundController;
}): ReactElement {
  const cancel = (): void => controller.command("cancel");
  return (
    <Dialog title="Build below the target?" onClose={cancel}>
      <p>{question}</p>
      {advice && <p className="about">{advice}</p>}
      <div className={`row ${styles.answers}`}>
        <button type="button" className="primary" onClick={cancel}>
          Keep trying
        </button>
        <button type="button" onClick={() => controller.command("build")}>
          Build anyway
        </button>
      </div>
    </Dialog>
  );
}

const KEYS = [
  { key: "←↓↑→", name: "Move the cursor", about: "So do h j k l and the mouse." },
  { key: "1-6", name: "Pick", about: "Take the offer with that number. A piece's letter takes it in hand." },
  ...Object.values(ROUND_COMMANDS),
  ...Object.values(APP_KEYS),
];

export function Rules({
  controller,
  onSave,
  onClose,
}: {
  controller: RoundController;
  onSave(): void;
  onClose(): void;
}): ReactElement {
  const { game, state } = controller.history;
  return (
    <Dialog title={`How to play ${game.title}`} onClose={onClose}>
      <h3>On the island</h3>
      <p>
        Tap a free cell to place the piece in hand: its number is what the score would gain. Tap a piece in a
        dashed outline to lift it, and anything else to see its sum. Pale floors will rise when you build. A
        wall marks the map's edge, which does not count as water.
      </p>
      <p className={styles.legend}>
        <span>
          <Icon>
            <Pip sign={STAR} />
          </Icon>{" "}
          favored by a {controller.screen().cardName}
        </span>
        {Object.entries(STOP_SIGNS).map(
          ([cause, sign]) =>
            sign && (
              <span key={cause}>
                <Icon>
                  <Badge sign={sign} />
                </Icon>{" "}
                stopped: {cause}
              </span>
            ),
        )}
      </p>
      {game.instructions(game.settingsOf(state)).map(({ title, paragraphs }) => (
        <section key={title}>
          <h3>{title}</h3>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </section>
      ))}
      <h3>Keys</h3>
      <div className={playStyles.keys}>
        {KEYS.map(({ key, name, about }) => (
          <p key={key}>
            <kbd>{keyLabel(key)}</kbd> <b>{name}.</b> {about}
          </p>
        ))}
      </div>
      <p>
        <button type="button" onClick={onSave}>
          <Download /> Download this game
        </button>
      </p>
    </Dialog>
  );
}
