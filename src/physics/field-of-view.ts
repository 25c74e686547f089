/** For each quarter of the view: the way that its rows lie from the eye, and the way along each. */
const QUARTERS = [
  [0, -1, 1, 0],
  [0, 1, 1, 0],
  [1, 0, 0, 1],
  [-1, 0, 0, 1],
];

/**
 * Visits each cell within a radius that can be seen from a cell, walls included; some more than once. Of two open cells
 * each sees the other or neither does. It casts shadows row by row, with slopes as fractions so that no rounding decides.
 */
export function cellsInView(
  column: number,
  row: number,
  radius: number,
  isOpaque: (column: number, row: number) => boolean,
  visit: (column: number, row: number) => void,
): void {
  visit(column, row);
  for (const [aheadX, aheadY, alongX, alongY] of QUARTERS) {
    /** Looks at the row at a depth, between two slopes that are each a rise over a run. */
    const scan = (depth: number, startRise: number, startRun: number, endRise: number, endRun: number): void => {
      if (depth > radius) return;
      const first = Math.floor((2 * depth * startRise + startRun) / (2 * startRun));
      const last = Math.ceil((2 * depth * endRise - endRun) / (2 * endRun));
      let wasOpen: boolean | undefined;
      for (let along = first; along <= last; along++) {
        const x = column + aheadX * depth + alongX * along;
        const y = row + aheadY * depth + alongY * along;
        const isOpen = !isOpaque(x, y);
        const isLit = along * startRun >= depth * startRise && along * endRun <= depth * endRise;
        if ((isLit || !isOpen) && depth * depth + along * along <= radius * (radius + 1)) visit(x, y);
        if (isOpen && wasOpen === false) [startRise, startRun] = [2 * along - 1, 2 * depth];
        if (!isOpen && wasOpen) scan(depth + 1, startRise, startRun, 2 * along - 1, 2 * depth);
        wasOpen = isOpen;
      }
      if (wasOpen) scan(depth + 1, startRise, startRun, endRise, endRun);
    };
    scan(1, -1, 1, 1, 1);
  }
}
