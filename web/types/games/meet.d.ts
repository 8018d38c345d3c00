import type { Cell, Integer } from "../package.js";

export interface Games {
  /** A move is a landing cell for each piece. */
  meet: { move: Cell[]; side: never };
}

export interface TileProofProperties {
  steps?: string | [number, number][] | null;
}

export interface Proof {
  /** Meet: the piece that has no step. */
  stuck?: number;
  /** Meet: two pieces that never meet, because of `colours`, `island` or `path`. */
  pieces?: [number, number];
  colours?: [Integer, Integer];
  island?: Cell[];
  /** Meet: the tiles of a path of odd length between the `pieces`, on a board where none is even. */
  path?: Cell[];
}
