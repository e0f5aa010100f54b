// Small signs that mean the same on the map and on the panels. Each fits in 10 units around the origin.
import type { StopCause } from "@simplecity/engine/islands";
import type { ReactElement } from "react";
import styles from "./art.module.css";
import { Building } from "./buildings.tsx";
import { ovalPath, pick } from "./geometry.ts";

export interface Sign {
  d: string;
  color: string;
}

const WORKER: Sign = { d: `${ovalPath(0, -2, 1.9)}M-3.4 3.8a3.4 3.4 0 0 1 6.8 0z`, color: "#c2410c" };
const GOODS: Sign = {
  d: "M0-4l3.4 1.7l-3.4 1.7l-3.4-1.7zM-3.7-1.6l3.3 1.7v4l-3.3-1.7zM3.7-1.6l-3.3 1.7v4l3.3-1.7z",
  color: "#7c4dbd",
};

export const STAR: Sign = {
  d: "M0-5l1.5 3.1l3.4.5l-2.5 2.4l.6 3.4l-3-1.6l-3 1.6l.6-3.4l-2.5-2.4l3.4-.5z",
  color: "#ffc933",
};

/** A zone that is fully grown has no badge. */
export const STOP_SIGNS: Readonly<Record<StopCause, Sign | undefined>> = {
  full: undefined,
  "no power": { d: "M1.2-4l-3.8 4.7h2.3l-.9 3.3l3.8-4.7h-2.3z", color: "#d32f2f" },
  "few neighbors": {
    d: ovalPath(-2.6, 0, 0.95) + ovalPath(0, 0, 0.95) + ovalPath(2.6, 0, 0.95),
    color: "#66708a",
  },
  "no workers": WORKER,
  "no goods": GOODS,
};

export const supplySign = (id: string): Sign => (id === "workers" ? WORKER : GOODS);

const OFFER_SIGNS: readonly [Sign, ...Sign[]] = [
  { d: ovalPath(0, 0, 4), color: "#e0457b" },
  { d: "M0-4.4l4.6 8.2h-9.2z", color: "#7048d8" },
  { d: "M0-4.8l4.6 4.8l-4.6 4.8l-4.6-4.8z", color: "#0c7f94" },
];

/** Ties a card on offer to the cells that it favors. */
export const offerSign = (index: number): Sign => pick(OFFER_SIGNS, (index + 0.5) / OFFER_SIGNS.length);

export function Badge({ sign }: { sign: Sign }): ReactElement {
  return (
    <>
      <circle r={5.6} fill={sign.color} stroke="#fff" strokeWidth={1} />
      <path d={sign.d} fill="#fff" transform="scale(.92)" />
    </>
  );
}

export function Pip({ sign }: { sign: Sign }): ReactElement {
  return (
    <path
      d={sign.d}
      fill={sign.color}
      stroke={sign === STAR ? "#8a5a00" : "#fff"}
      strokeWidth={1.6}
      paintOrder="stroke"
    />
  );
}

/** A badge or a pip, the size of a letter. */
export function Icon({ children }: { children: ReactElement }): ReactElement {
  return (
    <svg className={`${styles.art} ${styles.icon}`} viewBox="-6.5 -6.5 13 13" aria-hidden="true">
      {children}
    </svg>
  );
}

export function PiecePicture({ kind }: { kind: string }): ReactElement {
  return (
    <svg className={`${styles.art} ${styles.still}`} viewBox="-18 -22 38 38" aria-hidden="true">
      <Building kind={kind} people={2} look={0.1} smokes={false} />
    </svg>
  );
}
