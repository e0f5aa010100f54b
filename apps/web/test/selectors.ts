// For what has no role and name of its own to be found by.

/** A class of a CSS module. The build puts the file's name and a hash before it. */
export const part = (name: string): string => `:is([class$="__${name}"], [class*="__${name} "])`;

export const CITY_NAME = `[aria-label="The city's name"]`;
