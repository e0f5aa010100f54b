import { counted } from "@simplecity/common/phrases";
import type { Section } from "../core/view.ts";
import { HAUL_TIE_BREAK } from "./roads.ts";
import type { HarborSettings } from "./settings.ts";
import { aboutKind, PALETTE } from "./tools.ts";

export function harborInstructions(settings: HarborSettings): Section[] {
  const { medals, rates, relief, tiles } = settings;
  return [
    {
      title: "The goal",
      paragraphs: [
        `Dig coal, haul it by road to ports and factories, and spend it on a town. Reach ${counted(settings.goal, "point")} by turn ${medals.gold} for gold, ${medals.silver} for silver or ${medals.bronze} for bronze.`,
        `Each building standing is worth ${counted(settings.pointsPerBuilding, "point")}, and every ${settings.creditPerPoint} credit is worth 1.`,
      ],
    },
    {
      title: "Tiles",
      paragraphs: [
        ...PALETTE.filter((kind) => kind !== "trees" && kind !== "grass"),
        ...(["ore", "stadium"] as const),
      ].map((kind) => `${tiles[kind].name}. ${aboutKind(settings, kind)}`),
    },
    {
      title: "Roads",
      paragraphs: [
        "Mines, plots, sites and stadiums need a road to a port or factory; touching one is not enough. Nothing else needs a road. Moving and rotating are free.",
        `The shortest routes haul first. ${HAUL_TIE_BREAK}`,
      ],
    },
    {
      title: "A happy town scores faster",
      paragraphs: [
        `Each coal hauled earns ${rates[0]} credit while none of the four statistics is bad, ${rates[1]} with one bad, and ${rates[2]} with more.`,
        `Unemployment is bad from ${settings.badUnemployment}%, and openings above ${settings.openingsPerWorkplace} for each workplace. Any starving or lost profits are bad.`,
        `You cannot get stuck: a small town with under ${relief.underCoal} coal gets at least ${relief.coal} a turn, and a large one can trash something.`,
      ],
    },
  ];
}
