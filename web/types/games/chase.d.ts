import type { Cell } from "../package.js";

export interface Games {
  /** A move is the cell to land on. An answer's `turns` are the policeman's moves. */
  chase: { move: Cell; side: "policeman" | "robber" };
}

export interface Scene {
  policeman?: Cell;
  robber?: Cell;
}

export interface TileProofProperties {
  policeman?: string | Cell | null;
  robber?: string | Cell | null;
}
