import { grouped } from "@simplecity/common/numbers";
import { counted } from "@simplecity/common/phrases";
import type { Rect } from "../core/grid.ts";
import type { Line, Stat } from "../core/view.ts";
import { growthStatusOf } from "./growth-status.ts";
import { indexAt } from "./land.ts";
import { areaTotals, pollutionOf } from "./pollution.ts";
import { Readiness } from "./readiness.ts";
import { regionPiece } from "./scene.ts";
import { CODE, ZONES, zoneOf } from "./settings.ts";
import { type Region, suppliesOf } from "./state.ts";

export function regionStats(region: Region): Stat[] {
  const { workers, goods } = suppliesOf(region);
  const { zones } = region.rules.settings;
  return [
    ...ZONES.map(
      (zone): Stat => ({
        id: zone,
        label: zones[zone].name,
        value: region.totals[zone],
        better: "higher",
        preview: "next turn",
        about: "The total population of this kind of zone.",
      }),
    ),
    {
      id: "workers",
      label: "Workers",
      value: workers,
      bad: workers < 0,
      about: "Residents who have no job yet.",
    },
    { id: "goods", label: "Goods", value: goods, bad: goods < 0, about: "Goods that no shop has taken yet." },
    {
      id: "pollution",
      label: "Pollution",
      value: pollutionOf(region).total,
      better: "lower",
      preview: "next turn",
      about: "The sum of every cell's pollution.",
    },
  ];
}

export function growthStatusLine(region: Region, index: number): Line | undefined {
  const readiness = new Readiness(region);
  const population = region.people[index] as number;
  const status = growthStatusOf(region, readiness, index);
  const needs = `${counted(readiness.needed(index), "neighbor")} with ${population}+ people; it has ${readiness.qualified}`;
  switch (status) {
    case "lacking":
      return {
        text:
          population === 0
            ? `Must touch a power line, or ${counted(readiness.needed(index), "lived-in zone")}`
            : `To grow, needs ${needs}`,
        style: "bad",
      };
    case "no workers":
      return { text: "Ready, waiting for workers", style: "bad" };
    case "no goods":
      return { text: "Ready, waiting for goods", style: "bad" };
    case "ready": {
      const text =
        region.codes[index] === CODE.residential
          ? "Ready: grows next step"
          : "Ready: grows if supplies last until its turn";
      return { text, style: "good" };
    }
    default:
      return status && { text: "Fully grown", style: "good" };
  }
}

function inspectArea(region: Region, area: Rect): Line[] {
  const totals = areaTotals(region, area);
  return [
    { text: `Area of ${area.width} by ${area.height}`, style: "title" },
    ...ZONES.map((zone) => ({ text: `${region.rules.settings.zones[zone].name}: ${grouped(totals[zone])}` })),
    { text: `Pollution: ${grouped(totals.pollution)}` },
  ];
}

export function inspectRegion(region: Region, area: Rect): Line[] {
  if (area.width * area.height > 1) return inspectArea(region, area);
  const { settings } = region.rules;
  const index = indexAt(region, area.x, area.y);
  const code = region.codes[index] as number;
  const zone = zoneOf(code);
  const pollution = pollutionOf(region).levels[index] as number;
  const lines: (Line | undefined | false)[] = [
    { text: regionPiece(settings, code).name, style: "title" },
    zone && { text: `Population ${region.people[index]} of ${settings.zones[zone].needs.length}` },
    growthStatusLine(region, index),
    region.rules.givesPower(code) && { text: "Powers the zones around it" },
    code === CODE.powerPlant && { text: "Only lines power zones" },
    pollution > 0 && { text: `Pollution ${pollution}` },
  ];
  return lines.filter((line) => !!line);
}
