import { keyLabel } from "@simplecity/engine";
import { ROUND_COMMANDS, type RoundController } from "@simplecity/engine/islands";
import { Download } from "lucide-react";
import type { ReactElement } from "react";
import playStyles from "../play/dialogs.module.css";
import { Dialog } from "../ui/Dialog.tsx";
import { Wall } from "./art/Ground.tsx";
import { Badge, Icon, Pip, STAR, STOP_SIGNS } from "./art/symbols.tsx";
import { Pollution } from "./art/Town.tsx";
import styles from "./IslandScreen.module.css";
import { Outline } from "./Marks.tsx";
import marks from "./marks.module.css";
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

function Legend({ cardName }: { cardName: string }): ReactElement {
  const tile = (picture: ReactElement): ReactElement => (
    <g transform="scale(.33)">
      <rect x={-20} y={-20} width={40} height={40} rx={8} fill="#8fc067" />
      {picture}
    </g>
  );
  const stops = Object.entries(STOP_SIGNS).flatMap(([cause, sign]) =>
    sign ? { picture: <Badge sign={sign} />, text: `Stopped growing: ${cause}` } : [],
  );
  const entries = [
    { picture: <Pip sign={STAR} />, text: `Favored by a ${cardName}` },
    ...stops,
    {
      picture: tile(
        <g transform="scale(.75)">
          <Outline className={marks.fresh} />
        </g>,
      ),
      text: "New: tap it to lift it",
    },
    { picture: tile(<Pollution level={4} />), text: "Polluted" },
    { picture: tile(<Wall d="M-15 0h30" />), text: "The map's edge, which is not water" },
  ];
  return (
    <ul className={styles.legend}>
      {entries.map(({ picture, text }) => (
        <li key={text}>
          <Icon>{picture}</Icon> {text}
        </li>
      ))}
    </ul>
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
        Tap or click a free cell to place the piece in hand: its number is what the score would gain. To see a
        cell's sum first, slide a finger or the mouse over it.
      </p>
      <Legend cardName={controller.screen().cardName} />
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
