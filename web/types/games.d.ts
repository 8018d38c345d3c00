// What tools/games.js generates from the one list of games.

/** The short attributes that are each game's own, by its name in a scene. */
export const ATTRIBUTES_BY_GAME: Record<string, string[]>;
