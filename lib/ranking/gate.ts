import type { Brief } from "@/lib/contracts/brief";
import type { Criterion } from "@/lib/contracts/query";
import { creditedKeys } from "@/lib/music/credits";
import { nameKey } from "@/lib/music/names";
import { songKey, type Track } from "@/lib/music/track";
import type { Vocabulary } from "@/lib/music/vocabulary";
import type { Context } from "@/lib/query/field";
import { alternativesOf, isBan, seedsOf, wantedTerms, wants } from "@/lib/query/kinds";
import { type Feature, featuresOf, meets } from "./features";

/** The limit that a track breaks. With `lacks`, it only wants for those facts, which a source might supply. */
export type Violation = { label: string; lacks: (keyof Track)[] };
export type Gate = (track: Track) => Violation | null;

export const HAD_ALREADY = "nothing you have had already";
/** Longer than this is a mix or a whole album. */
const LONGEST_MS = 25 * 60_000;

/** Holds a track to every `must` of at least one of a query's alternatives. Nothing is shown or kept without it. */
export function createGate(criteria: Criterion[], context: Context): Gate {
  const musts = alternativesOf(criteria).map((own) =>
    featuresOf(
      own.filter(({ strength }) => strength === "must"),
      context,
    ),
  );
  return (track) => {
    const violations = musts.map((features) => violationOf(features, track));
    if (violations.includes(null)) return null;
    return violations.find((violation) => violation?.lacks.length) ?? violations[0] ?? null;
  };
}

export function violationOf(features: Feature[], track: Track): Violation | null {
  const unknown: Feature[] = [];
  for (const feature of features) {
    const verdict = feature.strength !== "must" || meets(feature, track);
    if (verdict === false) return { label: feature.label, lacks: [] };
    if (verdict === null) unknown.push(feature);
  }
  return unknown[0] ? { label: unknown[0].label, lacks: unknown.flatMap(({ facts }) => facts) } : null;
}

/** A suggestion also has to be news: a studio take that is neither the seed nor among the `spent` songs. */
export function forSuggestions(gate: Gate, brief: Brief, isSpent: (track: Track) => boolean): Gate {
  const versions = wantedTerms(brief, "quality");
  const isOwed = (artistId: string): boolean =>
    brief.anchors.some(
      ({ criterion: { op, field }, artist }) => op === "is" && field !== "track" && artist.id === artistId,
    );
  const seeds = seedsOf(brief);
  const seedArtists = seeds.flatMap(({ artist }) => (isOwed(artist.id) ? [] : nameKey(artist.name)));
  const seedSongs = seeds.flatMap(({ criterion, tracks }) =>
    criterion.field === "track" ? tracks.map(({ id }) => songKey(id)) : [],
  );
  const longest = wants(brief, "length") ? Infinity : LONGEST_MS;
  const faultOf = (track: Track): string | null => {
    const isWantedTake = track.version === "studio" || versions.includes(track.version);
    if (!isWantedTake || (track.durationMs ?? 0) > longest) return "studio recordings";
    if (isAskedFor(track, brief)) return null;
    const credited = creditedKeys(track.credits);
    const isSeed = seedSongs.includes(songKey(track.id)) || seedArtists.some((key) => credited.has(key));
    return isSeed ? "someone other than the artist you started from" : isSpent(track) ? HAD_ALREADY : null;
  };
  return (track) => {
    const violation = gate(track);
    // These come last, so that they are blamed only for tracks that would otherwise do.
    const fault = violation?.lacks.length === 0 ? null : faultOf(track);
    return fault ? { label: fault, lacks: [] } : violation;
  };
}

export function isAskedFor(track: Track, { anchors }: Pick<Context, "anchors">): boolean {
  return anchors.some(
    ({ criterion: { op, field }, tracks }) => op === "is" && field === "track" && tracks[0]?.id === track.id,
  );
}

/** Only a ban on an artist or a song reaches back to what was shown before it. */
export function bannedAmong(turns: { tracks: Track[] }[], criteria: Criterion[], vocabulary: Vocabulary): string[] {
  const bans = criteria.filter((own) => isBan(own) && (own.field === "artist" || own.field === "track"));
  const gate = createGate(bans, { vocabulary, anchors: [] });
  return [...new Set(turns.flatMap(({ tracks }) => tracks.filter(gate).map(({ id }) => id)))];
}
