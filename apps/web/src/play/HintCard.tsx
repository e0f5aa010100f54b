import { Lightbulb, X } from "lucide-react";
import { type ReactElement, useState } from "react";
import { CommandButton, type ControllerProps } from "./CommandButton.tsx";
import styles from "./Notes.module.css";
import type { MapView } from "./use-map.ts";

export function HintCard({
  screen,
  controller,
  view,
}: ControllerProps & { view: MapView | undefined }): ReactElement | undefined {
  const [isHidden, setHidden] = useState(false);
  const { hint, commands } = screen;
  if (!hint) return undefined;
  if (isHidden && !hint.deadEnd)
    return (
      <button
        type="button"
        className={`card ${styles.hintsBack}`}
        aria-label="Show hints"
        onClick={() => setHidden(false)}
      >
        <Lightbulb /> <span>Show hints</span>
      </button>
    );
  const showMe = (): void => {
    controller.command("hint");
    view?.showMove();
    view?.stage.element.focus();
  };
  return (
    <aside className={`${styles.hint} card ${hint.deadEnd ? "bad" : ""}`} aria-label="Hint">
      <Lightbulb />
      <p>{hint.text}</p>
      {hint.deadEnd && (
        <CommandButton id="undo" className="primary" screen={screen} controller={controller} />
      )}
      {commands.hint.enabled && (
        <button type="button" onClick={showMe}>
          {commands.hint.name}
        </button>
      )}
      {!hint.deadEnd && (
        <button type="button" className="icon" aria-label="Hide hints" onClick={() => setHidden(true)}>
          <X />
        </button>
      )}
    </aside>
  );
}
