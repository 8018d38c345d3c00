// Trunk's hook: adds the scripts and styles to the folder that Trunk is filling.
import { bundleScripts } from "./scripts.js";
import { baseAddress } from "./site.js";

await bundleScripts(process.argv[2], { base: baseAddress() });
