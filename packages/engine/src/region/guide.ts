import type { Section } from "../core/view.ts";
import { type RegionSettings, ZONES } from "./settings.ts";
import { aboutCell } from "./tools.ts";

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
