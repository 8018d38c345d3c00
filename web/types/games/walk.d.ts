import type { Cell, Cells, Certificate, Chessman } from "../package.js";

export interface Games {
  /** A move is the landing cell. */
  walk: { move: Cell; side: never; goal: "path" | "tour" | "longest" | { reach: Cell }; steps: Chessman };
}

export interface Scene {
  length?: number;
  end?: Cell;
  lifts?: number;
}

export interface TileProofProperties {
  length?: number | null;
  end?: Cells | null;
  lifts?: number | null;
}

export interface Proof {
  /** Walk: every step adds `step` to the weight. */
  colouring?: Certificate & { step: number };
  /** Walk: cells without which the rest fall into too many parts. */
  cut?: Cell[];
  inequality?: Certificate;
}
