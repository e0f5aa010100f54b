/** What the keys of unsent daily answers begin with. It is apart, so that any page can look for one and load no puzzles. */
export const OUTBOX_PREFIX = "simplecity-outbox-";
