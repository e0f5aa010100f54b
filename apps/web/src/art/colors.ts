import type { Tone } from "@simplecity/engine";

export const TONES: Readonly<Record<Tone, string>> = {
  home: "#6fbf73",
  work: "#e89b45",
  shop: "#5f9be6",
  health: "#ee8aa8",
  stone: "#9d9bc4",
  gold: "#f0c33c",
  road: "#8b8d96",
  water: "#4fb8cc",
  nature: "#5a9a4c",
  leisure: "#b57be0",
  good: "#2fb574",
  warning: "#f2b632",
  bad: "#e5534b",
  plain: "#b5b2a8",
};

export function channels(color: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));
}

export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, i) => Math.round(value + ((target[i] ?? 0) - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

/** Darkens a color at night, which is when the site is in dark mode. */
export function lit(color: string, night: boolean): string {
  return night ? mix(color, "#22305e", 0.36) : color;
}

export const GROUND = {
  land: "#a8d17f",
  landAlternate: "#a1cb78",
  shore: "#74c7d8",
  sand: "#ecdca8",
  soil: "#b98a5e",
};
