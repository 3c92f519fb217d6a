/** Strokes on a 24×24 grid, beside those that both boards share. */
export const queensIcons = {
  random:
    "M3 7h3c6 0 5 10 11 10h4M3 17h3c2 0 3-1 4-2.5M21 7h-4c-2 0-3 1-4 2.5M18 4l3 3-3 3M18 14l3 3-3 3",
  zoomIn: "M5 12h14M12 5v14",
  zoomOut: "M5 12h14",
  zoomFit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};
