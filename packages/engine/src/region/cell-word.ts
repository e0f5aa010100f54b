// Everything that a step needs to know about a cell is packed into one 32-bit word, which keeps cache misses few. From
// the lowest bit: the people around it (7 bits), its own people (4), how many more populated neighbors it needs (4),
// its code (3), the flags HAS_ROOM and NOTICED, and its rank plus 1. NOTICED means that it is in `Frontier.noticed`.
// This file imports nothing, which lets the bundler inline its numbers.
export const AROUND = 0x7f;
export const PEOPLE_SHIFT = 7;
export const LACKING_SHIFT = 11;
export const LACKING = 0xf << LACKING_SHIFT;
export const CODE_SHIFT = 15;
export const HAS_ROOM = 1 << 18;
export const NOTICED = 1 << 19;
export const RANK_SHIFT = 20;
export const BELOW_RANK = (1 << RANK_SHIFT) - 1;
