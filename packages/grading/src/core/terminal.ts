/**
 * Matches a terminal's escape codes, such as colors. They are removed so that their digits are not read as
 * numbers.
 */
// biome-ignore lint/suspicious/noControlCharactersInRegex: such a code begins with the escape character
export const TERMINAL_CODE = /\x1b(?:\[[\d;?]*[A-Za-z]|c)/g;
