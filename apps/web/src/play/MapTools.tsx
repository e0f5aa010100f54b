import { APP_COMMANDS, type Overlay } from "@simplecity/engine";
import { CircleHelp, Grid3x3, Hand, Layers, Minus, Plus, Search, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { TONES } from "../art/colors.ts";
import { CommandButton, type ControllerProps } from "./CommandButton.tsx";
import styles from "./MapTools.module.css";
import type { Dispatch } from "./use-app-commands.ts";
import type { MapView } from "./use-map.ts";

const VIEW_BUTTONS = [
  ["zoom", "Magnifying glass", Search],
  ["closer", "Zoom in", Plus],
  ["further", "Zoom out", Minus],
  ["flat", "Top-down view", Grid3x3],
  ["help", APP_COMMANDS.help.name, CircleHelp],
] as const;

/** The controls over the map: panning, zoom, the overlay with its legend, and the trash can. */
export function MapTools({
  screen,
  controller,
  view,
  dispatch,
}: ControllerProps & { view: MapView; dispatch: Dispatch }): ReactElement {
  const { overlay, tools, drag, pinned, tool } = screen;
  const trash = (): void => {
    if (tool.gesture === "carry" && (drag || pinned)) controller.discard();
    else view.pointer.pick(tools.find(({ removes }) => removes)?.id ?? tool.id);
  };
  return (
    <>
      <div className={`${styles.mapTools} card`}>
        <button
          type="button"
          className="icon"
          aria-label="Hand"
          title="Drag to scroll; click again to build"
          aria-pressed={view.pointer.hand}
          onClick={() => view.pointer.toggleHand()}
        >
          <Hand />
        </button>
        {VIEW_BUTTONS.map(([id, label, Icon]) => (
          <button
            key={id}
            type="button"
            className={`icon ${styles[id]}`}
            aria-label={label}
            title={label}
            onClick={() => dispatch(id)}
          >
            <Icon />
          </button>
        ))}
        <CommandButton id="overlay" screen={screen} controller={controller}>
          <Layers />
        </CommandButton>
        {tools.some(({ gesture }) => gesture === "carry") && (
          <button
            type="button"
            data-trash
            className={drag && tool.gesture === "carry" ? `icon ${styles.armed}` : "icon"}
            aria-label="Trash can"
            title="Drop a tile here"
            onClick={trash}
          >
            <Trash2 />
          </button>
        )}
      </div>
      <Legend overlay={overlay} />
    </>
  );
}

export function Legend({ overlay }: { overlay: Overlay | undefined }): ReactElement | undefined {
  return (
    overlay && (
      <section className={`${styles.legend} card`} aria-label="Legend">
        <strong>{overlay.name}</strong>
        {overlay.legend.map(({ label, tone, mark }) => (
          <span key={label}>
            <i style={{ background: TONES[tone] }}>{mark}</i> {label}
          </span>
        ))}
      </section>
    )
  );
}
