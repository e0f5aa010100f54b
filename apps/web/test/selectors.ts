// For what has no role and name of its own to be found by.

/** A class of a CSS module. The build puts a hash before it. */
export const part = (name: string): string => `:is([class$="_${name}"], [class*="_${name} "])`;

export const CITY_NAME = `[aria-label="The city's name"]`;
