/** What drawing needs from its surroundings. The server puts its own here, to draw with no browser. */
export const surfaces = {
  make: (width: number, height: number): HTMLCanvasElement =>
    Object.assign(document.createElement("canvas"), { width, height }),
  font: (size: number): string => `800 ${size}px system-ui, sans-serif`,
};
