/** Every game. Each registry is a record by this id, so a new one does not compile until all have an entry for it. */
export type GameId = "classic" | "region" | "harbor" | "charter";

/** The titles are kept here so that a puzzle can name its game without importing the game. */
export const GAME_TITLES: Readonly<Record<GameId, string>> = {
  classic: "Classic",
  region: "Region",
  harbor: "Harbor",
  charter: "Charter",
};
