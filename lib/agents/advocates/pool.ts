import type { Trace } from "@/lib/contracts/trace";
import { mergeTracks, songKey } from "@/lib/music/track";
import type { Find } from "@/lib/toolbox/tool";
import type { Candidate } from "../evidence/assess";
import type { Case } from "../evidence/case";
import type { Character } from "./advocate";

/** One advocate's finds: each song once, and only those that keep the hard constraints. */
export class Pool {
  readonly ruledOut: Trace["ruledOut"] = [];
  private readonly admitted = new Map<string, Candidate>();
  private readonly doubtful = new Map<string, Find>();

  constructor(
    private readonly character: Character,
    private readonly brought: Case,
  ) {}

  get candidates(): Candidate[] {
    return [...this.admitted.values()];
  }

  add(find: Find): void {
    const key = songKey(find.track.id);
    const earlier = this.admitted.get(key) ?? this.doubtful.get(key);
    // A second step often finds the very same thing.
    if (earlier?.track.id === find.track.id && !addsTo(earlier, find)) return;
    const merged = earlier?.track.id === find.track.id ? mergeFinds(earlier, find) : find;
    const refusal = this.brought.gate.refusalOf(merged.track);
    // New facts can disqualify a track that was let in before.
    if (merged !== find) this.admitted.delete(key);
    if (!refusal) {
      this.doubtful.delete(key);
      const candidate = this.brought.assess(merged);
      this.admitted.set(key, {
        ...candidate,
        nudge: candidate.nudge + (this.character.favours?.(candidate, this.brought) ?? 0),
      });
      return;
    }
    if (refusal.unknown) this.doubtful.set(key, merged);
    const { id, title, artist } = find.track;
    this.ruledOut.push({ id, title, artist, because: refusal.constraint });
  }

  /**
   * Live finds that a missing fact keeps out or leaves with nothing to say for them.
   * Each artist's best known comes before anyone's second, since only the first few are asked about.
   */
  lackingFacts(): Find[] {
    const bare = this.candidates.filter(({ track }) => track.genres.length === 0 || track.year === null);
    const taken = new Map<string, number>();
    return [...this.doubtful.values(), ...bare]
      .filter(({ track }) => track.sources.some(({ name }) => name !== "catalog"))
      .sort(byPromise)
      .map(({ track, kin, lead }) => {
        const round = taken.get(track.artistId) ?? 0;
        taken.set(track.artistId, round + 1);
        return { find: { track, kin, lead }, round };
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

function addsTo(earlier: Find, { track, kin, lead }: Find): boolean {
  return (
    lead === true ||
    (kin !== undefined && kin.seed !== earlier.kin?.seed) ||
    track.sources.some(({ name }) => name !== "catalog")
  );
}

export function mergeFinds(first: Find, second: Find): Find {
  const kin = (second.kin?.closeness ?? 0) > (first.kin?.closeness ?? 0) ? second.kin : first.kin;
  return { track: mergeTracks(first.track, second.track), kin, lead: first.lead ?? second.lead };
}
