// The `beatdebate` command in a checkout: installs and builds what it needs, then runs it in this process.
import { pathToFileURL } from "node:url";
import { buildApp, buildCli } from "./steps/build.js";
import { install } from "./steps/install.js";

const [command = "serve"] = process.argv.slice(2);

install();
if (command === "serve") buildApp();
const entry = await buildCli();

// npm runs scripts in the checkout, but a path on the command line is meant from where it was typed.
if (process.env.npm_lifecycle_event === "cli" && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
await import(pathToFileURL(entry).href);
