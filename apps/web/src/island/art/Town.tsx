// All that stands on the island, drawn from the back row to the front.
import type { CellView } from "@simplecity/engine/islands";
import { memo, type ReactElement, use, useId } from "react";
import styles from "./art.module.css";
import { Building, zoneArt } from "./buildings.tsx";
import { centerOn, noise, ovalPath } from "./geometry.ts";
import { Night } from "./night.ts";
import { Shape } from "./parts.tsx";
import { Pylon, Rocks, Square, Trees } from "./scenery.tsx";

const LOT = "M-13-16h26q5 0 5 5v22q0 5-5 5h-26q-5 0-5-5v-22q0-5 5-5z";
const SOOT =
  ovalPath(-10, 8, 1.3) +
  ovalPath(11, -8, 1.1) +
  ovalPath(7, 11, 0.9) +
  ovalPath(-5, -10, 0.9) +
  ovalPath(13, 4, 1.4) +
  ovalPath(-13, -2, 0.9);

/** Polluted grass is withered, and specked with soot. */
export function Pollution({ level }: { level: number }): ReactElement {
  return (
    <>
      <Shape d={LOT} color="#a8875c" opacity={Math.min(0.2 + 0.11 * level, 0.65)} />
      <Shape d={SOOT} color="#4c4048" opacity={0.5} />
    </>
  );
}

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
  const isNight = use(Night);
  return (
    <>
      {kind && <Shape d={LOT} color={zoneArt(kind).lot} opacity={isNight ? 0.3 : 1} />}
      {isSquare && <Square />}
      {pollution > 0 && <Pollution level={pollution} />}
    </>
  );
});

const Scenery = memo(function Scenery({ ground, look }: { ground: CellView["ground"]; look: number }) {
  if (ground === "tree") return <Trees look={look} />;
  if (ground === "rock") return <Rocks look={look} />;
  return ground === "line" ? <Pylon /> : undefined;
});

function Standing({
  cell: { x, y, ground, zone, pollution },
  isBuilding,
}: {
  cell: CellView;
  isBuilding?: boolean;
}): ReactElement {
  const look = noise(x, y);
  if (!zone) return <Scenery ground={ground} look={look} />;
  const { piece, people, peopleNow } = zone;
  const common = { kind: piece.kind, look, smokes: pollution > 0 };
  const willGrow = people > peopleNow && !isBuilding;
  return (
    <>
      {willGrow && (
        <g key={`planned ${people}`} className={styles.planned}>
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

/** Shows in paler colors what Build will raise, except while `isBuilding`, when that rises from the ground. */
export const Town = memo(function Town({
  cells,
  isBuilding,
}: {
  cells: readonly CellView[];
  isBuilding?: boolean;
}) {
  const glow = useId();
  const lit = use(Night) ? cells.filter(({ zone, ground }) => zone?.peopleNow || ground === "line") : [];
  const land = cells.filter(({ ground }) => ground !== "water");
  return (
    <>
      {land.map((cell) => (
        <g key={`under ${cell.name}`} transform={centerOn(cell)}>
          <Floor kind={cell.zone?.piece.kind} isSquare={cell.isSquare} pollution={cell.pollution} />
        </g>
      ))}
      <radialGradient id={glow}>
        <stop offset={0.3} stopColor="#ffcf70" stopOpacity={0.6} />
        <stop offset={1} stopColor="#ffcf70" stopOpacity={0} />
      </radialGradient>
      {lit.map((cell) => (
        <ellipse
          key={`glow ${cell.name}`}
          transform={centerOn(cell)}
          cy={8}
          rx={29}
          ry={20}
          fill={`url(#${glow})`}
        />
      ))}
      {land.map((cell) => (
        <g key={cell.name} transform={centerOn(cell)}>
          <Standing cell={cell} isBuilding={isBuilding} />
        </g>
      ))}
    </>
  );
});
