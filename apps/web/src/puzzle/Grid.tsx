import type { Point, Scene, Size, Tile } from "@simplecity/engine";
import type { CSSProperties, ReactElement, ReactNode } from "react";
import { varietyAt } from "../map/pictures.ts";
import styles from "./Grid.module.css";
import { TileFace, tileClass, tileLabel } from "./TileFace.tsx";

interface GridProps {
  scene: Scene;
  size: Size;
  label: string;
  /** Wraps a cell in a button. Without it, the board is only a picture. */
  control?(at: Point, tile: Tile, face: ReactNode): ReactElement;
}

const count = (length: number): number[] => Array.from({ length }, (_, i) => i);

export function Grid({ scene, size, label, control }: GridProps): ReactElement {
  const cell = (at: Point): ReactElement => {
    const tile = scene.tile(at.x, at.y);
    const face = <TileFace tile={tile} variety={varietyAt(at)} />;
    return (
      control?.(at, tile, face) ?? (
        <span className={tileClass(tile)} role="img" aria-label={tileLabel(tile)}>
          {face}
        </span>
      )
    );
  };
  return (
    <table
      className={styles.board}
      aria-label={label}
      role={control && "grid"}
      style={{ "--columns": size.width, "--rows": size.height } as CSSProperties}
    >
      <tbody>
        {count(size.height).map((y) => (
          <tr key={y}>
            {count(size.width).map((x) => (
              <td key={x}>{cell({ x, y })}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
