// What wasm-bindgen generates for a prover.

export interface Search {
  advance(milliseconds: number): unknown;
  progress(): number;
  news(): string;
  free(): void;
}

export interface Prover {
  search(kind: string, scene: string, effort: number): Search;
}
