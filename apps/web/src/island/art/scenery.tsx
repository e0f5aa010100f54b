// What stands on the island besides its zones, each drawn around the middle of its cell.
import { type ReactElement, use } from "react";
import { ovalPath, pick, rectPath } from "./geometry.ts";
import { Night } from "./night.ts";
import { Bush, Line, Shadow, Shape, shaded, sunlit } from "./parts.tsx";

/** `look` runs from 0 up to 1, and makes one of a kind differ from the next. */
interface Look {
  look: number;
}

export function Leafy({
  x,
  y,
  size,
  color,
}: {
  x: number;
  y: number;
  size: number;
  color: string;
}): ReactElement {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <Shadow d={ovalPath(3, 0, 8.5, 2.8)} />
      <Shape d="M-1.6 0l.5-9h2.2l.5 9z" color="#7d5540" />
      <Shape
        d={ovalPath(-4, -10, 5.5) + ovalPath(4, -10, 5.5) + ovalPath(0, -15, 6.5)}
        color={shaded(color, 0.2)}
      />
      <Shape
        d={ovalPath(-4.6, -11.2, 4.6) + ovalPath(-0.6, -15.8, 5.6) + ovalPath(2, -12, 4)}
        color={color}
      />
      <Shape d={ovalPath(-2.4, -17.4, 2.6, 2.2)} color={sunlit(color, 0.28)} />
    </g>
  );
}

function Pine({ x, y, size }: { x: number; y: number; size: number }): ReactElement {
  return (
    <g transform={`translate(${x} ${y}) scale(${size})`}>
      <Shadow d={ovalPath(3, 0, 7, 2.4)} />
      <Shape d={rectPath(-1.2, -4, 2.4, 4)} color="#7d5540" />
      <Shape d="M0-25l5 8h-2l4.5 7h-2.5l4 6.5q-9 2.5-18 0l4-6.5h-2.5l4.5-7h-2z" color="#3f9468" />
      <Shape d="M0-25l5 8h-2l4.5 7h-2.5l4 6.5q-4 1.2-8 1.2z" color="#2e7561" />
    </g>
  );
}

export function Trees({ look }: Look): ReactElement {
  const color = pick(["#4fa552", "#6ab04a", "#44a060"], look * 5);
  return look < 0.5 ? (
    <>
      <Pine x={8} y={4} size={0.95} />
      <Leafy x={-6} y={11} size={1.1} color={color} />
      <Bush x={10} y={10} size={3.2} color="#79bb55" />
    </>
  ) : (
    <>
      <Leafy x={-7} y={3} size={0.9} color={look > 0.75 ? "#f3a9bd" : color} />
      <Pine x={-10} y={13} size={0.6} />
      <Leafy x={6} y={12} size={1.05} color={color} />
    </>
  );
}

export function Rocks({ look }: Look): ReactElement {
  return (
    <g transform={`translate(0 1) scale(${0.92 + look * 0.12} ${0.85 + ((look * 9) % 1) * 0.3})`}>
      <Shadow d={ovalPath(2, 9, 17, 4.5)} />
      <Shape d="M-13 9l2-13l7-11l8 2l6 10l2 11l-11 3z" color="#a7a6b8" />
      <Shape d="M-11-4l7-11l8 2l-2 7l-7 4z" color="#d6d4dc" />
      <Shape d="M4-13l6 10l2 11l-11 3l2-9l-1-8z" color="#807f9c" />
      <g transform={look < 0.5 ? "" : "translate(-21 1)"}>
        <Shape d="M5 12l1-6l5-3l5 4l.5 5l-6 1.5z" color="#b4b2c1" />
        <Shape d="M11 3l5 4l.5 5l-6 1.5l1.5-6z" color="#8988a3" />
        <Shape d="M6 6l5-3l1 4.5z" color="#dedce2" />
      </g>
      <Bush x={look < 0.5 ? -12 : 12} y={10} size={2.6} color="#6fae58" />
    </g>
  );
}

export function Pylon(): ReactElement {
  const isNight = use(Night);
  return (
    <>
      <Shape d={ovalPath(0, 7, 14, 8)} color="#e9dfae" />
      <Shadow d="M-7 11h15l9-9l-3-1z" />
      <Line
        d="M-7 11l5-28l2-5l2 5l5 28M-7 11l12.3-9h-10.6l12.3 9M-5.3 2l9-8h-7.4l9 8M-3.7-6l6-8M3.7-6l-6-8"
        color={isNight ? "#ffffff" : "#566080"}
        width={1.2}
      />
      <Line d="M-10-9h20M-8-15h16" color={isNight ? "#ffffff" : "#454e6c"} width={1.7} />
      {isNight && <circle cy={2} r={13} fill="#ffd982" opacity={0.16} />}
      <path
        d={[
          ovalPath(-10, -7, 1.5),
          ovalPath(10, -7, 1.5),
          ovalPath(-8, -13, 1.5),
          ovalPath(8, -13, 1.5),
        ].join("")}
        fill="#ffd24d"
      />
      <circle cy={5} r={5.4} fill="#ffd24d" stroke="#454e6c" strokeWidth={0.9} />
      <path d="M1.2 1l-3.8 4.7h2.3l-.9 3.3l3.8-4.7h-2.3z" fill="#3a3f58" />
    </>
  );
}

export function Square(): ReactElement {
  return (
    <>
      <Shape d={rectPath(-19, -17, 38, 34)} color="#efe0c4" />
      <Line
        d={`${ovalPath(0, 1, 14, 11.5)}M-19-17l9 9M19-17l-9 9M-19 17l9-8M19 17l-9-8`}
        color="#d8c19a"
        width={1.2}
      />
      <Shape d={ovalPath(0, 3, 9, 6.4)} color="#bdb4ae" />
      <Shape d={ovalPath(0, 1.6, 9, 6.2)} color="#fffaf0" />
      <Shape d={ovalPath(0, 1.6, 7.2, 4.6)} color="#62c6dc" />
      <Line d="M0 2v-8M0-5q-3.5-4-5 4M0-5q3.5-4 5 4" color="#ffffff" width={1.1} />
    </>
  );
}

export function Boat({ sail = "#ec7c55" }: { sail?: string }): ReactElement {
  return (
    <>
      <Line d="M-10 6q10 3 20 0" color="#ffffff" opacity={0.6} />
      <Shape d="M-8 2h16l-3 4h-10z" color="#8a5440" />
      <Shape d="M.5 1v-15q6 7 7 15z" color="#fffaf0" />
      <Shape d="M-.7 1v-11l-6 11z" color={sail} />
    </>
  );
}

export function Tufts({ look }: Look): ReactElement {
  const x = Math.round(((look * 17) % 1) * 24) - 13;
  const y = look < 0.5 ? 12 : -9;
  return (look * 5) % 1 < 0.6 ? (
    <Line d={`M${x} ${y}l-1.2-2.4m2.6 2.4v-3.2m1.4 3.2l1.2-2.4`} color="#74ad55" width={0.8} />
  ) : (
    <Shape
      d={ovalPath(x, y, 0.9) + ovalPath(x + 3.4, y - 1.6, 0.9) + ovalPath(x + 2.4, y + 1.8, 0.8)}
      color={pick(["#fffaf0", "#ffe27a", "#f9c1d0"], look * 31)}
    />
  );
}
