/**
 * The prefix of the keys of unsent daily answers. It has its own file so that any page can check for them without
 * loading the puzzles' code.
 */
export const OUTBOX_PREFIX = "simplecity-outbox-";
