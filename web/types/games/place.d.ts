import type { Cell, Cells, Chessman, Integer } from "../package.js";

export interface Games {
  /** A move is a cell, the cells of a piece, or a beetle's `[from, to]`. */
  place: { move: Cell | Cell[]; side: never; goal: "pack" | "cover" | "block" | "peace" | "guard" | "beetles"; steps: Chessman };
}

export interface Scene {
  targets?: Cell[] | "all" | "checkerboard";
  depth?: number;
  apart?: boolean;
}

export interface TileProofProperties {
  targets?: Cells | null;
  depth?: number | null;
  apart?: boolean | null;
}

export interface Proof {
  /** Place: by these, a move weighs at least `scale` where more is better, and otherwise at most that. */
  weights?: [Cell, Integer][];
  piece_weights?: Integer[];
  /** Place: each needs, or holds at most, its `number`. */
  regions?: { cells: Cell[]; number: number; weight: number }[];
  scale?: number;
  /** Place: cells on which too few beetles can land. */
  marked?: Cell[];
}
