/** A terminal's codes for colors and the like, which hold digits that are not numbers. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: such a code begins with the escape character
export const TERMINAL_CODE = /\x1b(?:\[[\d;?]*[A-Za-z]|c)/g;
