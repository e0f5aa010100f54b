import type { Scene, Size } from "@simplecity/engine";
import { type ReactElement, useEffect, useRef } from "react";
import { Stage } from "../map/stage.ts";

/** A picture of a whole city, which takes no input. */
export function CityPicture({
  scene,
  size: { width, height },
  label,
}: {
  scene: Scene;
  size: Size;
  label: string;
}): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const stage = canvas.current && new Stage(canvas.current, { width, height }, () => ({ scene }));
    return () => stage?.close();
  }, [scene, width, height]);
  return <canvas ref={canvas} className="picture" role="img" aria-label={label} />;
}
