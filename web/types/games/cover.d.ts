import type { Cell } from "../package.js";

export interface Games {
  /** A move is the cells of one piece. */
  cover: { move: Cell[]; side: never };
}

export interface Scene {
  pieces?: Cell[][];
  counts?: (number | null)[];
  rotate?: boolean;
  reflect?: boolean;
}

export interface TileProofProperties {
  pieces?: string | string[] | null;
  rotate?: boolean | null;
  reflect?: boolean | null;
}
