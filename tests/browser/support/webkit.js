// WebKitGTK, which shares Safari's engine, driven over WebDriver on a display of its own.
import { expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { serve } from "./server.js";

async function freeOrigin() {
  const { origin, close } = await serve();
  close();
  return new URL(origin);
}

export class WebKit {
  #programs = [];
  #session;

  async start() {
    // Xvfb picks a free display, and prints its number once it is ready.
    const screen = this.#run("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
    const [display] = await once(screen.stdout, "data");
    const { origin, port } = await freeOrigin();
    // There is no graphics card behind that display.
    const env = { ...process.env, DISPLAY: `:${String(display).trim()}`, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
    this.#run("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
    await expect(() => fetch(`${origin}/status`)).toPass();
    this.#session = `${origin}/session`;
    this.#session += `/${(await this.#send("", { capabilities: {} })).sessionId}`;
    await this.#send("/window/rect", { width: 1240, height: 900 });
  }

  async stop() {
    if (this.#session) await fetch(this.#session, { method: "DELETE" }).catch(() => {});
    for (const program of this.#programs.reverse()) program.kill();
  }

  open(url) {
    return this.#send("/url", { url });
  }

  /** Runs a function in the page, and waits for its result. */
  evaluate(action, ...args) {
    return this.#send("/execute/sync", { script: `return (${action})(...arguments)`, args });
  }

  /** Presses the mouse at the first point of the window, and lets go at the last. */
  drag(...points) {
    const [first, ...rest] = points.map(({ x, y }) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    return this.#send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** `value` is a character, or WebDriver's code for a key. */
  press(value) {
    return this.#send("/actions", { actions: [{ type: "key", id: "keys", actions: [{ type: "keyDown", value }, { type: "keyUp", value }] }] });
  }

  #run(...command) {
    this.#programs.push(spawn(...command));
    return this.#programs.at(-1);
  }

  async #send(path, body) {
    const response = await fetch(this.#session + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
}
