// Uses every type and member that release 0.1.0 declared. Add to this; change nothing that is here.
import { TileProofElement, renderSvg, solve } from "tileproof";
import type { Answer, Block, Cell, Certificate, Integer, Move, Proof, Scene, SceneSource, Side, TileProofEventMap } from "tileproof";

const cells: Cell[] = [[0, 0], [0, 0, 1]];
const [cell] = cells;
const places: (Cell | Block)[] = [cell, { size: [2, 2] }, { corner: cell, size: [2, 2] }];
const moves: Move[] = [cells, cell, null, { row: 1 }, { column: 1 }];
const sides: Side[] = ["policeman", "robber", "first", "second", "devil", "angel"];
const integers: Integer[] = [1, "9007199254740993"];

const games: Scene["game"][] = ["meet", "cover", "pegs", "chase", "crossout", "angel"];
const wraps: Scene["wrap"][] = ["cylinder", "torus", "mobius", "klein"];
const goals: Scene["goal"][] = [places, "one", { reach: cell }];
const variants: Scene["variant"][] = ["plain", "nice-devil", "fool"];
const engines: Scene["engine"][] = [...sides, "both", "none"];
const levels: Scene["level"][] = ["perfect", "fallible"];
const scene: Scene = {
  version: 1, game: games[0], title: "", tiling: "hex", size: [1, 1], cells, holes: cells, wrap: wraps[0],
  start: places, steps: [[0, 1]], pieces: [cells], counts: [1, null], rotate: true, reflect: false,
  empty: places, goal: goals[0], policeman: cell, robber: cell, misere: true,
  power: 2, variant: variants[0], spare: 1, nice: true, engine: engines[0], level: levels[0],
  overlay: "mine", mine: { repeat: [2, 2], colours: [[cell, 1]] }, moves, undone: moves,
};
const sources: SceneSource[] = [scene, { game: "chase" }, "#s="];
// @ts-expect-error A misspelt key is caught.
const misspelt: Scene = { game: "cover", peices: [] };

const answer: Answer = await solve(sources[0]);
const svg: string = await renderSvg(sources[0]);
const verdict: "possible" | "impossible" | "unknown" | undefined = answer.verdict;
const winner: Side | "unknown" | undefined = answer.winner;
const numbers: (number | undefined)[] = [answer.turns, answer.jumps, answer.grundy];
const solution: Move[] | undefined = answer.solution;
const flags: (boolean | undefined)[] = [answer.no_colouring, answer.no_inequality];
const explanation: string = answer.explanation;
const others: (Proof & { title: string; explanation: string })[] | undefined = answer.other_proofs;

const proof: Proof = answer.proof ?? {};
const certificates: (Certificate[] | undefined)[] = [proof.colourings, proof.inequalities];
const certificate: Certificate = { modulus: 2, weights: [[cell, 1]], piece_weights: integers };
const read: { modulus?: Integer; weights: [Cell, Integer][]; piece_weights?: Integer[] } = certificate;
const search: true | undefined = proof.search;
const counted: (number | undefined)[] = [proof.stuck, proof.pegs];
const pieces: [number, number] | undefined = proof.pieces;
const colours: [Integer, Integer] | undefined = proof.colours;
const island: Cell[] | undefined = proof.island;
const diagonals: "rising" | "falling" | undefined = proof.diagonals;
const counts: [number, number, number] | undefined = proof.counts;
const golden: Cell | undefined = proof.golden;

const figure: TileProofElement = document.createElement("tile-proof");
const element: HTMLElement = new TileProofElement();
const shown: Scene | null = figure.scene;
figure.scene = sources[0];
const promises: Promise<void>[] = [figure.ready, figure.play(moves[0]), figure.undo(), figure.redo()];
figure.addEventListener("move", ({ detail }): { moves: Move[]; isWon: boolean } => detail);
figure.addEventListener("verdict", ({ detail }): Answer => detail, { once: true });
figure.addEventListener("colouring", ({ detail }): { isProof: boolean; explanation: string } => detail, true);
figure.addEventListener("fault", function ({ detail }: TileProofEventMap["fault"]): [TileProofElement, string] {
  return [this, detail.message];
});
figure.addEventListener("click", ({ clientX }): number => clientX);
figure.addEventListener("anything", { handleEvent() {} });
