import type { ReactNode } from "react";
import { Facts } from "@/components/ui/facts";
import type { Anchor, Brief } from "@/lib/contracts/brief";
import type { Criterion } from "@/lib/contracts/query";
import { countOf, describeWork } from "@/lib/music/prose";

const AFFINITIES_SHOWN = 8;

export function BriefFacts({ brief }: { brief: Brief }): ReactNode {
  const { criteria, taste } = brief;
  const held = (strength: Criterion["strength"]): string =>
    criteria
      .filter((own) => own.strength === strength)
      .map(describeCriterion)
      .join("\n");
  return (
    <Facts
      facts={{
        Tracks: brief.count,
        Must: held("must"),
        Should: held("should"),
        Lean: held("lean"),
        "Found as": brief.anchors.map(describeAnchor),
        "Taste in artists": strongest(taste.artists),
        "Taste in genres": strongest(taste.genres),
      }}
    />
  );
}

function describeCriterion({ field, op, value, origin, group }: Criterion): string {
  const name =
    typeof value !== "object" ? value : "title" in value ? describeWork(value) : `${value.from} to ${value.to}`;
  const remarks = [origin !== "said" && origin, group !== undefined && `alternative ${group + 1}`].filter(Boolean);
  return `${field} ${op} ${name}${remarks.length > 0 ? ` (${remarks.join(", ")})` : ""}`;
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
