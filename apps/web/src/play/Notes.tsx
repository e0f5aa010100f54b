// The notes beside the map: the hint, what the move would do, and what just happened.
import type { ReactElement } from "react";
import type { ControllerProps } from "./CommandButton.tsx";
import { HintCard } from "./HintCard.tsx";
import { MoveCard } from "./MoveCard.tsx";
import { News } from "./News.tsx";
import type { MapView } from "./use-map.ts";

export function Notes({
  screen,
  controller,
  view,
}: ControllerProps & { view: MapView | undefined }): ReactElement {
  const { preview, cursor, inspection, running } = screen;
  const spoken = [
    `${cursor.x}, ${cursor.y}`,
    ...inspection.filter(({ style }) => style !== "formula").map(({ text }) => text),
    preview?.refusal?.reason ?? preview?.costText,
    preview?.warning,
    ...(preview?.effects ?? []).map(({ text }) => text),
  ];
  return (
    <>
      <HintCard screen={screen} controller={controller} view={view} />
      <MoveCard screen={screen} controller={controller} hand={view?.pointer.hand ?? false} />
      <News screen={screen} view={view} />
      <p className="unseen" aria-live={running ? "off" : "polite"} data-cursor>
        {spoken.flatMap((text) => text?.replace(/\.$/, "") || []).join(". ")}
      </p>
    </>
  );
}
