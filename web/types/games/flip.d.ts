import type { Cell, Cells, Chessman } from "../package.js";

/** In Flip, a number for each cell. A cell alone holds 1, and those left out hold 0. */
export type Numbers = (Cell | [Cell, number])[] | "all" | "checkerboard";

export interface Games {
  /** A move is the cells that it changes. */
  flip: { move: Cell[] | { subtract: Cell[] }; side: never; start: Numbers; goal: Numbers | "equal" | "one"; steps: Chessman };
}

export interface Scene {
  modulus?: number;
  flips?: ("neighbours" | "rows" | "columns" | "pillars" | "diagonals" | "squares" | "rectangles" | Cell[])[];
  clip?: boolean;
  slide?: boolean;
  itself?: boolean;
  subtract?: boolean;
}

export interface TileProofProperties {
  modulus?: number | null;
  flips?: Cells | null;
  clip?: boolean | null;
  slide?: boolean | null;
  itself?: boolean | null;
  subtract?: boolean | null;
}
