export interface Games {
  /** A plain board has no rules. */
  board: { move: never; side: never };
}
