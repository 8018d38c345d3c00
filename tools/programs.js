// Runs the build's other programs, no more at once than there are cores.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { ROOT } from "./site.js";

/**
 * Gives what the program prints. Its complaints go straight to the terminal.
 * @param {string} program
 * @param {string[]} words
 */
export async function run(program, ...words) {
  const child = spawn(program, words, { cwd: ROOT, stdio: ["ignore", "pipe", "inherit"] });
  const [printed, [code]] = await Promise.all([child.stdout.setEncoding("utf8").toArray(), once(child, "close")]);
  if (code !== 0) throw new Error(`${program} ${words.join(" ")} failed`);
  return printed.join("");
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => Promise<void>} work
 */
export async function onEveryCore(items, work) {
  const queue = items.values();
  const worker = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, worker));
}
