export interface Games {
  crossout: { move: { row: number } | { column: number }; side: "first" | "second" };
}

export interface Scene {
  misere?: boolean;
}

export interface TileProofProperties {
  misere?: boolean | null;
}

export interface Answer {
  /** Cross out, in normal play. */
  grundy?: number;
}
