// What the cards' pictures are put together from.
import type { ReactElement, ReactNode } from "react";
import { Building } from "./buildings.tsx";
import { ovalPath, rectPath } from "./geometry.ts";
import { Line, Shape } from "./parts.tsx";

export const at = (x: number, y: number, size: number, child: ReactNode): ReactElement => (
  <g transform={`translate(${x} ${y}) scale(${size})`}>{child}</g>
);
const zoneOf =
  (kind: string) =>
  (people: number, x: number, y: number, size = 1, look = 0.1): ReactElement =>
    at(x, y, size, <Building kind={kind} people={people} look={look} />);
export const home = zoneOf("residential");
export const works = zoneOf("industrial");
export const shop = zoneOf("commercial");
export const ground = (color = "#a5d27c"): ReactElement => (
  <Shape d="M-60 8q60-10 120 0v30h-120z" color={color} />
);
export const sun = (x: number, y: number, color = "#fff3b8"): ReactElement => (
  <Shape d={ovalPath(x, y, 8)} color={color} />
);
export const sea = (
  <>
    <Shape d={rectPath(-60, -2, 120, 40)} color="#46b4cf" />
    <Line
      d="M14 18q3-3 6 0q3-3 6 0M28 8q3-3 6 0q3-3 6 0M-38 19q3-3 6 0q3-3 6 0"
      color="#ffffff"
      opacity={0.7}
    />
  </>
);
export const cog = (
  <>
    <Line d={ovalPath(0, 0, 10)} color="#55608a" width={5} dash="1 6.854" />
    <Shape d={ovalPath(0, 0, 9.5)} color="#55608a" />
    <Shape d={ovalPath(0, 0, 4)} color="#ffd24d" />
  </>
);
export const windmill = (
  <>
    <Line d="M0 28v-28" color="#ffffff" width={2} />
    <Shape
      d="M0 0l-2-5l2-12l1.5 12zM0 0l5.5 .8l9.5 7.7l-11.3-4.6zM0 0l-3.4 4.3l-11.4 4.3l9.7-7.5z"
      color="#ffffff"
    />
    <Shape d={ovalPath(0, 0, 1.8)} color="#55608a" />
  </>
);
export const bunting = (
  <>
    <Line d="M-48-26q48 18 96 0" color="#6b4f45" width={0.6} />
    <Shape d="M-32-21l6 1l-4 6zM-9-17.3h6l-3 6zM15-18l6-.8l-2 6.5z" color="#e8577e" />
    <Shape d="M-21-18.8l6 .8l-4 6zM3-17.2h6l-3 6zM26-20l6-1l-2 6.5z" color="#2f69c4" />
  </>
);
