// What tools/scripts.js generates from TILEPROOF_BASE.

/** The base address that the build was given. Without one, this is `null` in a package that has no app beside it. */
export const BASE: string | null | undefined;
