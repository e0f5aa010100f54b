// What the browser keeps of a city.
export interface StoredCity {
  id: string;
  name: string;
  game: string;
  turn: number;
  /** Also tells a tab whether another has written the city since it looked. */
  savedAt: number;
  /** Who wrote it last. */
  writer?: string;
}

export interface Write {
  city: StoredCity;
  save: string;
  /** An id for one spell of play in one tab. A writer's own writes never conflict. */
  writer: string;
  /** The `savedAt` and the name that the writer last saw in the database. */
  over?: number;
  overName?: string;
}
