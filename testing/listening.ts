import { type CrateEntry, crateSchema } from "@/lib/contracts/crate";
import { oneTimeLinkSchema } from "@/lib/contracts/me";
import { type Imported, importedSchema, type TasteView, tasteViewSchema } from "@/lib/contracts/taste";
import type { Client } from "./api";

export type Play = [artist: string, title: string];

/** As Spotify's streaming history has them. */
export function historyFile(plays: Play[]): string {
  return JSON.stringify(
    plays.map(([artistName, trackName]) => ({ endTime: "2024-03-01 20:15", artistName, trackName, msPlayed: 200_000 })),
  );
}

export async function importPlays(client: Client, plays: Play[], name = "history.json"): Promise<Imported> {
  const response = await client.send("POST", `/api/me/history?name=${encodeURIComponent(name)}`, historyFile(plays));
  return importedSchema.parse(await response.json());
}

export async function readTaste(client: Client): Promise<TasteView> {
  return tasteViewSchema.parse(await (await client.send("GET", "/api/me/taste")).json());
}

/** "Never this artist", as the button sends it. */
export async function blockArtist(client: Client, session: string, value: string): Promise<void> {
  const wishes = [{ type: "artist", value, role: "avoid" } as const];
  await client.say(session, { action: { type: "wish", flow: "narrow", wishes, forever: true } });
}

export async function readCrate(client: Client): Promise<CrateEntry[]> {
  return crateSchema.parse(await (await client.send("GET", "/api/crate")).json()).entries;
}

/** The code in the link that a call has made. */
export async function codeIn(response: Promise<Response>): Promise<string> {
  return oneTimeLinkSchema.parse(await (await response).json()).path.replace(/.*#/, "");
}

/** Has `browser` follow a move-in link that `listener` makes. */
export async function moveIn(browser: Client, listener: Client): Promise<Response> {
  const code = await codeIn(listener.send("POST", "/api/me/transfer"));
  return browser.send("POST", "/api/me/transfer/claim", { code });
}
