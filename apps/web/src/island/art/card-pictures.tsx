// A small picture for each card, keyed by its id. The middle of each still reads when it is cropped square.
import { memo, type ReactNode } from "react";
import styles from "./art.module.css";
import { Building } from "./buildings.tsx";
import { at, bunting, cog, ground, home, sea, shop, sun, windmill, works } from "./card-parts.tsx";
import { ovalPath, rectPath } from "./geometry.ts";
import { Night } from "./night.ts";
import { Box, Bush, Line, Shape } from "./parts.tsx";
import { Boat, Leafy, Pylon, Rocks, Square } from "./scenery.tsx";

interface CardArt {
  sky: string;
  scene: ReactNode;
}

const PICTURES: Readonly<Record<string, CardArt>> = {
  terraces: {
    sky: "#ffdfba",
    scene: (
      <>
        {sun(-28, -16)}
        <Shape d="M-60 20h40v-6h27v-7h53v30h-120z" color="#a5d27c" />
        {home(3, 25, -3, 0.9, 0.5)}
        {home(3, -1, 4, 0.9, 0.3)}
        {home(3, -27, 11, 0.9)}
      </>
    ),
  },
  "clean-air": {
    sky: "#9edcf2",
    scene: (
      <>
        {ground()}
        {at(8, -10, 1, windmill)}
        {at(31, -4, 0.65, windmill)}
        {at(-17, 7, 0.9, <Building kind="industrial" people={2} look={0.1} smokes={false} />)}
        <Line d="M-42-18h16a3 3 0 1 0-3-3M-36-13h12" color="#ffffff" width={1.2} />
      </>
    ),
  },
  malls: {
    sky: "#e3d3fa",
    scene: (
      <>
        {ground("#dfe3e6")}
        {shop(2, -25, 8, 0.85, 0.5)}
        {shop(4, 0, 7, 1, 0.2)}
        {shop(2, 28, 9, 0.85, 0.5)}
      </>
    ),
  },
  automation: {
    sky: "#c9e6e0",
    scene: (
      <>
        {ground("#d9c9a8")}
        {at(-4, -9, 1.15, cog)}
        {at(18, -16, 0.7, cog)}
        <Line d="M-36 18h72" color="#454e6c" width={6} />
        <Line d="M-36 18h73" color="#dfe5ea" width={2.4} dash="0 8" />
        {[-30, -6, 18].map((x) => (
          <Box key={x} x={x} y={15} width={10} height={8} depth={4} wall="#e5a043" roof="#f5cf8a" />
        ))}
      </>
    ),
  },
  "sea-view": {
    sky: "#ffcdb0",
    scene: (
      <>
        {sun(16, -5)}
        {sea}
        <Shape d="M-60 4h52q20 6 14 22h-66z" color="#f5e3b0" />
        <Shape d="M-60 2h48q16 6 10 18h-58z" color="#a5d27c" />
        {home(2, -15, 1, 1.1)}
        {at(25, 6, 0.9, <Boat />)}
      </>
    ),
  },
  gardens: {
    sky: "#e2f3c4",
    scene: (
      <>
        {ground()}
        <Leafy x={-19} y={14} size={1.6} color="#f3a9bd" />
        <Leafy x={26} y={12} size={1.3} color="#4fa552" />
        {home(1, 4, 3, 1.2)}
        <Line d="M-36 20h72" color="#fffaf0" width={1} />
        <Line
          d={Array.from({ length: 15 }, (_, index) => `M${index * 5 - 35} 23v-5`).join("")}
          color="#fffaf0"
          width={1.6}
        />
      </>
    ),
  },
  penthouses: {
    sky: "#f6c3d3",
    scene: (
      <>
        {sun(24, -14)}
        <Shape d="M-48 30v-32h12v-8h12v14h44v-6h12v7h16v25z" color="#dba3c2" />
        {home(5, 0, 12, 1.2, 0.2)}
        <Shape d="M-22-24l1.2 3.3l3.3 1.2l-3.3 1.2l-1.2 3.3l-1.2-3.3l-3.3-1.2l3.3-1.2z" color="#ffffff" />
      </>
    ),
  },
  "local-shops": {
    sky: "#fdeeb0",
    scene: (
      <>
        {ground()}
        {home(2, -14, 4, 1.1)}
        {shop(1, 17, 5, 1.1, 0.2)}
        <Shape d="M8-13c-11-7-5-14 0-9c5-5 11 2 0 9" color="#e8577e" />
      </>
    ),
  },
  quarries: {
    sky: "#f3dcc0",
    scene: (
      <>
        {ground("#d9c9a8")}
        {at(-12, 0, 1.5, <Rocks look={0.7} />)}
        {works(1, 22, 6)}
        <Line d="M-4 19l12-22" color="#7d5540" width={2} />
        <Shape d="M-2-7q13-3 19 10q-8-8-19-10" color="#454e6c" />
      </>
    ),
  },
  "industrial-park": {
    sky: "#d6dbea",
    scene: (
      <>
        {ground("#d9c9a8")}
        {works(2, -28, 4, 0.8)}
        {works(2, 30, 4, 0.8)}
        {works(3, 1, 5)}
        <Line d="M-50 21h100" color="#ffd24d" width={3} />
        <Line d="M-50 21h100" color="#454e6c" width={3} dash="2 8" />
      </>
    ),
  },
  docks: {
    sky: "#cfe8f2",
    scene: (
      <>
        {sea}
        <Shape d={rectPath(-60, 6, 56, 20)} color="#c9b99c" />
        {works(1, -27, 3, 0.9)}
        <Line d="M-9 12v-35l31 5h-38l7-5M16-18v9" color="#d5533f" width={1.8} />
        <Box x={11} y={-2} width={10} height={5} depth={3} wall="#eeb04a" roof="#f5cf8a" />
        <Box x={9} y={12} width={12} height={6} depth={3} wall="#e2654a" roof="#f0987c" />
        <Box x={25} y={12} width={8} height={10} depth={3} wall="#fffaf0" roof="#dfe5ea" />
        <Shape d="M0 11h38l-4 8h-29z" color="#3b4668" />
      </>
    ),
  },
  boardwalk: {
    sky: "#ffd9dc",
    scene: (
      <>
        {sea}
        <Line
          d={`${ovalPath(17, -9, 14)}M17-23v28M3-9h28M7-19l20 20M27-19l-20 20M9 12l8-21l8 21`}
          color="#ffffff"
          width={1.1}
        />
        <Line d={ovalPath(17, -9, 14)} color="#e8577e" width={5} dash="0 11" />
        <Line d="M-34 14v8m17 0v-8m17 0v8m17 0v-8m17 0v8" color="#7d5540" width={2} />
        <Shape d={rectPath(-60, 9, 120, 7)} color="#d9ab7c" />
        {shop(1, -14, 0, 1.1, 0.2)}
      </>
    ),
  },
  "corner-shops": {
    sky: "#cdeedd",
    scene: (
      <>
        {ground()}
        <Line d="M-60 21h78l10-16" color="#8b8d96" width={8} />
        <Line d="M-60 21h78l10-16" color="#fffaf0" width={0.8} dash="4 4" />
        {shop(1, -2, -1, 1.35, 0.35)}
        <Line d="M-25 15v-24" color="#454e6c" width={1.4} />
        <Shape d={ovalPath(-25, -11, 3)} color="#ffd24d" />
      </>
    ),
  },
  "high-street": {
    sky: "#d2e6fb",
    scene: (
      <>
        {ground("#efe0c4")}
        {home(3, -27, 6, 0.95)}
        {shop(2, 1, 7, 1, 0.2)}
        {home(3, 30, 6, 0.95, 0.5)}
        {bunting}
      </>
    ),
  },
  squares: {
    sky: "#fbe6c2",
    scene: (
      <>
        {ground("#efe0c4")}
        {home(3, 0, -11, 0.65)}
        {home(2, -31, 3, 0.85)}
        {shop(2, 33, 3, 0.85)}
        {at(0, 11, 1, <Square />)}
        <Bush x={-19} y={19} />
        <Bush x={19} y={19} />
      </>
    ),
  },
  "bright-lights": {
    sky: "#2b3268",
    scene: (
      <Night value>
        {ground()}
        <Shape
          d={ovalPath(-30, -20, 0.9) + ovalPath(20, -23, 0.9) + ovalPath(36, -16, 0.9)}
          color="#ffffff"
        />
        {home(4, -27, 8, 0.85)}
        {shop(3, 29, 8, 0.85)}
        {at(0, 4, 1.3, <Pylon />)}
      </Night>
    ),
  },
};

/** For a card that has no picture of its own: a sealed scroll. */
const FALLBACK: CardArt = {
  sky: "#cfd9f7",
  scene: (
    <>
      {sun(33, -17)}
      {ground()}
      {home(2, -34, 7, 0.7)}
      {shop(1, 35, 8, 0.7)}
      <Shape d={rectPath(-17, -20, 34, 36)} color="#fff6df" />
      <Line d="M-18-20h36M-18 16h36" color="#e2c48d" width={5} />
      <Line d="M-10-12h20M-10-7h20M-10-2h12M-10 3h8" color="#a98a62" width={1.2} />
      <Shape d="M5 8l-3 14l4-2l2 3l1-15zM9 8l5 13l1-4l4 1l-6-11z" color="#b23a34" />
      <Shape d={ovalPath(9, 7, 5.5)} color="#d5533f" />
      <Line d={ovalPath(9, 7, 3.2)} color="#ffd24d" width={0.9} />
    </>
  ),
};

export const CardPicture = memo(function CardPicture({ id }: { id: string }) {
  const { sky, scene } = PICTURES[id] ?? FALLBACK;
  return (
    <svg
      className={`${styles.art} ${styles.still}`}
      viewBox="-48 -30 96 54"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <path d={rectPath(-60, -40, 120, 80)} fill={sky} />
      {scene}
    </svg>
  );
});
