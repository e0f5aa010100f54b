// What things are called. A charter's sentence is made from its data, so that it is true of a variant too.
import { counted } from "@simplecity/common/phrases";
import type { Point } from "../core/grid.ts";
import type { Card } from "../core/rounds.ts";
import type { Piece, Tone } from "../core/view.ts";
import { ZONES, type Zone } from "../region/settings.ts";
import type { Charter, Condition, Feature } from "./charters.ts";
import type { Ground } from "./island.ts";
import { type CharterSettings, LETTERS, zoneOfLetter } from "./settings.ts";

export const ZONE_WORDS: Readonly<Record<Zone, { one: string; many: string; tone: Tone }>> = {
  residential: { one: "home", many: "homes", tone: "home" },
  industrial: { one: "factory", many: "factories", tone: "work" },
  commercial: { one: "shop", many: "shops", tone: "shop" },
};

export const GROUND_NAMES: Readonly<Record<Ground, string>> = {
  land: "Free land",
  water: "Water",
  rock: "Rock",
  tree: "Tree",
  line: "Power line",
};

const FEATURE_WORDS: Readonly<Record<Feature, { one: string; many: string }>> = {
  ...ZONE_WORDS,
  water: { one: "water", many: "cells of water" },
  rock: { one: "rock", many: "rocks" },
  tree: { one: "tree", many: "trees" },
  line: { one: "power line", many: "power lines" },
  square: { one: "square", many: "squares" },
};

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function cellName({ x, y }: Point): string {
  return `${String.fromCharCode(65 + x)}${y + 1}`;
}

export function zonesText(count: number, zone: Zone): string {
  return counted(count, ZONE_WORDS[zone].one, ZONE_WORDS[zone].many);
}

export function peopleText(count: number): string {
  return counted(count, "person", "people");
}

export function signed(amount: number): string {
  return amount < 0 ? String(amount) : `+${amount}`;
}

export function packText(pack: string): string {
  return LETTERS.flatMap((letter) => {
    const count = pack.split(letter).length - 1;
    return count > 0 ? zonesText(count, zoneOfLetter(letter)) : [];
  }).join(", ");
}

export function zonePiece(zone: Zone, people = 0, most = 1): Piece {
  const { one, tone } = ZONE_WORDS[zone];
  const glyph = `${LETTERS[ZONES.indexOf(zone)]}${people > 0 ? people : ""}`;
  return { kind: zone, name: capital(one), glyph, tone, fill: Math.min(1, people / most) };
}

function conditionText({ count, among, least, most }: Condition): string {
  const range =
    least === undefined ? `at most ${most}` : most === undefined ? `${least}+` : `${least} to ${most}`;
  const isOne = most === undefined && (least ?? 1) === 1;
  if (count === "people") return isOne ? "with anyone in them" : `of ${range} people`;
  const { one, many } = FEATURE_WORDS[count];
  const where = among === "sides" ? "on a side" : "around them";
  if (most === 0) return `with no ${one} ${where}`;
  if (!isOne) return `with ${range} ${many} ${where}`;
  const thing = count === "water" ? one : `a ${one}`;
  return among === "sides" ? `with ${thing} on a side` : `touching ${thing}`;
}

function effectsOf(charter: Charter, settings: CharterSettings): string[] {
  const { zone, when, factor, needs, workers, noPollution } = charter;
  const subject = capital(zone ? ZONE_WORDS[zone].many : "zones");
  const effects: string[] = [];
  if (factor !== undefined)
    effects.push(`${subject}${when ? ` ${conditionText(when)}` : ""} score ×${factor}.`);
  if (when?.count === "square") effects.push("A square is a free cell with zones on all four sides.");
  if (noPollution) effects.push("No pollution.");
  if (zone && needs) {
    const usual = settings.zones[zone].needs;
    const isEasier = needs.every((need, i) => need <= (usual[i] as number));
    if (needs.length !== usual.length)
      effects.push(`${subject} grow to ${peopleText(needs.length)}, not ${usual.length}.`);
    else
      effects.push(
        `${subject} need ${isEasier ? "fewer neighbors" : `${needs.join(", ")} neighbors`} to grow.`,
      );
  }
  if (workers !== undefined)
    effects.push(
      `${subject} take ${workers === 0 ? "no workers" : `${counted(workers, "worker")} a person`}.`,
    );
  return effects;
}

export function cardOf(settings: CharterSettings, id: string): Card {
  const charter = settings.charters[id] as Charter;
  const { name, zone, factor } = charter;
  const text = effectsOf(charter, settings).join(" ");
  return { id, name, text, factor, tone: zone ? ZONE_WORDS[zone].tone : "gold" };
}
