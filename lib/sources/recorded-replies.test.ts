import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import type { ZodType } from "zod";
import { testData } from "@/testing/data";
import * as deezer from "./deezer/replies";
import * as lastfm from "./lastfm/replies";
import * as musicbrainz from "./listenbrainz/musicbrainz-replies";
import * as listenbrainz from "./listenbrainz/replies";

const folder = testData("services");

/** The recordings of each endpoint in use, by their file's name. */
const ENDPOINTS: [service: string, files: RegExp, schema: ZodType][] = [
  ["deezer", /^error\./, deezer.errorReply],
  ["deezer", /^(?:search\.(?:json|page|empty)|artist\.top|playlist\.tracks|chart\.tracks)/, deezer.tracksReply],
  ["deezer", /^(?:search\.artist|artist\.related)/, deezer.artistsReply],
  ["deezer", /^search\.album/, deezer.albumsReply],
  ["deezer", /^search\.playlist/, deezer.playlistsReply],
  ["deezer", /^artist\.json/, deezer.artistReply],
  ["deezer", /^album\./, deezer.albumReply],
  ["deezer", /^track\./, deezer.trackReply],
  ["deezer", /^track\./, deezer.previewReply],
  ["lastfm", /error/, lastfm.errorReply],
  ...Object.entries(lastfm.REPLIES)
    .filter(([method]) => method !== "user.getTopTracks")
    .map(([method, schema]): [string, RegExp, ZodType] => ["lastfm", new RegExp(`^${method}\\.(?!error)`), schema]),
  ["listenbrainz", /^labs\.similar-recordings/, listenbrainz.similarRecordingsReply],
  ["listenbrainz", /^metadata\.recording/, listenbrainz.metadataReply],
  ["musicbrainz", /^artist\.search/, musicbrainz.artistSearchReply],
  ["musicbrainz", /^recording\.search/, musicbrainz.recordingSearchReply],
];

/** The places where a parsed reply has lost rows or an entry. */
function losses(parsed: unknown, raw: unknown, at = ""): string[] {
  if (parsed === null && raw !== null && typeof raw === "object") return [at];
  if (typeof parsed !== "object" || parsed === null || typeof raw !== "object" || raw === null) return [];
  const original = Array.isArray(parsed) ? [raw].flat() : raw;
  if (Array.isArray(parsed) && parsed.length !== Object.keys(original).length) return [at];
  return Object.entries(parsed).flatMap(([key, value]) => losses(value, Reflect.get(original, key), `${at}/${key}`));
}

test.skipIf(!folder).each(ENDPOINTS)("%s %s parses whole, and again from the cache", (service, files, schema) => {
  const names = readdirSync(path.join(folder ?? "", service)).filter((name) => files.test(name));
  expect(names).not.toEqual([]);
  for (const name of names) {
    const raw = JSON.parse(readFileSync(path.join(folder ?? "", service, name), "utf8"));
    const parsed = schema.parse(raw);
    expect(losses(parsed, raw), name).toEqual([]);
    expect(schema.parse(JSON.parse(JSON.stringify(parsed))), name).toEqual(parsed);
  }
});
