// Over the map: the hint, what the move would do, and what just happened.
import { Check, FastForward, Lightbulb, RotateCw, X } from "lucide-react";
import { type ReactElement, useState } from "react";
import { CommandButton, type Playing } from "./CommandButton.tsx";
import type { MapView } from "./useMap.ts";

export function Notes({ screen, controller, view }: Playing & { view: MapView | undefined }): ReactElement {
  const [hintsOff, setHintsOff] = useState(false);
  const { hint, preview, message, tool, commands, cursor, inspection, drag, replaying, running } = screen;
  const playing = { screen, controller };
  const showMe = (): void => {
    controller.command("hint");
    view?.stage.camera.reveal(controller.screen().cursor);
    view?.stage.element.focus();
  };
  const effects = [
    preview?.refusal?.reason ?? preview?.costText,
    preview?.warning,
    ...(preview?.effects ?? []).map(({ text }) => text),
  ];
  return (
    <>
      {hint && hintsOff && !hint.deadEnd && (
        <button
          type="button"
          className="icon card hints-back"
          aria-label="Show hints"
          onClick={() => setHintsOff(false)}
        >
          <Lightbulb />
        </button>
      )}
      {hint && (!hintsOff || hint.deadEnd) && (
        <aside className={hint.deadEnd ? "hint card bad" : "hint card"} aria-label="Hint">
          <Lightbulb />
          <p>{hint.text}</p>
          {hint.deadEnd && <CommandButton id="undo" className="primary" {...playing} />}
          {commands.hint.enabled && (
            <button type="button" onClick={showMe}>
              {commands.hint.name}
            </button>
          )}
          {!hint.deadEnd && (
            <button type="button" className="icon" aria-label="Hide hints" onClick={() => setHintsOff(true)}>
              <X />
            </button>
          )}
        </aside>
      )}
      <div className="notes">
        <div role="status" aria-live={running ? "off" : "polite"}>
          {message && (
            <p key={message.serial} className={`toast ${message.tone}`}>
              {message.text}
            </p>
          )}
        </div>
        <div
          className={
            preview || replaying || commands.shortcut.enabled || drag ? "move card" : "move card idle"
          }
        >
          {replaying ? <strong>Replay</strong> : <strong>{tool.name}</strong>}
          {!replaying && !preview?.effects.length && !preview?.refusal && (
            <span className="about">{tool.about}</span>
          )}
          {preview?.refusal ? (
            <span className="chip bad">{preview.refusal.reason}</span>
          ) : (
            preview?.costText && <span className="chip">{preview.costText}</span>
          )}
          {preview?.warning && <span className="chip bad">{preview.warning}</span>}
          {preview?.effects.map(({ text, good }) => (
            <span key={text} className={good === undefined ? "chip" : good ? "chip good" : "chip bad"}>
              {text}
            </span>
          ))}
          {commands.shortcut.enabled && (
            <CommandButton id="shortcut" className="small" {...playing}>
              <RotateCw />
            </CommandButton>
          )}
          {commands.skip.enabled && (
            <CommandButton id="skip" className="small" {...playing}>
              <FastForward />
            </CommandButton>
          )}
          {drag && <CommandButton id="cancel" className="small" {...playing} />}
          {(drag || (preview && !preview.refusal && tool.gesture === "brush")) && (
            <CommandButton id="confirm" className="small primary" {...playing}>
              <Check />
            </CommandButton>
          )}
          {replaying && <CommandButton id="resume" className="small" {...playing} />}
          {replaying && <CommandButton id="replay" className="small primary" {...playing} />}
        </div>
      </div>
      <p className="unseen" aria-live={running ? "off" : "polite"} data-cursor>
        {[
          `${cursor.x}, ${cursor.y}`,
          ...inspection.filter(({ style }) => style !== "formula").map(({ text }) => text),
          ...effects,
        ]
          .flatMap((text) => text?.replace(/\.$/, "") || [])
          .join(". ")}
      </p>
    </>
  );
}
