// All that stands on the island, drawn from the back row to the front.
import type { CellView } from "@simplecity/engine/islands";
import { memo, type ReactElement } from "react";
import styles from "./art.module.css";
import { Building, zoneArt } from "./buildings.tsx";
import { centerOn, noise, ovalPath } from "./geometry.ts";
import { Shape } from "./parts.tsx";
import { Pylon, Rocks, Square, Trees } from "./scenery.tsx";

const LOT = "M-13-16h26q5 0 5 5v22q0 5-5 5h-26q-5 0-5-5v-22q0-5 5-5z";
const HAZE = ovalPath(-7, 3, 14, 10) + ovalPath(8, 7, 13, 9) + ovalPath(3, -6, 15, 10);

/** What lies flat on a cell. */
const Floor = memo(function Floor({
  kind,
  isSquare,
  pollution,
}: {
  kind?: string;
  isSquare: boolean;
  pollution: number;
}) {
  return (
    <>
      {kind && <Shape d={LOT} color={zoneArt(kind).lot} />}
      {isSquare && <Square />}
      {pollution > 0 && <Shape d={HAZE} color="#7d6a78" opacity={Math.min(0.1 + 0.1 * pollution, 0.45)} />}
    </>
  );
});

const Scenery = memo(function Scenery({ ground, look }: { ground: CellView["ground"]; look: number }) {
  if (ground === "tree") return <Trees look={look} />;
  if (ground === "rock") return <Rocks look={look} />;
  return ground === "line" ? <Pylon /> : undefined;
});

function Standing({ cell: { x, y, ground, zone, pollution } }: { cell: CellView }): ReactElement {
  const look = noise(x, y);
  if (!zone) return <Scenery ground={ground} look={look} />;
  const { piece, people, peopleNow } = zone;
  const common = { kind: piece.kind, look, smokes: pollution > 0 };
  const willGrow = people > peopleNow;
  return (
    <>
      {willGrow && (
        <g className={styles.planned}>
          <Building {...common} people={people} />
        </g>
      )}
      {/* A new key plays the animation again each time it grows. */}
      {(peopleNow > 0 || !willGrow) && (
        <g key={peopleNow} className={styles.rising}>
          <Building {...common} people={peopleNow} />
        </g>
      )}
    </>
  );
}

export function Town({ cells }: { cells: readonly CellView[] }): ReactElement {
  const land = cells.filter(({ ground }) => ground !== "water");
  return (
    <>
      {land.map((cell) => (
        <g key={`under ${cell.name}`} transform={centerOn(cell)}>
          <Floor kind={cell.zone?.piece.kind} isSquare={cell.isSquare} pollution={cell.pollution} />
        </g>
      ))}
      {land.map((cell) => (
        <g key={cell.name} transform={centerOn(cell)}>
          <Standing cell={cell} />
        </g>
      ))}
    </>
  );
}
