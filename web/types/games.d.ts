// What tools/games.js generates from the one list of games.

/** Where each game's figure is, by its name in a scene. Calling one starts the script's download. */
export const FIGURES: Record<string, () => [script: Promise<typeof import("./figure.js")>, wasm: URL]>;

/** The short attributes that belong to some game or other. */
export const GAME_ATTRIBUTES: string[];
