// Hints and instructions.
import { EDGES_AND_CORNERS, isInside, type Point } from "../core/grid.ts";
import type { Hint, Section } from "../core/view.ts";
import { indexAt, pointAt } from "./land.ts";
import { Readiness } from "./readiness.ts";
import { CODE, type RegionSettings, ZONES, type Zone } from "./settings.ts";
import type { Region } from "./state.ts";
import { aboutCell } from "./tools.ts";
import { fewestZones } from "./view.ts";

/** Whoever opens a larger region than this is past hints, and finding one means reading every cell. */
const MOST_CELLS_FOR_HINTS = 128 * 128;

/** The empty cell nearest the middle that touches a cell with this code. */
function spotBeside(region: Region, code: number): Point[] {
  const spots: Point[] = [];
  for (
    let index = region.codes.indexOf(code);
    index >= 0 && spots.length < 64;
    index = region.codes.indexOf(code, index + 1)
  ) {
    const { x, y } = pointAt(region, index);
    const around = EDGES_AND_CORNERS.map((step) => ({ x: x + step.x, y: y + step.y }));
    spots.push(
      ...around.filter(
        (at) => isInside(region, at) && region.codes[indexAt(region, at.x, at.y)] === CODE.empty,
      ),
    );
  }
  const offCenter = ({ x, y }: Point): number => Math.hypot(x - region.width / 2, y - region.height / 2);
  return spots.sort((a, b) => offCenter(a) - offCenter(b)).slice(0, 1);
}

function isStarted(region: Region, zone: Zone): boolean {
  if (region.totals[zone] > 0) return true;
  const readiness = new Readiness(region);
  return region.codes.some((code, index) => code === CODE[zone] && readiness.lacking(index) === 0);
}

export function regionHint(region: Region): Hint | undefined {
  if (region.width * region.height > MOST_CELLS_FOR_HINTS) return undefined;
  const { zones } = region.rules.settings;
  const middle = { x: region.width >> 1, y: region.height >> 1 };
  if (!region.codes.includes(CODE.residential)) {
    const at = { x: Math.max(0, middle.x - 4), y: Math.max(0, middle.y - 2) };
    const to = { x: Math.max(0, middle.x - 1), y: Math.min(region.height - 1, middle.y + 1) };
    return {
      text: `Start with homes: paint a block of ${zones.residential.name}.`,
      tool: "residential",
      cells: [at, to],
    };
  }
  for (const zone of ZONES) {
    const { name } = zones[zone];
    if (!region.codes.includes(CODE[zone])) {
      const why = zone === "industrial" ? "Residents want jobs" : "Goods need shops";
      return {
        text: `${why}: paint ${name} beside a power line.`,
        tool: zone,
        cells: spotBeside(region, CODE.powerLine),
      };
    }
    if (!isStarted(region, zone)) {
      return {
        text: `${name} needs power to start: draw a power line touching it.`,
        tool: "powerLine",
        cells: spotBeside(region, CODE[zone]),
      };
    }
  }
  if (region.step > 0 && region.zoned < fewestZones(region)) {
    return {
      text: `It lives! Now paint more: the goal is at least ${fewestZones(region)} zones, every one of them lived in.`,
    };
  }
  return region.step === 0
    ? { text: "All set. Run it and watch it grow; you can paint while it does." }
    : undefined;
}

export function regionInstructions(settings: RegionSettings): Section[] {
  const { zones } = settings;
  return [
    {
      title: "The goal",
      paragraphs: [
        "Paint zones, roads and power lines, then watch the region grow. Painting is free. Try to zone a whole town and bring every cell of it to life, with all three kinds among them.",
      ],
    },
    {
      title: "Zones",
      paragraphs: ZONES.map((zone) => {
        const { name, needs } = zones[zone];
        return `${name}. ${aboutCell(settings, zone)} It grows to ${needs.length}, needing ${needs.join(", ")} neighbors on the way.`;
      }),
    },
    {
      title: "A step",
      paragraphs: [
        "All eight cells around a zone are its neighbors. An empty zone is ready beside a power line. Any zone is ready when enough neighbors have at least its population, and at least 1.",
        `Every ready home grows by 1. Then, while workers and goods last, ${zones.commercial.name} grows before ${zones.industrial.name}: the largest first, then those with most people around them.`,
        "Industry pollutes by its population, less 1 for each cell of distance. Pollution does not affect growth.",
      ],
    },
  ];
}
