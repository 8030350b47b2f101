import type { Plan } from "@/lib/contracts/plan";
import { SOURCE_LABELS } from "@/lib/music/track";
import { type Candidate, type Find, rank } from "@/lib/ranking/candidate";
import { lineUp } from "@/lib/ranking/line-up";
import { type Ranker, relatedOf } from "@/lib/ranking/ranker";
import type { MusicSource, SearchContext } from "@/lib/sources/source";
import type { Tool } from "@/lib/toolbox/tool";
import type { TurnRun } from "../turn-run";
import { type Character, weightsOf } from "./advocate";
import { Pool } from "./pool";

const BREADTH: Record<Plan["discovery"]["scope"], number> = { narrow: 0, medium: 0.5, broad: 1 };
const SHORTLISTED = 5;
/** How many finds are worth asking other sources about. */
const GAPS_FILLED = 24;
/** A fact that a limit turns on is worth waiting for, however long the search took. */
const LEAST_FOR_GAPS_MS = 1200;

export type Findings = { character: Character; ranked: Candidate[]; ruledOut: Pool["ruledOut"] };

/** Runs the advocate's planned steps, and shows its shortlist as each source comes in. */
export async function search(character: Character, ranker: Ranker, run: TurnRun): Promise<Findings> {
  const { brief, plan } = ranker;
  const pool = new Pool(ranker.gate);
  const weights = weightsOf(character, ranker);
  const tools = plan.steps.flatMap(
    ({ agent, tool }) => (agent === character.agent && run.deps.toolbox.tools.get(tool)) || [],
  );
  const best = (count: number): Candidate[] => {
    const candidates = pool.finds
      .map(ranker.assess)
      .map((own) => ({ ...own, nudge: own.nudge + (character.favours?.(own, ranker) ?? 0) }));
    // The judge takes no stranger to the seed, so one must not crowd a near miss out of the list.
    const related = relatedOf(candidates, brief);
    return lineUp(rank(related.length > 0 ? related : candidates, weights), count, ranker, weights);
  };
  await gather(tools, pool, ranker, run, () => {
    const tracks = best(SHORTLISTED).map(({ track: { id, title, artist } }) => ({ id, title, artist }));
    run.input.emit({ type: "data-shortlist", data: { agent: character.agent, tracks } });
  });
  return { character, ranked: rank(best(plan.limits.candidates), weights), ruledOut: pool.ruledOut };
}

/** Runs the tools on every source at once until the plan's deadline, then asks for the facts that finds lack. */
export async function gather(
  tools: Tool[],
  pool: Pool,
  ranker: Ranker,
  run: TurnRun,
  onSource?: () => void,
): Promise<void> {
  const { plan, alternatives, anchors, soundOf, vocabulary } = ranker;
  const { catalog, sources } = run.deps;
  const unfinished = new Set(sources);
  const searchSource = async (source: MusicSource, search: SearchContext): Promise<void> => {
    const found = (finds: Find[]): void => {
      if (!search.signal.aborted) for (const find of finds) pool.add({ ...find, track: catalog.enrich(find.track) });
    };
    const { leads, scope } = plan.discovery;
    const context = { source, search, vocabulary, anchors, leads, soundOf, found, breadth: BREADTH[scope] };
    await Promise.all(
      alternatives.flatMap(({ criteria }) =>
        tools.map((tool) => run.attempt(() => tool.run({ ...context, criteria }), search)),
      ),
    );
    if (search.signal.aborted) return;
    unfinished.delete(source);
    onSource?.();
  };

  const deadline = Date.now() + plan.limits.searchMs;
  await run.searchWithin(plan.limits.searchMs, (context) =>
    Promise.all(sources.map((own) => searchSource(own, context))),
  );
  const left = Math.max(deadline - Date.now(), pool.lacking.size > 0 ? LEAST_FOR_GAPS_MS : 0);
  if (left > 0) await run.searchWithin(left, (context) => fillGaps(pool, plan.limits.candidates, run, context));
  for (const { name } of unfinished)
    run.notes.add(`${SOURCE_LABELS[name]} did not answer in time, so its tracks may be missing.`);
}

async function fillGaps(pool: Pool, enough: number, run: TurnRun, context: SearchContext): Promise<void> {
  const finds = pool.lackingFacts(enough).slice(0, GAPS_FILLED);
  const [tracks, lacking] = [finds.map(({ track }) => track), [...pool.lacking]];
  if (finds.length === 0) return;
  // Side by side, so that a slow source costs only its own facts.
  const fillFrom = async (source: MusicSource): Promise<void> => {
    const detailed = await run.attempt(() => source.details?.(tracks, context, lacking), context);
    if (context.signal.aborted) return;
    for (const [index, track] of detailed?.entries() ?? [])
      if (track !== tracks[index]) pool.add({ ...finds[index], track });
  };
  await Promise.all(run.deps.sources.map(fillFrom));
}
