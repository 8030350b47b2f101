import type { Brief } from "@/lib/contracts/brief";
import { type Profile, topicSchema } from "@/lib/contracts/memory";
import { makeUnderstanding } from "@/lib/contracts/understanding";
import { makeBrief } from "@/lib/memory/brief";
import { emptyMemory } from "@/lib/memory/memory";
import type { Track } from "@/lib/music/track";
import { type Inputs, inputs as inputsSchema } from "@/lib/toolbox/inputs";
import type { Find, Tool } from "@/lib/toolbox/tool";
import { mergeFinds } from "./advocates/pool";
import { soundFor } from "./advocates/search";
import type { Dependencies, TurnInput } from "./dependencies";
import { rank } from "./evidence/assess";
import { type Case, openCase } from "./evidence/case";
import { createGate } from "./evidence/gate";
import { lineUp } from "./evidence/line-up";
import { describeMissing, findAnchors } from "./planner/anchors";
import { wishesOfInputs } from "./planner/input-wishes";
import { planByRules } from "./planner/plan";
import { TurnRun } from "./turn-run";

type LoneSearch = Pick<TurnInput, "signal" | "report" | "seed"> & {
  tool: Tool;
  input: unknown;
  count: number;
  profile: Profile;
};

/** These say what there is, in its own order: a song's other versions, a whole album, the very song named. */
const LOOK_UPS = ["exact-song", "identify", "album-tracks", "follow-leads"];
/** What a tool's prompts would set in a turn. */
const DIALS: Record<string, Partial<Brief["dials"]>> = {
  "deep-cuts": { deepCuts: true },
  "hidden-gems": { obscurity: 0.8 },
  surprise: { surprise: true },
};
const BREADTH = 0.5;

/** Runs one tool on every source, outside any turn and with no model. The listener's blocks hold. */
export async function searchAlone(
  deps: Dependencies,
  search: LoneSearch,
): Promise<{ tracks: Track[]; notes: string[] }> {
  const run = new TurnRun(deps, { ...search, emit: () => undefined });
  const inputs = inputsSchema.partial().parse(search.tool.input.parse(search.input));
  const brief = await briefFor(inputs, search, run);
  const tracks = brief ? await bestFinds(search, brief, run) : [];
  return { tracks, notes: [...run.notes] };
}

/** Null when nothing that was asked for is known, since any track would then seem to fit. */
async function briefFor(inputs: Inputs, { tool, count, profile }: LoneSearch, run: TurnRun): Promise<Brief | null> {
  const { vocabulary } = run.deps;
  const { known, unknown } = wishesOfInputs(inputs, vocabulary);
  const { anchors, missing, thorough } = await findAnchors(known, run);
  const lacking = [...unknown, ...missing];
  if (lacking.length > 0) run.notes.add(describeMissing({ missing: lacking, thorough }, vocabulary));
  const wishes = known.filter((wish) => !missing.includes(wish));
  if (lacking.length > 0 && wishes.length === 0) return null;
  const topic = topicSchema.parse({ wishes, dials: { ...DIALS[tool.id], soundtrack: inputs.soundtrack } });
  return makeBrief({ topic, anchors, count, memory: emptyMemory(), profile, heard: [] });
}

async function bestFinds(search: LoneSearch, brief: Brief, run: TurnRun): Promise<Track[]> {
  const { vocabulary } = run.deps;
  const plan = { ...planByRules(brief, makeUnderstanding({ intent: "recommend" }), vocabulary), steps: [] };
  const isLookUp = LOOK_UPS.includes(search.tool.id);
  const opened = await openCase(run, "", brief, plan);
  const brought = isLookUp ? { ...opened, gate: createGate(brief, vocabulary, { isLookUp }) } : opened;
  const finds = (await gather(search, brought, run)).filter(({ track }) => !brought.gate.refusalOf(track));
  if (isLookUp) return finds.slice(0, search.count).map(({ track }) => track);

  const fitting = finds.map(brought.assess).filter(({ misses }) => misses.length === 0);
  return lineUp(rank(fitting, plan.weights), search.count, brought, plan.weights).map(({ track }) => track);
}

async function gather({ tool, input }: LoneSearch, brought: Case, run: TurnRun): Promise<Find[]> {
  const { sources, catalog, vocabulary } = run.deps;
  const byId = new Map<string, Find>();
  const found = (finds: Find[]): void => {
    for (const find of finds) {
      const enriched = { ...find, track: catalog.enrich(find.track) };
      const twin = byId.get(enriched.track.id);
      byId.set(enriched.track.id, twin ? mergeFinds(twin, enriched) : enriched);
    }
  };
  const tooling = { vocabulary, found, anchors: brought.brief.anchors, sound: soundFor(brought), breadth: BREADTH };
  const inTime = await run.searchWithin(brought.plan.limits.searchMs, (search) =>
    Promise.all(sources.map((source) => run.attempt(() => tool.run(input, { ...tooling, source, search }), search))),
  );
  if (!inTime) run.notes.add("A source did not answer in time, so its tracks may be missing.");
  return [...byId.values()];
}
