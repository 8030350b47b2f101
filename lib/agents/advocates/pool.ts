import type { Trace } from "@/lib/contracts/trace";
import type { Track } from "@/lib/music/track";
import { type Find, mergeFinds } from "@/lib/ranking/candidate";
import type { Gate } from "@/lib/ranking/gate";

/** The finds of some searches: each recording once, and only those that pass the gate. */
export class Pool {
  readonly ruledOut: Trace["ruledOut"] = [];
  /** The facts for want of which finds were kept out. */
  readonly lacking = new Set<keyof Track>();
  private readonly admitted = new Map<string, Find>();
  private readonly doubtful = new Map<string, Find>();

  constructor(private readonly gate: Gate) {}

  get finds(): Find[] {
    return [...this.admitted.values()];
  }

  add(find: Find): void {
    const { id, title, artist } = find.track;
    const earlier = this.admitted.get(id) ?? this.doubtful.get(id);
    // A second step often finds the very same thing.
    if (earlier && !addsTo(earlier, find)) return;
    const merged = earlier ? mergeFinds(earlier, find) : find;
    const violation = this.gate(merged.track);
    this.doubtful.delete(id);
    if (!violation) {
      this.admitted.set(id, merged);
      return;
    }
    // New facts can disqualify a track that was let in before.
    this.admitted.delete(id);
    if (violation.lacks.length > 0) this.doubtful.set(id, merged);
    for (const fact of violation.lacks) this.lacking.add(fact);
    this.ruledOut.push({ id, title, artist, because: violation.label });
  }

  /**
   * Finds that a missing fact keeps out or leaves with nothing to say for them; the catalogue's only while there are
   * fewer than `enough`. Each artist's best comes before anyone's second, since only the first few are asked about.
   */
  lackingFacts(enough: number): Find[] {
    const bare = this.finds.filter(
      (find) => isLive(find) && (find.track.genres.length === 0 || find.track.year === null),
    );
    const doubtful = [...this.doubtful.values()].filter((find) => isLive(find) || this.admitted.size < enough);
    const taken = new Map<string, number>();
    return [...doubtful, ...bare]
      .sort(byPromise)
      .map((find) => {
        const round = taken.get(find.track.artistId) ?? 0;
        taken.set(find.track.artistId, round + 1);
        return { find, round };
      })
      .sort((a, b) => a.round - b.round)
      .map(({ find }) => find);
  }
}

/** The id breaks ties, so that a repeated turn asks about the same tracks and finds the answer cached. */
function byPromise(a: Find, b: Find): number {
  const promise = ({ kin, track }: Find): number => (kin?.closeness ?? 0) + (track.standing ?? 0);
  return promise(b) - promise(a) || a.track.id.localeCompare(b.track.id);
}

function isLive({ track }: Find): boolean {
  return track.sources.some(({ name }) => name !== "catalog");
}

function addsTo(earlier: Find, find: Find): boolean {
  return find.lead === true || (find.kin !== undefined && find.kin.seed !== earlier.kin?.seed) || isLive(find);
}
