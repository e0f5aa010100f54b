/** Every game. Each registry is a record by this id, so a new one does not compile until all have an entry for it. */
export type GameId = "classic" | "region" | "harbor";
