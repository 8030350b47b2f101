import type { Turn } from "@/lib/contracts/turn";
import type { Reference } from "@/lib/contracts/understanding";

/**
 * What each resolved phrase pointed at, in words. A turn lists each meaning once, in the order of the phrases, so
 * a phrase without its own shares that of an earlier one with the same tracks.
 */
export function targetsOf(references: Reference[], meanings: Turn["meanings"]): Map<Reference, string> {
  const targets = new Map<Reference, string>();
  const byTracks = new Map<string, string>();
  const unused = [...meanings];
  for (const reference of references.filter(({ trackIds }) => trackIds.length > 0)) {
    const ids = reference.trackIds.join(", ");
    const own = unused[0]?.phrase === reference.text ? unused.shift()?.meaning : undefined;
    const target = own ?? byTracks.get(ids) ?? ids;
    byTracks.set(ids, target);
    targets.set(reference, target);
  }
  return targets;
}
