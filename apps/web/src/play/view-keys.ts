export const VIEW_KEYS = {
  flat: { name: "Top-down view", key: "v", about: "Switch between the slab and the view from above." },
  closer: { name: "Zoom in", key: "+", about: "So does the wheel, or a pinch." },
  further: { name: "Zoom out", key: "-", about: "Shift and an arrow key pans." },
} as const;
