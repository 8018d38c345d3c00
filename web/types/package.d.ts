/** `[x, y]` on squares and hexagons, `[x, y, t]` on the other tilings, and `[x, y, z]` on cubes. `y` points down. */
export type Cell = [number, number] | [number, number, number];

/** What a move is in each game, and its sides. Each game adds itself here, and its own keys to `Scene`, `TileProofProperties`, `Proof` and `Answer`. */
export interface Games {}

export type Move = Games[keyof Games]["move"];

/** What a key may hold in any of the games that say so in `Games`. */
type InSomeGame<Key extends string> = Extract<Games[keyof Games], Record<Key, unknown>>[Key];

export type Chessman = "knight" | "king" | "rook" | "bishop" | "queen";

/** A rectangle of cells. Its corner is `[0, 0]` if left out. */
export interface Block {
  corner?: Cell;
  size: [number, number];
}

export type Side = Games[keyof Games]["side"];

export type MarkColour = "black" | "blue" | "red" | "green" | "orange" | "purple";

/** Something that an author draws. Any kind may carry text. */
export type Mark = { text?: string; colour?: MarkColour; dashed?: boolean } & (
  | { text: string; at: Cell }
  | { path: Cell[]; arrow?: boolean }
  | { outline: Cell[] }
  | { fill: Cell[] }
  | { ghost: Cell[] }
);

/** A start, its moves and how to show them. The manual's page on scenes describes each key. */
export interface Scene {
  version?: 1;
  game: keyof Games;
  title?: string;
  statement?: string;
  names?: string[];
  marks?: Mark[];
  digits?: boolean;
  coordinates?: boolean;
  view?: Cell[];
  trail?: boolean;
  tiling?: string;
  size?: [number, number];
  cells?: Cell[];
  holes?: Cell[];
  wrap?: "cylinder" | "torus" | "mobius" | "klein";
  start?: (Cell | Block)[] | InSomeGame<"start">;
  goal?: InSomeGame<"goal">;
  steps?: [number, number][] | InSomeGame<"steps">;
  engine?: Side | "both" | "none";
  level?: "perfect" | "fallible";
  overlay?: string;
  mine?: { repeat?: [number, number]; colours?: [Cell, number][] };
  moves?: Move[];
  undone?: Move[];
}

/** A scene of Meet, Cover, Flip, Walk or Place on cubes, where sizes and steps have three numbers. */
export type CubeScene = Omit<Scene, "tiling" | "size" | "steps" | "mine"> & {
  tiling: "cube";
  size?: [number, number, number];
  steps?: [number, number, number][] | "knight" | "king" | "rook";
  mine?: { repeat?: [number, number, number]; colours?: [Cell, number][] };
};

/** A scene in which some keys are written as short attributes, such as `board: "8x8"`. */
export type ShortScene = { [Key in keyof Scene]: Key extends ShortKey ? Scene[Key] | string : Scene[Key] } & { board?: string; colours?: string };
type ShortKey = "holes" | "start" | "flips" | "steps" | "pieces" | "empty" | "goal" | "policeman" | "robber" | "moves" | "names" | "marks" | "view";

/** A scene, its JSON, a link to it, a `<tile-proof>` tag, or the words inside one. */
export type SceneSource = Scene | CubeScene | ShortScene | string;

/** Numbers beyond 2^53 are decimal strings. */
export type Integer = number | string;

/** Unlisted cells weigh 0. An inequality has no modulus. */
export interface Certificate {
  modulus?: Integer;
  weights: [Cell, Integer][];
  piece_weights?: Integer[];
}

export interface Proof {
  colourings?: Certificate[];
  inequalities?: Certificate[];
  search?: true;
  /** On a vast board of Cover, beside `search`: the certificate, which is not listed cell by cell. */
  repeating?: Repeating;
}

export interface Answer {
  /** In the puzzles. */
  verdict?: "possible" | "impossible" | "unknown";
  /** In the games for two. */
  winner?: Side | "unknown";
  /** How many turns are left under best play. */
  turns?: number;
  solution?: Move[];
  /** How many pieces a covering takes, when it is too long to be listed in `solution`. */
  length?: number;
  /** Where the most or the fewest is asked for: what the solution comes to, and what `proof` shows that none can beat. */
  number?: number;
  bound?: number;
  proof?: Proof;
  other_proofs?: (Proof & { title: string; explanation: string })[];
  /** After a search: whether it was also shown that no such certificate exists. */
  no_colouring?: boolean;
  no_inequality?: boolean;
  explanation: string;
  /** What the scene's own painting shows, if it has one. */
  painting?: { is_proof: boolean; explanation: string };
}

/** Solves the position after the scene's moves. Rejects with the place and cause of a mistake. */
export function solve(scene: SceneSource): Promise<Answer>;

/** Draws the position after the scene's moves, with its overlay. */
export function renderSvg(scene: SceneSource): Promise<string>;

/** `first`, `first + step`, and so on. A step of 0 means `first` alone. */
export type Progression = [first: number, step: number];

/** A colouring that repeats from the top left: the weights of some rows, which come again below, moved `shift` to the right. */
export interface Repeating {
  modulus?: number;
  rows: number[][];
  shift: number;
}

/** The manual's page on sizes describes each key. */
export interface Sizes {
  question: string;
  explanation: string;
  /** Whether every size is settled. */
  whole: boolean;
  squares: boolean;
  holes: Cell[];
  classes: { width: Progression; height: Progression; verdict: "possible" | "impossible" | "unknown"; witness: Record<string, unknown> | null }[];
  blocks: { size: [number, number]; pieces?: Cell[][]; parts?: [number, number][] }[];
  colourings: Repeating[];
  proof: { title: string; steps: string[] }[];
  table: { size: [number, number]; verdict: "possible" | "impossible" | "unknown" | Side; reason: string; range?: [number, number] }[];
}

/** Which sizes of board work. The scene's own board is ignored, but for its holes when `squares` is set. */
export function sizes(scene: SceneSource, options?: { squares?: boolean; upTo?: number }): Promise<Sizes>;

export interface TileProofEventMap extends HTMLElementEventMap {
  /** The moves played have changed, by a move, an undo or the timeline. In a game for two, `isWon` says that it is over. */
  move: CustomEvent<{ moves: Move[]; isWon: boolean }>;
  /** A verdict has been worked out and shown. */
  verdict: CustomEvent<Answer>;
  /** The reader's own colouring has been judged. */
  colouring: CustomEvent<{ isProof: boolean; explanation: string }>;
  /** The pointer has come to another cell, or left the board. */
  hover: CustomEvent<{ cell: Cell | null }>;
  /** The figure could not be shown. */
  fault: CustomEvent<{ message: string }>;
}

/** Cells as in an attribute, such as `"a1 h8"`, or as a list. */
export type Cells = string | string[] | Cell[];

/** The attributes, as properties. `null` or `undefined` removes one. Each game adds its own. */
export interface TileProofProperties {
  src?: string | null;
  game?: keyof Games | null;
  tiling?: string | null;
  /** A list is the rows of a picture. */
  board?: string | string[] | null;
  holes?: Cells | null;
  wrap?: Scene["wrap"] | null;
  start?: Cells | null;
  engine?: Scene["engine"] | false | null;
  level?: Scene["level"] | null;
  /** A list is the rows of the block. */
  colours?: string | string[] | null;
  moves?: string | string[] | Move[] | null;
  statement?: string | null;
  names?: string | string[] | null;
  marks?: string | string[] | Mark[] | null;
  view?: Cells | null;
  digits?: boolean | null;
  coordinates?: boolean | null;
  trail?: boolean | null;
  mode?: "play" | "replay" | "still" | null;
  controls?: string | string[] | boolean | null;
  overlay?: string | false | null;
  move?: number | "end" | null;
  caption?: string | null;
  pupil?: boolean | null;
  projector?: boolean | null;
  theme?: "light" | "dark" | null;
  app?: string | null;
}

export interface TileProofElement extends TileProofProperties {}

export class TileProofElement extends HTMLElement {
  /** The scene as it now stands, or `null` until the figure has started. Setting an equal one changes nothing. */
  get scene(): Scene | null;
  set scene(scene: SceneSource | null | undefined);
  /** Starts the figure even if it is far from view. Rejects with the cause of a mistake. */
  readonly ready: Promise<void>;
  /** Rejects with the reason if the move is illegal. */
  play(move: Move): Promise<void>;
  undo(): Promise<void>;
  redo(): Promise<void>;
  /** Lights some cells, or a colour by its digit or name, and fades the rest. With nothing, it puts the light out. */
  highlight(what?: Cells | Cell | number | null): Promise<void>;
  /** The rectangle round some cells, in the window's coordinates, or `null` until the figure is drawn. */
  cellRect(cells: Cells | Cell): DOMRect | null;
  /** Opens its scene afresh, without the reader's moves. */
  reset(): void;
  addEventListener<Type extends keyof TileProofEventMap>(
    type: Type,
    listener: (this: TileProofElement, event: TileProofEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(type: string, listener: EventListenerOrEventListenerObject, options?: boolean | AddEventListenerOptions): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "tile-proof": TileProofElement;
  }
}
