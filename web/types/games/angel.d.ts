import type { Cell } from "../package.js";

export interface Games {
  /** A move is a cell, or `null` when the devil passes. With the guardians a cell is `[x, y, z]`. */
  angel: { move: Cell | null; side: "devil" | "angel" };
}

export interface Scene {
  power?: number;
  variant?: "plain" | "nice-devil" | "fool" | "five-hits" | "bowditch" | "guardians";
  spare?: number;
  nice?: boolean;
  burst?: number;
}

export interface TileProofProperties {
  power?: number | null;
  variant?: Scene["variant"] | null;
  spare?: number | null;
  nice?: boolean | null;
  burst?: number | null;
}
