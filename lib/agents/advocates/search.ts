import type { Plan } from "@/lib/contracts/plan";
import { SOURCE_LABELS } from "@/lib/music/track";
import type { MusicSource, SearchContext, SoundQuery } from "@/lib/sources/source";
import { inputsOf } from "@/lib/toolbox/inputs";
import type { Find } from "@/lib/toolbox/tool";
import { type Candidate, rank, relatedOf } from "../evidence/assess";
import type { Case } from "../evidence/case";
import { lineUp } from "../evidence/line-up";
import type { TurnRun } from "../turn-run";
import { type Character, weightsOf } from "./advocate";
import { Pool } from "./pool";

const BREADTH: Record<Plan["discovery"]["scope"], number> = { narrow: 0, medium: 0.5, broad: 1 };
const SHORTLISTED = 5;
/** How many finds are worth asking other sources about. */
const GAPS_FILLED = 24;

export type Findings = { character: Character; ranked: Candidate[]; ruledOut: Pool["ruledOut"] };

/** Runs the advocate's planned steps on every source, and shows its shortlist as each source comes in. */
export async function search(character: Character, brought: Case, run: TurnRun): Promise<Findings> {
  const { brief, plan } = brought;
  const { catalog, sources, toolbox, vocabulary } = run.deps;
  const pool = new Pool(character, brought);
  const weights = weightsOf(character, brought);
  const inputs = inputsOf(brief, plan.discovery.leads);
  const steps = plan.steps.filter((step) => step.agent === character.agent);
  const unfinished = new Set(sources);

  const searchSource = async (source: MusicSource, context: SearchContext): Promise<void> => {
    const found = (finds: Find[]): void => {
      if (!context.signal.aborted) for (const find of finds) pool.add({ ...find, track: catalog.enrich(find.track) });
    };
    const tooling = {
      source,
      search: context,
      vocabulary,
      found,
      anchors: brief.anchors,
      sound: soundFor(brought),
      breadth: BREADTH[plan.discovery.scope],
    };
    await Promise.all(
      steps.map(({ tool }) => run.attempt(() => toolbox.tools.get(tool)?.run(inputs, tooling), context)),
    );
    if (context.signal.aborted) return;
    unfinished.delete(source);
    const best = lineUp(rank(pool.candidates, weights), SHORTLISTED, brought, weights);
    const tracks = best.map(({ track: { id, title, artist } }) => ({ id, title, artist }));
    run.input.emit({ type: "data-shortlist", data: { agent: character.agent, tracks } });
  };

  await run.searchWithin(plan.limits.searchMs, async (context) => {
    await Promise.all(sources.map((source) => searchSource(source, context)));
    await fillGaps(pool, run, context);
  });
  for (const { name } of unfinished)
    run.notes.add(`${SOURCE_LABELS[name]} did not answer in time, so its tracks may be missing.`);

  // The judge takes no stranger to the seed, so one must not crowd a near miss out of the list.
  const related = relatedOf(pool.candidates, brief);
  const kept = lineUp(
    rank(related.length > 0 ? related : pool.candidates, weights),
    plan.limits.candidates,
    brought,
    weights,
  );
  return { character, ranked: rank(kept, weights), ruledOut: pool.ruledOut };
}

export function soundFor({ target, plan, gate, seed }: Case): SoundQuery {
  return {
    ...target,
    instrumental: target.instrumental ?? (target.prefersInstrumental && target.blends.size === 0 ? true : null),
    limit: plan.limits.candidates,
    seed,
    // A live track that only lacks a fact may yet get it from another source.
    accepts: (track) => {
      const refusal = gate.refusalOf(track);
      return refusal === null || (refusal.unknown && track.sources[0]?.name !== "catalog");
    },
  };
}

async function fillGaps(pool: Pool, run: TurnRun, context: SearchContext): Promise<void> {
  const finds = pool.lackingFacts().slice(0, GAPS_FILLED);
  if (finds.length === 0) return;
  // Side by side, so that a slow source costs only its own facts.
  const fillFrom = async (source: MusicSource): Promise<void> => {
    const detailed = await run.attempt(
      () =>
        source.details?.(
          finds.map(({ track }) => track),
          context,
          ["year"],
        ),
      context,
    );
    if (context.signal.aborted) return;
    for (const [index, track] of detailed?.entries() ?? []) {
      if (track !== finds[index]?.track) pool.add({ ...finds[index], track });
    }
  };
  await Promise.all(run.deps.sources.map(fillFrom));
}
