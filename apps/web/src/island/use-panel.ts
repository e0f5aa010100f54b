import type { RoundController, RoundScreen } from "@simplecity/engine/islands";
import { useLayoutEffect, useState } from "react";

/** What the controls beside the island show. */
export type Panel = "card" | "pack" | "hand" | "count" | "receipt" | "over";

/** The panel follows the round's stage. One that is opened by hand stays until the next move. */
export function usePanel(screen: RoundScreen, controller: RoundController): [Panel, (panel?: Panel) => void] {
  const { stage, building, message } = screen;
  const serial = message?.serial;
  const [opened, setOpened] = useState<{ panel?: Panel; serial?: number }>({});
  const isBuilding = building !== undefined;
  useLayoutEffect(() => {
    if (!isBuilding || !matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    controller.skip();
    setOpened({ panel: "receipt", serial });
  }, [controller, isBuilding, serial]);
  const usual = stage === "place" || stage === "build" ? "hand" : stage;
  const chosen = opened.serial === serial ? opened.panel : undefined;
  return [building ? "count" : (chosen ?? usual), (panel) => setOpened({ panel, serial })];
}
