// What tools/parts.js generates.

/** What the script of every part exports. */
export interface Script {
  /** Its build's protocol, a space, and a digest that its module carries too. */
  STAMP: string;
  default(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
}

/** A WebAssembly file and its script. */
export interface Part<Exports> {
  script(): Promise<Script & Exports>;
  wasm(): URL;
}

export const PROTOCOL: string;
/** The games that have a prover of their own. */
export const PROVED: string[];
export const APP: Part<typeof import("./app.js")>;
/** The game that each branch belongs to, by the branch's `variant`. */
export const BRANCHES: Record<string, string>;
/** By the game's name in a scene, or the branch's `variant`. Some have a second, whose name ends in `-full`. */
export const FIGURES: Record<string, Part<typeof import("./figure.js")>>;
/** `prover-GAME` for each of those games, `prover-GAME-long` for some, and `prover`, which holds them all. */
export const PROVERS: Record<string, Part<import("./prover.js").Prover>>;
