/** Any object that holds the state of the random generator, which is mulberry32. */
export interface RngState {
  random: number;
}

export const MAX_SEED = 2 ** 32 - 1;

/** The next unsigned 32-bit number. */
export function draw(state: RngState): number {
  const a = (state.random + 0x6d2b79f5) >>> 0;
  state.random = a;
  let t = Math.imul(a ^ (a >>> 15), a | 1);
  t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
  return (t ^ (t >>> 14)) >>> 0;
}
