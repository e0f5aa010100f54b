/** How the drawing code gets a canvas and a font. The server replaces both, so that it can draw without a browser. */
export const surfaces = {
  make: (width: number, height: number): HTMLCanvasElement =>
    Object.assign(document.createElement("canvas"), { width, height }),
  font: (size: number): string => `800 ${size}px system-ui, sans-serif`,
};
