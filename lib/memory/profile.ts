import { type Profile, profileSchema, type Taste } from "@/lib/contracts/memory";
import { type Criterion, EMPTY_QUERY, type Query, type Rating } from "@/lib/contracts/query";
import { mean } from "@/lib/music/numbers";
import { songKey, type Track } from "@/lib/music/track";
import { criterionOf, wishIdOf } from "@/lib/query/criterion";
import { wantedTerms } from "@/lib/query/kinds";
import type { MemoryEvent } from "./events";

const RATING_VALUE: Record<Rating, number> = { like: 1, none: 0, dislike: -1 };
/** One track says more about its artist than about a whole genre. */
const GENRE_SHARE = 0.5;
const TRAIL_KEPT = 30;
const AFFINITIES_KEPT = 300;

export function emptyProfile(): Profile {
  return profileSchema.parse({});
}

export function learn(profile: Profile, event: MemoryEvent): Profile {
  switch (event.type) {
    case "turn":
      return event.tracks.length > 0
        ? { ...profile, taste: afterAnswer(profile.taste, event.tracks, event.query ?? EMPTY_QUERY) }
        : profile;
    case "rate": {
      const song = songKey(event.track.id);
      const others = profile.disliked.filter((key) => key !== song);
      return {
        ...profile,
        taste: afterRating(profile.taste, event.track, RATING_VALUE[event.rating] - RATING_VALUE[event.was]),
        disliked: event.rating === "dislike" ? [...others, song] : others,
      };
    }
    case "block": {
      const block = criterionOf(event.ban, { origin: "profile" });
      return { ...profile, blocks: [...without(profile.blocks, wishIdOf(block)), block] };
    }
    case "allow":
      return { ...profile, blocks: without(profile.blocks, event.wishId) };
    case "forget": {
      const others = Object.entries(profile.taste[event.kind]).filter(([name]) => name !== event.name);
      return { ...profile, taste: { ...profile.taste, [event.kind]: Object.fromEntries(others) } };
    }
    case "reset-taste":
      return { ...emptyProfile(), blocks: profile.blocks };
    case "play":
    case "refer":
    case "discuss":
    case "dead-end":
    case "undo":
    case "reset":
      return profile;
  }
}

/** A name such as "constructor" must not find what every object inherits. */
export function affinityFor(affinities: Record<string, number>, name: string): number {
  return Object.hasOwn(affinities, name) ? (affinities[name] ?? 0) : 0;
}

function without(blocks: Criterion[], id: string): Criterion[] {
  return blocks.filter((block) => wishIdOf(block) !== id);
}

function afterAnswer(taste: Taste, tracks: Track[], query: Query): Taste {
  const popularity = mean(tracks.map((track) => track.popularity));
  const point = {
    genre: wantedTerms(query, "genre")[0] ?? tracks[0]?.genres.at(-1) ?? null,
    energy: mean(tracks.map((track) => track.energy)),
    obscurity: popularity === null ? null : 1 - popularity,
  };
  return {
    ...taste,
    activities: shift(taste.activities, wantedTerms(query, "activity"), 1),
    trail: [...taste.trail, point].slice(-TRAIL_KEPT),
  };
}

function afterRating(taste: Taste, track: Track, change: number): Taste {
  return {
    ...taste,
    artists: shift(taste.artists, [track.artist], change),
    genres: shift(taste.genres, track.genres, change * GENRE_SHARE),
  };
}

function shift(affinities: Record<string, number>, names: string[], change: number): Record<string, number> {
  const shifted = new Map(Object.entries(affinities));
  for (const name of names) shifted.set(name, (shifted.get(name) ?? 0) + change);
  const strongest = [...shifted].filter(([, value]) => value !== 0).sort(([, a], [, b]) => Math.abs(b) - Math.abs(a));
  return Object.fromEntries(strongest.slice(0, AFFINITIES_KEPT));
}
