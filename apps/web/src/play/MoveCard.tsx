// Shows what the previewed move would do. It has buttons only for a move that stays selected while the mouse
// travels to them.
import type { Screen } from "@simplecity/engine";
import { Check, FastForward, Move, RotateCw, Trash2, X } from "lucide-react";
import type { ReactElement } from "react";
import { CommandButton, type ControllerProps } from "./CommandButton.tsx";
import styles from "./Notes.module.css";

function adviceFor({ tool, drag, pinned, commands, preview }: Screen): string | undefined {
  const isClicked = !pinned && matchMedia("(hover: hover)").matches;
  const isLine = tool.gesture === "path" || tool.gesture === "line";
  if (drag && !preview)
    return tool.gesture === "carry" ? "Choose where it goes." : "Now choose the other end.";
  if (isLine && drag?.cells.length === 1 && isClicked)
    return "Click the other end, or here again for one tile.";
  const { enabled, name, key } = commands.shortcut;
  // If a single click would already change the tile, as with Trash, a double-click cannot be offered.
  if (!drag && enabled && isClicked)
    return `${name}: ${preview && !preview.refusal ? "" : "double-click, or "}press ${key}.`;
  if (!drag && enabled && !pinned && tool.gesture === "carry") return "Tap a tile for its buttons.";
  return preview?.effects.length || preview?.refusal || pinned ? undefined : tool.about;
}

export function MoveCard({ screen, controller, hand }: ControllerProps & { hand: boolean }): ReactElement {
  const { preview, tool, tools, commands, drag, pinned, replaying, scene, cursor } = screen;
  const playing = { screen, controller };
  if (replaying)
    return (
      <div className={`${styles.move} card ${styles.held}`}>
        <strong>Replay</strong>
        <CommandButton id="resume" className="small" {...playing} />
        <CommandButton id="replay" className="small primary" {...playing} />
      </div>
    );
  const selected =
    pinned && !drag && tool.gesture === "carry" ? scene.tile(cursor.x, cursor.y).piece : undefined;
  const remover = tools.find(({ removes }) => removes);
  const advice = hand ? "Drag to scroll. Click the hand again to build." : adviceFor(screen);
  const canConfirm = pinned && (drag ? preview || tool.gesture === "area" : preview) && !preview?.refusal;
  return (
    <div className={`${styles.move} card ${pinned || drag ? styles.held : ""}`}>
      <p className={styles.effects}>
        <strong>{hand ? "Hand" : (selected?.name ?? tool.name)}</strong>
        {!preview && !hand && tool.priceText && <span className="chip">{tool.priceText}</span>}
        {advice && <span className="about">{advice}</span>}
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
      </p>
      {pinned && commands.shortcut.enabled && !preview && (
        <CommandButton id="shortcut" className="small" {...playing}>
          <RotateCw />
        </CommandButton>
      )}
      {selected && (
        <CommandButton id="confirm" className="small" {...playing}>
          <Move />
        </CommandButton>
      )}
      {selected && remover && (
        <button
          type="button"
          className="small"
          aria-label={remover.name}
          onClick={() => controller.discard()}
        >
          <Trash2 /> <span>{remover.name}</span>
        </button>
      )}
      {commands.skip.enabled && (pinned || !tool.affordable) && (
        <CommandButton id="skip" className={pinned ? "small primary" : "small"} {...playing}>
          <FastForward />
        </CommandButton>
      )}
      {canConfirm && (
        <CommandButton id="confirm" className="small primary" {...playing}>
          <Check />
        </CommandButton>
      )}
      {(drag || pinned) && (
        <CommandButton id="cancel" {...playing}>
          <X />
        </CommandButton>
      )}
    </div>
  );
}
