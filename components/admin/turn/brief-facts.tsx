import type { ReactNode } from "react";
import { Facts } from "@/components/ui/facts";
import type { Anchor, Brief } from "@/lib/contracts/brief";
import type { Wish } from "@/lib/contracts/wish";
import { describeYears } from "@/lib/music/eras";
import { countOf } from "@/lib/music/prose";

const AFFINITIES_SHOWN = 8;

export function BriefFacts({ brief }: { brief: Brief }): ReactNode {
  const { constraints, dials, taste } = brief;
  return (
    <Facts
      facts={{
        Tracks: brief.count,
        Wishes: brief.wishes.map((wish) => `${wish.role} ${nameOf(wish)}`),
        "Found as": brief.anchors.map(describeAnchor),
        "Only by": constraints.onlyArtists,
        "Only from": constraints.years.map(describeYears),
        Vocals: constraints.vocals,
        "Only clean": constraints.clean,
        Avoids: constraints.avoids.map(nameOf),
        Blocks: constraints.blocks.map(nameOf),
        "Less of": dials.less.map(nameOf),
        Obscurity: dials.obscurity,
        Energy: dials.energy,
        Valence: dials.valence,
        Likeness: dials.likeness && [dials.likeness.closeness, ...dials.likeness.aspects],
        "Career period": dials.period,
        Soundtrack: dials.soundtrack,
        "Deep cuts": dials.deepCuts,
        "New to me": dials.newToMe,
        Surprise: dials.surprise,
        "Taste in artists": strongest(taste.artists),
        "Taste in genres": strongest(taste.genres),
      }}
    />
  );
}

function nameOf({ type, value, artist }: Wish): string {
  return `${type} ${value}${artist ? ` by ${artist}` : ""}`;
}

function describeAnchor({ artist, tracks }: Anchor): string {
  return tracks.length > 0 ? `${countOf(tracks.length, "track")} by ${artist.name}` : artist.name;
}

function strongest(affinities: Record<string, number>): string[] {
  return Object.entries(affinities)
    .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a))
    .slice(0, AFFINITIES_SHOWN)
    .map(([name, affinity]) => `${name} ${affinity.toFixed(1)}`);
}
