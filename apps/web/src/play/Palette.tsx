import type { Piece } from "@simplecity/engine";
import { Eraser, MousePointer2, Move, SquareDashed } from "lucide-react";
import { type ReactElement, useEffect, useRef } from "react";
import { spriteOf } from "../art/sprites.ts";
import type { ControllerProps } from "./CommandButton.tsx";
import styles from "./Palette.module.css";
import { hasTouchScreen, type MapView } from "./use-map.ts";

function PieceIcon({ piece }: { piece: Piece }): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const first = useRef(piece);
  useEffect(() => {
    // Show a zone partly grown, since an empty one is only a colored patch.
    const sprite = spriteOf({ ground: "land", piece: { ...first.current, fill: 0.4 } }, 0, 2, false);
    if (sprite) canvas.current?.getContext("2d")?.drawImage(sprite, 0, -64);
  }, []);
  return <canvas ref={canvas} width={152} height={144} />;
}

export function Palette({
  screen,
  controller,
  view,
}: ControllerProps & { view: MapView | undefined }): ReactElement {
  return (
    <nav className={`${styles.palette} card`} aria-label="Tools">
      {screen.tools.map(({ id, name, key, about, piece, priceText, affordable, removes, gesture }) => {
        const Icon = removes
          ? Eraser
          : gesture === "carry"
            ? Move
            : gesture === "area"
              ? SquareDashed
              : MousePointer2;
        return (
          <button
            key={id}
            type="button"
            data-tool={id}
            className={affordable ? undefined : styles.dear}
            aria-pressed={id === screen.tool.id}
            title={about}
            data-trash={removes}
            onClick={() => {
              view?.pointer.pick(id);
              // A finger cannot hover to see the tooltip, and on a phone the hint covers the move's card, so
              // describe the tool in a message.
              if (hasTouchScreen()) controller.tell(`${name}${priceText ? `, ${priceText}` : ""}. ${about}`);
            }}
            onPointerDown={({ button, pointerId }) =>
              button === 0 && piece && view?.pointer.takeFromPalette(id, pointerId)
            }
          >
            <kbd>{key}</kbd>
            {piece ? <PieceIcon piece={piece} /> : <Icon />}
            <span>{name}</span>
            <small>
              {priceText}
              {!affordable && <span className="unseen">, more than you have</span>}
            </small>
          </button>
        );
      })}
    </nav>
  );
}
