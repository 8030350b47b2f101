import type { Advocate } from "@/lib/contracts/plan";
import type { Trace } from "@/lib/contracts/trace";
import { songKey } from "@/lib/music/track";
import { type Candidate, mergeFinds } from "@/lib/ranking/candidate";
import type { Ranker } from "@/lib/ranking/ranker";
import type { Weakness } from "./advocates/advocate";
import { discovery } from "./advocates/discovery";
import { genreMood } from "./advocates/genre-mood";
import { plead } from "./advocates/plead";
import { type Findings, search } from "./advocates/search";
import type { TurnRun } from "./turn-run";

const ADVOCATES = [genreMood, discovery];

/** A candidate as it comes before the judge. One that nobody nominated is a reserve. */
export type Entry = Candidate & {
  nominatedBy: Advocate[];
  objection: Weakness | null;
  /** The severity of the objection to a nominee, or of the worst that a reserve would have met. */
  doubt: number;
};

export type Hearing = { entries: Entry[]; ruledOut: Trace["ruledOut"] };

/** Both advocates search at once, wait for each other, then nominate and object. */
export async function holdDebate(ranker: Ranker, run: TurnRun): Promise<Hearing> {
  const findings = await run.stage("search", () =>
    Promise.all((run.deps.advocates ?? ADVOCATES).map((character) => search(character, ranker, run))),
  );
  const rivalsOf = (own: Findings): Candidate[] => findings.flatMap((other) => (other === own ? [] : other.ranked));
  const pleadings = await run.stage("argue", () =>
    Promise.all(findings.map((own) => plead(own, rivalsOf(own), ranker, run))),
  );

  const entries = new Map<string, Entry>();
  for (const candidate of findings.flatMap(({ ranked }) => ranked)) {
    const key = songKey(candidate.track.id);
    const twin = entries.get(key);
    entries.set(key, {
      ...ranker.assess(twin ? mergeFinds(twin, candidate) : candidate),
      nominatedBy: [],
      objection: null,
      doubt: 0,
    });
  }
  const entryOf = ({ track }: Candidate): Entry | undefined => entries.get(songKey(track.id));

  for (const { agent, by, nominations } of pleadings) {
    for (const { candidate, text } of nominations) {
      entryOf(candidate)?.nominatedBy.push(agent);
      run.say({ agent, kind: "nominate", track: candidate.track, text, by });
    }
  }
  for (const { agent, by, objections } of pleadings) {
    for (const { candidate, ...weakness } of objections) {
      const entry = entryOf(candidate);
      if (!entry || entry.nominatedBy.length === 0 || entry.nominatedBy.includes(agent)) continue;
      entry.objection = weakness;
      run.say({ agent, kind: "object", track: entry.track, text: weakness.text, by });
    }
  }
  for (const entry of entries.values()) entry.doubt = doubtAbout(entry, findings, ranker);
  // Facts that the two found separately can add up to a broken limit.
  return {
    entries: [...entries.values()].filter(({ track }) => !ranker.gate(track)),
    ruledOut: findings.flatMap(({ ruledOut }) => ruledOut),
  };
}

/** Nobody argues against a reserve, which must not make it look sounder than a nominee with the same fault. */
function doubtAbout(entry: Entry, findings: Findings[], ranker: Ranker): number {
  if (entry.nominatedBy.length > 0) return entry.objection?.severity ?? 0;
  const weaknesses = findings.flatMap(({ character }) => character.weaknessesOf(entry, ranker));
  return Math.max(0, ...weaknesses.map((weakness) => (weakness ? weakness.severity : 0)));
}
