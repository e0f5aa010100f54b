// The pieces left to place, and the buttons that change the round's picks or build it.
import { ROUND_COMMANDS } from "@simplecity/engine/islands";
import { Hammer, Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { PiecePicture } from "./art/symbols.tsx";
import type { Subject } from "./Detail.tsx";
import styles from "./Hand.module.css";
import type { Playing } from "./playing.ts";
import type { Panel } from "./use-panel.ts";

interface HandProps extends Playing {
  onOpen(panel: Panel): void;
  onAsk(subject?: Subject): void;
}

export function Hand({ screen, controller, onOpen, onAsk }: HandProps): ReactElement {
  const { hand, tool, cards, packs, cardName, canBuild, canUndo, score, target } = screen;
  const { undo, build } = ROUND_COMMANDS;
  return (
    <>
      <div className={styles.hand} data-empty={canBuild}>
        {hand.map(({ id, key, piece, worth, left }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === tool}
            aria-keyshortcuts={key}
            data-piece={id}
            disabled={left === 0}
            onClick={() => {
              controller.pickPiece(id);
              onAsk();
            }}
          >
            <PiecePicture kind={piece.kind} />
            <span>
              <b>{piece.name}</b> <span>{left} left</span> <small>{worth}</small>
            </span>
            <kbd>{key}</kbd>
          </button>
        ))}
      </div>
      <div className={styles.actions}>
        <button
          type="button"
          className={styles.undo}
          aria-label={undo.name}
          title={`${undo.name} (${undo.key})`}
          disabled={!canUndo}
          onClick={() => controller.command("undo")}
        >
          <Undo2 /> <span>{undo.name}</span>
        </button>
        {cards.length > 0 && (
          <button type="button" className={styles.change} onClick={() => onOpen("card")}>
            <small>Change</small> {cardName}
          </button>
        )}
        {packs.length > 1 && (
          <button type="button" className={styles.change} onClick={() => onOpen("pack")}>
            <small>Change</small> pack
          </button>
        )}
        <button
          type="button"
          className={styles.build}
          data-ready={canBuild && score >= target}
          title={`${build.about} (${build.key})`}
          disabled={!canBuild}
          onClick={() => controller.command("build")}
        >
          <Hammer /> {build.name}
        </button>
      </div>
    </>
  );
}
