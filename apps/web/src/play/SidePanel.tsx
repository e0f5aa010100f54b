import { grouped } from "@simplecity/common/numbers";
import { changeText } from "@simplecity/engine";
import { TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import type { ControllerProps } from "./CommandButton.tsx";
import styles from "./SidePanel.module.css";

export function SidePanel({ screen, controller }: ControllerProps): ReactElement {
  const { stats, inspection, cursor, selection, game, turn } = screen;
  return (
    <aside className={styles.side} aria-label="The city's figures">
      <div className={`${styles.stats} card`}>
        <h2>
          {game.turnName} {grouped(turn)}
        </h2>
        {stats.map(({ id, label, text, change, unit, bad, better, about }) => (
          <button
            key={id}
            type="button"
            className={`${styles.stat} ${bad ? "bad" : ""}`}
            title={about}
            data-stat={id}
            onClick={() => controller.tell(`${label}: ${about}`)}
          >
            <span>
              {bad && <TriangleAlert role="img" aria-label="Bad:" aria-hidden={false} />} {label}
            </span>
            <small className={better && change > 0 === (better === "higher") ? "good" : ""}>
              {change === 0 ? "" : changeText(change, unit)}
            </small>
            <b>{text}</b>
          </button>
        ))}
      </div>
      <section className={`${styles.inspector} card`} aria-label="Inspector">
        {inspection.map(({ text, style = "" }) => (
          <p key={text} className={styles[style] ?? style}>
            {text}{" "}
            {style === "title" && !selection && (
              <small>
                {cursor.x},{cursor.y}
              </small>
            )}
          </p>
        ))}
      </section>
    </aside>
  );
}
