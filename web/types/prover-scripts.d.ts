// What tools/parts.js generates for the worker.

/** The script of each of the provers in parts.d.ts. */
export const SCRIPTS: Record<string, import("./parts.js").Script & import("./prover.js").Prover>;
