// What tools/games.js generates from the one list of games.

/** The short attributes that belong to some game or other. */
export const GAME_ATTRIBUTES: string[];
