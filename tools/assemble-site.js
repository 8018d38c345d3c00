// Trunk's last hook: adds the scripts, the styles and the rest of the WebAssembly to the folder that Trunk is filling.
import { addOpeningBoard } from "./opening-board.js";
import { stampParts } from "./parts.js";
import { bundleScripts } from "./scripts.js";
import { baseAddress } from "./site.js";
import { addModules, shrinkModules } from "./wasm.js";

const { TRUNK_STAGING_DIR: folder, TRUNK_PROFILE: profile } = process.env;
if (!folder) throw new Error("Trunk runs this script. Use ./dev build.");
const isRelease = profile === "release";

await bundleScripts(folder, { base: baseAddress() });
// index.html names the same two profiles for the app.
await addModules(folder, isRelease ? "web" : "quick");
if (isRelease) await shrinkModules(folder);
stampParts(folder);
addOpeningBoard(folder);
