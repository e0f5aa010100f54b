// A zone's building at each population, drawn around the middle of its cell.
import { memo, type ReactElement } from "react";
import { ovalPath, pick, rectPath } from "./geometry.ts";
import {
  Awning,
  Box,
  Bush,
  Chimney,
  Door,
  Gabled,
  Glass,
  Line,
  Ridged,
  Shape,
  shaded,
  Windows,
} from "./parts.tsx";

interface BuildingProps {
  people: number;
  /** From 0 up to 1. It picks colors and details, so that neighbors differ. */
  look: number;
  smokes?: boolean;
}

const HOME_WALLS = ["#fff3dc", "#ffe2c4", "#fffaf0", "#fbd9cf", "#fdeeb8"] as const;
const HOME_ROOFS = ["#e2654a", "#d5533f", "#ec7c55", "#cf5a58"] as const;

function Home({ people, look }: BuildingProps): ReactElement {
  const wall = pick(HOME_WALLS, look);
  const other = pick(HOME_WALLS, look + 0.4);
  const roof = pick(HOME_ROOFS, look * 7);
  const flips = (look * 13) % 1 < 0.5;
  if (people <= 1)
    return (
      <>
        <Bush x={flips ? 12 : -12} y={4} size={3.6} />
        {flips ? (
          <Gabled x={-10} y={10} width={14} height={8} depth={10} wall={wall} roof={roof} />
        ) : (
          <Ridged x={-8} y={10} width={16} height={8} depth={10} wall={wall} roof={roof} />
        )}
        <Door x={flips ? -6 : -3.5} y={10} />
        <Windows x={flips ? -3 : 0} y={7.6} width={6} columns={1} />
      </>
    );
  if (people === 2)
    return (
      <>
        <Ridged x={-14} y={flips ? 8 : 11} width={13} height={8} depth={9} wall={other} roof={roof} />
        <Windows x={-13} y={flips ? 6 : 9} width={11} columns={2} look={look} />
        <Gabled x={-2} y={12} width={13} height={13} depth={10} wall={wall} roof={roof} />
        <Windows x={-1} y={4} width={11} columns={2} look={look} />
        <Door x={4.5} y={12} />
        <Bush x={-6} y={12} size={2.4} />
      </>
    );
  if (people === 3)
    return (
      <>
        {[-15, -6, 3].map((x, index) => {
          const isTall = (index === 1) === flips;
          return (
            <g key={x}>
              <Gabled
                x={x}
                y={12}
                width={9}
                height={isTall ? 19 : 15}
                depth={11}
                wall={pick(HOME_WALLS, look + index * 0.4)}
                roof={pick(HOME_ROOFS, look * 7 + index * 0.25)}
              />
              <Windows x={x + 0.5} y={4.6} width={8} columns={2} rows={isTall ? 2 : 1} look={look} />
              <Door x={x + 4.5} y={12} />
            </g>
          );
        })}
      </>
    );
  if (people === 4)
    return (
      <>
        <Ridged x={-15} y={12} width={26} height={23} depth={11} wall={wall} roof={roof} />
        <Shape d={rectPath(-15, 6, 26, 6)} color={shaded(other, 0.1)} />
        <Windows x={-14} y={5} width={24} columns={5} rows={3} look={look} />
        {[-10, 2].map((x) => (
          <g key={x}>
            <Shape d={`M${x} -12.5v-4l2.6-2.4l2.6 2.4v4z`} color={wall} />
            <Glass d={rectPath(x + 1.6, -16.4, 2, 2.8)} />
          </g>
        ))}
        <Door x={-2} y={12} />
        <Bush x={-11} y={11.5} size={2.4} />
        <Bush x={7} y={11.5} size={2.4} />
      </>
    );
  return (
    <>
      <Ridged x={-16} y={11} width={12} height={18} depth={10} wall={other} roof={roof} />
      <Windows x={-15.5} y={8} width={9} columns={2} rows={3} look={look} />
      <Box x={-7} y={13} width={19} height={31} depth={10} wall={wall} roof={roof} />
      <Windows x={-6} y={6} width={17} columns={4} rows={4} look={look} />
      <Line d="M-7 7h19M-7-4.2h19M-7-16h19" color={roof} width={0.9} />
      <Shape d="M-3.5-19.5l8.5-12l5.5 12z" color={flips ? "#57b0a0" : "#f2bd4b"} />
      <Shape d="M10.5-19.5l-5.5-12l8 6.5z" color={shaded(flips ? "#57b0a0" : "#f2bd4b")} />
      <Door x={2.5} y={13} />
    </>
  );
}

const WORKS_WALLS = ["#eeb04a", "#e5a043", "#f0bd5e"] as const;
const SLATE = "#66708a";

/** A hall under a sawtooth roof. */
function Hall({
  x,
  teeth,
  height,
  wall,
}: {
  x: number;
  teeth: number;
  height: number;
  wall: string;
}): ReactElement {
  const starts = Array.from({ length: teeth }, (_, index) => `M${x + index * 9} ${12 - height}`);
  const each = (shape: string): string => starts.map((start) => start + shape).join("");
  return (
    <>
      <Box x={x} y={12} width={teeth * 9} height={height} depth={11} wall={wall} roof={SLATE} />
      <Glass d={each("m9 0v-5l4.6-11v5z")} color="#bfdde8" />
      <Shape d={each("l9-5l4.6-11l-9 5z")} color={SLATE} />
      <Shape d={each("v.4h9v-5.4z")} color={wall} />
      <Shape d={rectPath(x + 2, 6, 6, 6)} color="#6b4f45" />
      <Windows x={x + 9} y={9.5} width={teeth * 9 - 10} columns={teeth * 2 - 2} />
      {height > 12 && <Windows x={x + 1} y={3.4} width={teeth * 9 - 2} columns={teeth * 2} />}
    </>
  );
}

function Works({ people, look, smokes = true }: BuildingProps): ReactElement {
  const wall = pick(WORKS_WALLS, look);
  const shift = Math.round(look * 5);
  if (people <= 1)
    return (
      <>
        <Chimney x={-5 + shift} y={0} height={15} smokes={smokes} />
        <Ridged x={-13} y={11} width={17} height={8} depth={9} wall={wall} roof={SLATE} />
        <Shape d={rectPath(-11, 5.5, 6, 5.5)} color="#6b4f45" />
        <Windows x={-4} y={9} width={7} columns={2} />
        <Box x={9} y={12} width={5} height={4} depth={4} wall="#b9835a" roof="#d9ab7c" />
      </>
    );
  if (people === 2)
    return (
      <>
        <Chimney x={10} y={5} height={24 - shift / 2} smokes={smokes} />
        <Hall x={-14} teeth={2} height={10} wall={wall} />
        <Box x={9} y={13} width={5} height={4} depth={4} wall="#b9835a" roof="#d9ab7c" />
      </>
    );
  return (
    <>
      {people > 3 && (
        <>
          <Shape d="M-14 0v-20a5.5 5 0 0 1 11 0v20z" color="#dfe5ea" />
          <Shape d="M-7 0v-24.8a5.5 5 0 0 1 4 4.8v20z" color="#b3bccb" />
          <Line d="M-14-19h11" color={wall} width={1.6} />
        </>
      )}
      <Chimney x={2 - shift / 2} y={-4} height={19} smokes={smokes} />
      <Chimney x={10} y={-4} height={22} smokes={smokes} />
      <Hall x={-16} teeth={3} height={people > 3 ? 16 : 13} wall={wall} />
    </>
  );
}

const SHOP_WALLS = ["#6fb1ee", "#7cbfe8", "#7aa6ee"] as const;
const AWNINGS = ["#2f69c4", "#e8577e", "#1f9a9a"] as const;

function Shop({ people, look }: BuildingProps): ReactElement {
  const wall = pick(SHOP_WALLS, look);
  const awning = pick(AWNINGS, look * 7);
  const width = people <= 1 ? 18 : 26;
  const x = -2 - width / 2;
  const height = 6 + 6 * Math.min(people, 4);
  const top = 12 - height;
  return (
    <>
      <Box x={x} y={12} width={width} height={height} depth={11} wall={wall} roof="#3f72bd" />
      <Glass d={rectPath(x + 1.5, 5, width - 8, 5.5)} color="#e3f5fb" />
      <Shape d={rectPath(x + width - 5.2, 5, 3.8, 7)} color="#2b4a7c" />
      <Awning x={x} y={2} width={width} color={awning} />
      {people === 2 && <Windows x={x + 1} y={0} width={width - 2} columns={5} look={look} />}
      {people > 2 &&
        [-3.5, -9.2, -15].slice(0, people - 1).map((y) => (
          <g key={y}>
            <Glass d={rectPath(x + 2, y, width - 4, 3.6)} color="#e3f5fb" />
            <Line d={`M-7.5 ${y}v3.6m5.5 0v-3.6m5.5 0v3.6`} color={wall} width={0.8} />
          </g>
        ))}
      {people > 3 ? (
        <>
          <Glass d={`M-8 ${top - 4}a8.5 9 0 0 1 17 0q-8.5 3.5-17 0`} color="#c9eef7" />
          <Line d={`M.5 ${top - 13}q-5 4-4 10m4-10q5 4 4 10m-4-10v-3`} color="#5b8fd0" width={0.7} />
        </>
      ) : (
        <>
          <Shape d={rectPath(-7.5, top - 6, 12, 5)} color="#fffaf0" />
          <Shape d={ovalPath(-4.6, top - 3.5, 1.4) + rectPath(-2.2, top - 4.2, 5.2, 1.4)} color={awning} />
        </>
      )}
      {people <= 1 && <Bush x={13} y={10} color="#ee8fae" />}
    </>
  );
}

interface ZoneArt {
  /** Stands for the kind on buttons and around empty lots. */
  color: string;
  /** The ground that it stands on. */
  lot: string;
  Building(props: BuildingProps): ReactElement;
  /** A sign for an empty lot, so that color alone does not tell the kinds apart. */
  sign: string;
}

const HOME: ZoneArt = {
  color: "#d5533f",
  lot: "#cfe3a0",
  Building: Home,
  sign: "M-5 6v-6h-2l7-7l7 7h-2v6h-3.4v-4h-3.2v4z",
};
const ZONES: Readonly<Record<string, ZoneArt>> = {
  residential: HOME,
  industrial: { color: "#b87514", lot: "#d9c9a8", Building: Works, sign: "M-7 6v-7l5-3v3l5-3v3h1v-6h3v13z" },
  commercial: {
    color: "#2f69c4",
    lot: "#dfe3e6",
    Building: Shop,
    sign: "M-5-6h10l2.5 5h-15zM-5.5 0h11v6h-3v-4h-5v4h-3z",
  },
};

/** A kind with no art of its own is drawn as a home. */
export const zoneArt = (kind: string): ZoneArt => ZONES[kind] ?? HOME;

export const Building = memo(function Building({ kind, ...props }: BuildingProps & { kind: string }) {
  const art = zoneArt(kind);
  if (props.people > 0) return <art.Building {...props} />;
  return (
    <>
      <Line d={rectPath(-13, -11, 26, 22)} color={art.color} width={1.2} dash="3 3" />
      <Shape d={art.sign} color={art.color} />
    </>
  );
});
