import type { Cell } from "../package.js";

export interface Games {
  /** A move is a cell, or `null` when the devil passes. */
  angel: { move: Cell | null; side: "devil" | "angel" };
}

export interface Scene {
  power?: number;
  variant?: "plain" | "nice-devil" | "fool";
  spare?: number;
  nice?: boolean;
}

export interface TileProofProperties {
  power?: number | null;
  variant?: Scene["variant"] | null;
  spare?: number | null;
  nice?: boolean | null;
}
