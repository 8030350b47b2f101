import type { Brief } from "@/lib/contracts/brief";
import type { Wish } from "@/lib/contracts/wish";
import { seedsOf, wished } from "@/lib/memory/brief";
import { labelOfWish } from "@/lib/memory/chips";
import { creditedKeys } from "@/lib/music/credits";
import { describeYears, within } from "@/lib/music/eras";
import { nameKey, sameName } from "@/lib/music/names";
import { anyOf } from "@/lib/music/prose";
import { songKey, type Track } from "@/lib/music/track";
import type { Version } from "@/lib/music/versions";
import type { Vocabulary } from "@/lib/music/vocabulary";
import { avoidTest, type TrackTest } from "./avoids";

/** The constraint that a track breaks. `unknown` means that it only lacks the fact, which a source might supply. */
export type Refusal = { constraint: string; unknown: boolean };
export type Gate = {
  /** The constraints that the listener set, in words. */
  asked: string[];
  refusalOf(track: Track): Refusal | null;
};

type Rule = { constraint: string; holds: TrackTest };

/** Longer than this is a mix or a whole album. */
const LONGEST_MS = 25 * 60_000;
const VERSIONS_ON_REQUEST: Version[] = ["live", "remix"];

/** The hard constraints, enforced on every find before any agent sees it. A mere look-up has only those asked for. */
export function createGate(brief: Brief, vocabulary: Vocabulary, { isLookUp = false } = {}): Gate {
  const asked = askedRules(brief, vocabulary);
  const rules = isLookUp ? asked : [...standingRules(brief), ...asked, freshnessRule(brief)];
  const refusalOf = (track: Track): Refusal | null => {
    const credited = creditedKeys(track.credits);
    let doubt: Refusal | null = null;
    for (const { constraint, holds } of rules) {
      const verdict = holds(track, credited);
      if (verdict === false) return { constraint, unknown: false };
      if (verdict === null) doubt ??= { constraint, unknown: true };
    }
    return doubt;
  };
  const version = versionAskedFor(brief);
  return {
    asked: [...(version ? [`${version} versions`] : []), ...asked.map(({ constraint }) => constraint)],
    refusalOf,
  };
}

export function isAskedFor(track: Track, brief: Pick<Brief, "anchors">): boolean {
  return brief.anchors.some(
    ({ wish, tracks }) => wish.role === "want" && wish.type === "track" && tracks[0]?.id === track.id,
  );
}

function versionAskedFor(brief: Brief): Version | undefined {
  return VERSIONS_ON_REQUEST.find((name) => wished(brief, "quality").includes(name));
}

function standingRules(brief: Brief): Rule[] {
  const { onlyArtists } = brief.constraints;
  const only = onlyArtists.map(nameKey);
  const wantedByName = brief.anchors.filter(({ wish }) => wish.role === "want" && wish.type !== "track");
  const seeds = seedsOf(brief).filter(({ artist }) => !wantedByName.some((other) => other.artist.id === artist.id));
  const seedSongs = new Set(
    seedsOf(brief).flatMap(({ wish, tracks }) => (wish.type === "track" ? tracks.map(({ id }) => songKey(id)) : [])),
  );
  const seedArtists = seeds.map(({ artist }) => nameKey(artist.name));
  const qualities = wished(brief, "quality");
  const version = versionAskedFor(brief);
  const isNamesake = (track: Track): boolean =>
    wantedByName.some(({ artist }) => sameName(artist.name, track.artist) && artist.id !== track.artistId);

  return [
    {
      constraint: `by ${anyOf(onlyArtists)}`,
      holds: (track, credited) => (only.length === 0 || only.some((key) => credited.has(key))) && !isNamesake(track),
    },
    {
      constraint: version ? `${version} versions` : "studio recordings",
      holds: (track) =>
        (track.durationMs ?? 0) <= LONGEST_MS &&
        (track.version === (version ?? "studio") || (track.version === "acoustic" && qualities.includes("acoustic"))),
    },
    {
      constraint: "someone other than the artist you started from",
      holds: (track, credited) =>
        isAskedFor(track, brief) ||
        (!seedSongs.has(songKey(track.id)) && !seedArtists.some((key) => credited.has(key))),
    },
  ];
}

/** It comes last, so that it is blamed only for tracks that would otherwise do. */
function freshnessRule(brief: Brief): Rule {
  const spent = new Set(brief.constraints.spent);
  return {
    constraint: "nothing you have had already",
    holds: (track) => !spent.has(songKey(track.id)) || isAskedFor(track, brief),
  };
}

function askedRules({ constraints }: Brief, vocabulary: Vocabulary): Rule[] {
  const { years, vocals, clean, avoids, blocks } = constraints;
  const avoiding = (wish: Wish, constraint: string): Rule => {
    const has = avoidTest(wish, vocabulary);
    return { constraint, holds: (track, credited) => negate(has(track, credited)) };
  };
  const rules: (Rule | false)[] = [
    years.length > 0 && {
      constraint: anyOf(years.map(describeYears)),
      holds: ({ year }) => (year === null ? null : years.some((range) => within(year, range))),
    },
    vocals === "none" && { constraint: "no vocals", holds: (track) => track.instrumental },
    vocals === "required" && {
      constraint: "with vocals",
      holds: (track) => negate(track.instrumental ?? (track.voice === null ? null : false)),
    },
    clean && {
      constraint: "no explicit lyrics",
      holds: (track) => track.instrumental === true || negate(track.explicit),
    },
    ...avoids.map((wish) => avoiding(wish, labelOfWish(wish, vocabulary))),
    ...blocks.map((wish) => avoiding(wish, "nothing you have ruled out")),
  ];
  return rules.filter((rule) => rule !== false);
}

function negate(fact: boolean | null): boolean | null {
  return fact === null ? null : !fact;
}
