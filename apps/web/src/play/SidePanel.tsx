import { grouped } from "@simplecity/common/numbers";
import { changeText } from "@simplecity/engine";
import { TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import type { Playing } from "./CommandButton.tsx";

export function SidePanel({ screen, controller }: Playing): ReactElement {
  const { stats, inspection, cursor, selection, game, turn } = screen;
  return (
    <aside className="side" aria-label="The city's figures">
      <div className="stats card">
        <h2>
          {game.turnName} {grouped(turn)}
        </h2>
        {stats.map(({ id, label, text, change, unit, bad, better, about }) => (
          <button
            key={id}
            type="button"
            className={bad ? "stat bad" : "stat"}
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
      <section className="inspector card" aria-label="Inspector">
        {inspection.map(({ text, style = "" }) => (
          <p key={text} className={style}>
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
