// The types of a city as the browser stores it.
export interface StoredCity {
  id: string;
  name: string;
  game: string;
  turn: number;
  /** A tab also compares this to find out whether another tab has saved the city since it was opened. */
  savedAt: number;
  /** The `writer` of the last write. */
  writer?: string;
}

export interface CityWrite {
  city: StoredCity;
  save: string;
  /**
   * Identifies one tab's play of this city, from opening it to leaving it. Writes by the same writer never
   * conflict.
   */
  writer: string;
  /** The `savedAt` and the name that the writer last saw in the database. */
  over?: number;
  overName?: string;
}
