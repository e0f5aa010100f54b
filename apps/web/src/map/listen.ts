// Passes the browser's pointer events to `Pointer`, and wheel events to the camera.
import type { Point } from "@simplecity/engine";
import type { Pointer, PointerInput } from "./pointer.ts";
import type { Stage } from "./stage.ts";

export function listen(stage: Stage, pointer: Pointer, signal: AbortSignal): void {
  const { element, camera } = stage;
  const place = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  for (const type of ["down", "move", "up", "cancel"] as const) {
    const hear = (event: PointerEvent): void => {
      // A touch event's target is always the element that was first touched, so look up what is under it now.
      const under = document.elementFromPoint(event.clientX, event.clientY);
      const input: PointerInput = {
        type,
        id: event.pointerId,
        device: event.pointerType === "touch" ? "touch" : "mouse",
        button: event.button,
        at: place(event),
        over: under === element ? "map" : under?.closest("[data-trash]") ? "trash" : "panel",
        time: event.timeStamp,
      };
      const { center, tile } = camera;
      pointer.handle(input);
      if (camera.center !== center || camera.tile !== tile) stage.redraw();
    };
    window.addEventListener(`pointer${type}`, hear, { signal });
  }
  // Prevent the click that follows a tap. A phone would send it to any button that has just appeared nearby.
  for (const type of ["touchend", "contextmenu"] as const)
    element.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { signal });
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const speed = (event.deltaMode === 0 ? 0.002 : 0.05) * (event.ctrlKey ? 4 : 1);
    camera.zoom(Math.exp(-event.deltaY * speed), place(event));
    stage.redraw();
  };
  element.addEventListener("wheel", wheel, { signal, passive: false });
}
