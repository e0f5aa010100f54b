// What is written over the island while Build is played out, and after a win.

import { signed } from "@simplecity/common/numbers";
import type { BuildMoment, Pass } from "@simplecity/engine/islands";
import type { ReactElement } from "react";
import { centerOn, noise, pick } from "./art/geometry.ts";
import { Outline, Pill } from "./Marks.tsx";
import styles from "./marks.module.css";

type Gain = Pass["gains"][number];

const keyOf = ({ at }: Gain): string => `${at.x},${at.y}`;

export function CountMarks({ building: { passes, gain, phase } }: { building: BuildMoment }): ReactElement {
  const pass = passes.at(-1);
  const all = pass?.gains ?? [];
  const counted = phase === "done" ? all : all.slice(0, gain ? all.indexOf(gain) + 1 : 0);
  const earlier = passes.slice(0, -1).flatMap(({ gains }) => gains);
  const latest = new Map([...earlier, ...counted].map((each) => [keyOf(each), each]));
  const raised = new Set(passes.flatMap(({ card, gains }) => (card ? gains : [])));
  return (
    <>
      {pass?.card &&
        phase === "counting" &&
        all.map((each) => (
          <g key={keyOf(each)} transform={centerOn(each.at)}>
            <Outline className={styles.favored} />
          </g>
        ))}
      {[...latest].map(([key, each]) => (
        <g key={key} transform={`${centerOn(each.at)} translate(0 11) scale(.72)`}>
          <g key={each.points} className={styles.landing}>
            <Pill text={String(each.points)} className={raised.has(each) ? styles.best : styles.gain} />
          </g>
        </g>
      ))}
      {counted.map((each) => (
        <g key={`${pass?.label} ${keyOf(each)}`} transform={centerOn(each.at)}>
          <text className={pass?.card ? styles.bigPop : styles.pop}>
            {pass?.card?.factor ? `×${pass.card.factor}` : signed(each.added)}
          </text>
        </g>
      ))}
    </>
  );
}

/** Long and short rays by turns, each with a spark beyond its end. */
const SPARKS = Array.from({ length: 24 }, (_, index) => {
  const angle = (index * Math.PI) / 12;
  const reach = index % 2 === 0 ? 50 : 34;
  const at = (distance: number): string => `${Math.cos(angle) * distance} ${Math.sin(angle) * distance}`;
  return `M${at(reach / 2)}L${at(reach)}M${at(reach + 7)}h.1`;
}).join("");

export function Fireworks(): ReactElement {
  return (
    <>
      {[0, 1, 2, 3, 4, 5, 6, 7].map((index) => (
        <g key={index} transform={`translate(${40 + ((index * 107) % 290)} ${25 + noise(index, 2) * 190})`}>
          <path
            d={SPARKS}
            className={styles.firework}
            style={{ animationDelay: `${index * 0.27}s` }}
            stroke={pick(["#ffd24d", "#ff7fa5", "#ffffff", "#ff9a55"], index / 4)}
          />
        </g>
      ))}
    </>
  );
}
