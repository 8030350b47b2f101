// Packs the package, installs it outside the checkout and uses it. With an argument, installs that (a git URL) instead.
import assert from "node:assert/strict";
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { call, Listener } from "@/bench/speed/listener";
import { Server } from "@/bench/speed/server";
import { turnSchema } from "@/lib/contracts/turn";

const REQUEST = "Sad 90s shoegaze";
const PAGES = ["/", "/admin", "/crate", "/taste", "/api/openapi.json"];
const PUBLIC_FILES = readdirSync("public").map((name) => `/${name}`);

const project = mkdtempSync(path.join(tmpdir(), "beatdebate-package-"));
const installed = path.join(project, "node_modules", "beatdebate");
const command = path.join(project, "node_modules", ".bin", "beatdebate");
const user = path.join(project, "user");
const settings = { PORT: "0", MUSIC_SOURCES: "catalog", EMBEDDINGS: "off", LOG_LEVEL: "warn" };
const asUser = {
  cwd: project,
  env: { PATH: process.env.PATH, NODE_ENV: process.env.NODE_ENV, HOME: user, ...settings },
};

try {
  install(process.argv[2] ?? pack());
  const shipped = filesIn(installed);
  checkAsk();
  await checkServe(spawn(command, { ...asUser, stdio: ["ignore", "pipe", "inherit"] }));
  assert(
    filesIn(user).some((file) => file.endsWith(path.join("beatdebate", "beatdebate.db"))),
    "The database is not in the user's data folder.",
  );
  assert.deepEqual(filesIn(installed), shipped, "The package wrote into its own folder.");
  console.log("The installed package serves the app and answers a request.");
} finally {
  rmSync(project, { recursive: true, force: true });
}

function pack(): string {
  npm(["pack", "--pack-destination", project], process.cwd());
  return path.join(project, String(readdirSync(project)[0]));
}

function install(source: string): void {
  // The runtime's install script only fetches support for graphics cards.
  const allowScripts = { "onnxruntime-node": false };
  writeFileSync(path.join(project, "package.json"), JSON.stringify({ private: true, allowScripts }));
  npm(["install", "--prefer-offline", "--no-audit", "--no-fund", source], project);
}

function npm(words: string[], cwd: string): void {
  // Without what `npm run` adds, which would tie the install to this checkout.
  const own = Object.keys(process.env).filter((name) => /^npm_(?!config_)|^npm_config_local_prefix$/.test(name));
  const env = { ...process.env, ...Object.fromEntries(own.map((name) => [name, undefined])) };
  execFileSync("npm", [...words, "--loglevel=error"], { cwd, env, stdio: "inherit" });
}

function checkAsk(): void {
  const output = execFileSync(command, ["ask", REQUEST, "--json"], { ...asUser, encoding: "utf8" });
  assert.equal(turnSchema.parse(JSON.parse(output)).tracks.length, 3);
}

async function checkServe(child: ChildProcess): Promise<void> {
  const exited = once(child, "exit");
  try {
    const server = await Server.ready(child);
    const listener = new Listener(server);
    const sessionId = await listener.newSession();
    assert.equal((await listener.ask(REQUEST, sessionId)).turn.tracks.length, 3);
    assert.equal(await listener.upload(Buffer.from("artist,title\nLow,Words")), 200);
    await listener.share(sessionId);
    assert(!(await call(server, "/")).headers.has("x-powered-by"), "The settings of next.config.ts do not apply.");
    for (const page of [...PAGES, ...PUBLIC_FILES, `/s/${sessionId}`, `/s/${sessionId}/opengraph-image`]) {
      const text = await (await call(server, page)).text();
      for (const asset of new Set(text.match(/\/_next\/static\/[^"\\]+/g))) await (await call(server, asset)).blob();
    }
  } finally {
    child.kill();
    await exited;
  }
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
}
