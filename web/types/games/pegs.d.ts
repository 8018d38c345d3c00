import type { Block, Cell, Cells } from "../package.js";

export interface Games {
  /** A move is three cells: from, over and to. */
  pegs: { move: Cell[]; side: never; goal: (Cell | Block)[] | "one" | { reach: Cell } };
}

export interface Scene {
  empty?: (Cell | Block)[];
  line?: number;
}

export interface TileProofProperties {
  empty?: Cells | null;
  goal?: Cells | null;
  line?: number | null;
}

export interface Proof {
  /** Pegs on the plane: the `counts` on these diagonals, the weights towards a cell, or too few pegs. */
  diagonals?: "rising" | "falling";
  counts?: [number, number, number];
  golden?: Cell;
  pegs?: number;
}

export interface Answer {
  /** Pegs: the length of the solution. */
  jumps?: number;
}
