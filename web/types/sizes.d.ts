// What the prover sends to <tile-sizes>. crates/engine/src/sizes/page.rs writes it.

export type Size = [width: number, height: number];

/** Known before any search. */
export interface Outline {
  question: string;
  setting: string;
  isSquare: boolean;
  least: number;
  limit: number;
  /** Each piece's edge and the edges of its cells, as SVG path data in a square of side 40. */
  pieces: [string, string][];
}

/** One size, while the search goes on. */
export interface News {
  size: Size;
  verdict: string;
  reason: string;
  range?: [number, number];
}

export interface Key {
  reason: string;
  verdict: string;
  sign: string;
  /** A fill and its ink, on a light page and then on a dark one. */
  colours: [string, string][] | null;
}

export interface Section {
  title: string;
  /** Words, and colours with their name, fill and ink. */
  steps: (string | [string, string, string])[][];
  pictures: { name: string; svg: string; tiles: Size }[];
  isOpen: boolean;
}

export interface Found extends Outline {
  table: { size: Size; key: number; label: string; range: [number, number] | null; making: string | null }[];
  legend: Key[];
  statement: string;
  /** `null` if there is no theorem. */
  isWhole: boolean | null;
  sections: Section[];
  /** A witness is the place of a section. */
  classes: { width: Size; height: Size; verdict: string; witness: number | null }[];
  guesses: { words: string; refutedBy: Size | null }[];
  files: Record<string, string | null>;
}
