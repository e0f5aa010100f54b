import { counted, listed } from "@simplecity/common/phrases";
import type { Section } from "../core/view.ts";
import { ZONES } from "../region/settings.ts";
import { charterRules } from "./growth.ts";
import { zoneAbout } from "./round-view.ts";
import type { CharterSettings } from "./settings.ts";
import { capital, cardOf, ZONE_WORDS } from "./words.ts";

export function charterInstructions(settings: CharterSettings): Section[] {
  const { targets, zones, charters } = settings;
  const rules = charterRules(settings, []);
  return [
    {
      title: "A round",
      paragraphs: [
        "Take a pack, and a charter if any are offered. Place the whole pack, then Build. Until you build, you can move the new pieces and change your picks.",
        `The whole city is scored each round, and must reach the target: ${listed(targets.map(String), "and")}. One miss ends the game.`,
      ],
    },
    {
      title: "Zones",
      paragraphs: ZONES.map((zone) => {
        const { worth, needs } = zones[zone];
        const harm = zone === "residential" ? ", less the pollution on it" : "";
        return `${capital(ZONE_WORDS[zone].one)}: ${counted(worth, "point")} a person${harm}, for up to ${needs.length}. ${zoneAbout(rules, zone)}`;
      }),
    },
    {
      title: "Growth",
      paragraphs: [
        "The first person moves in if a zone touches a power line or a lived-in zone, at a side or a corner. After that it needs neighbors with at least as many people as it has, so tight blocks grow tallest.",
        `The neighbors needed for each person: ${ZONES.map((zone) => `${ZONE_WORDS[zone].many} ${zones[zone].needs.join(", ")}`).join("; ")}.`,
        "Shops get spare workers before factories do. A factory's pollution is its number of people, and falls by 1 with each cell.",
      ],
    },
    {
      title: "Charters",
      paragraphs: [
        "A charter lasts for the whole game. A zone that meets several is multiplied by each.",
        ...Object.keys(charters).map((id) => {
          const { name, text } = cardOf(settings, id);
          return `${name}: ${text}`;
        }),
      ],
    },
  ];
}
