import type { Dependencies } from "@/lib/agents/dependencies";
import type { Criterion } from "@/lib/contracts/query";
import { createEmbedder } from "@/lib/llm/create-embedder";
import { fieldOf } from "@/lib/query/fields";
import { fill } from "@/lib/toolbox/prompts";
import { createToolbox, type Toolbox } from "@/lib/toolbox/toolbox";
import { DATA_FOLDER, vocabulary } from "@/testing/data";
import { EMBEDDINGS_FOLDER } from "@/testing/embeddings";
import { percentile } from "../../speed/rows";
import { isHeldOut } from "../understanding/public-sets";
import type { Row } from "../understanding/scores";
import { BLANKS, PARAPHRASES, WISHES } from "./cases";
import { planned } from "./planned";

const isWish = (criterion: Criterion): boolean => criterion.op !== "not" && !fieldOf(criterion).isDial;

type Outcome = { text: string; isRight: boolean };

/** The planner from a typed message to its steps, so the reader's mistakes count too. */
export async function scoreToolbox({ deps }: { deps: Dependencies }): Promise<Row[]> {
  const embedder = await createEmbedder({ provider: "local", folder: EMBEDDINGS_FOLDER });
  const byMeaning = createToolbox({ vocabulary, dataFolder: DATA_FOLDER, embedder });
  await byMeaning.embeddings.settled();
  const lexical = await score("lexical", deps, createToolbox({ vocabulary, dataFolder: DATA_FOLDER }));
  const beside = lexical.map((row) => ({ ...row, target: "" }));
  if (byMeaning.embeddings.name) return [...(await score("embeddings", deps, byMeaning)), ...beside];
  console.warn(`Only lexical ranking is scored. ${byMeaning.embeddings.problem}`);
  return beside;
}

async function score(way: string, others: Dependencies, toolbox: Toolbox): Promise<Row[]> {
  const clock = { ms: 0 };
  const deps = { ...others, toolbox: timed(toolbox, clock) };
  const tools: Outcome[] = [];
  const pairs: Outcome[] = [];
  const fillable: Outcome[] = [];
  const anyMood: Outcome[] = [];
  const firstMood: Outcome[] = [];
  const guesses: Outcome[] = [];
  const blanks: Outcome[] = [];
  const times: number[] = [];
  for (const { text, prompt } of PARAPHRASES) {
    clock.ms = 0;
    const prepared = await planned(text, deps);
    const first = prepared?.plan.steps[0];
    const wanted = toolbox.prompts.get(prompt);
    times.push(clock.ms);
    tools.push({ text, isRight: first?.tool === wanted?.tool });
    pairs.push({ text, isRight: first?.prompt === prompt });
    if (prepared && wanted && fill(wanted, prepared.brief, vocabulary))
      fillable.push({ text, isRight: first?.prompt === prompt });
  }
  for (const { text, moods } of WISHES) {
    const fits =
      (await planned(text, deps))?.query.criteria.filter(isWish).map(({ value }) => moods.includes(String(value))) ??
      [];
    anyMood.push({ text, isRight: fits.includes(true) });
    firstMood.push({ text, isRight: fits[0] === true });
    guesses.push({ text, isRight: fits.length > 0 });
  }
  for (const { text } of BLANKS)
    blanks.push({ text, isRight: !(await planned(text, deps))?.query.criteria.some(isWish) });

  const p95 = percentile(times, 95);
  return [
    ...rowsOf(`${way}: right tool first`, tools, "≥ 0.92"),
    ...rowsOf(`${way}: right pair first`, pairs, "≥ 0.85"),
    ...rowsOf(`${way}: the same, where the brief can fill it`, fillable, ""),
    ...rowsOf(`${way}: unnamed wish gets a fitting mood`, anyMood, "≥ 0.80"),
    ...rowsOf(`${way}: its first mood fits`, firstMood, ""),
    ...rowsOf(`${way}: it is searched for, not asked about`, guesses, ""),
    ...rowsOf(`${way}: nothing is read into a blank request`, blanks, ""),
    { measure: `${way}: selection, p95 ms`, value: p95, target: "≤ 30", n: times.length },
  ];
}

/** Adds up the time of both calls that choose the steps, since the first pays for the vector. */
function timed(toolbox: Toolbox, clock: { ms: number }): Toolbox {
  async function time<T>(work: () => Promise<T>): Promise<T> {
    const startedAt = performance.now();
    const result = await work();
    clock.ms += performance.now() - startedAt;
    return result;
  }
  return {
    ...toolbox,
    select: (request) => time(() => toolbox.select(request)),
    recognise: (text, entities) => time(() => toolbox.recognise(text, entities)),
  };
}

function rowsOf(measure: string, outcomes: Outcome[], target: string): Row[] {
  const parts = { all: outcomes, "held out": outcomes.filter(({ text }) => isHeldOut(text)) };
  return Object.entries(parts).map(([part, some]) => ({
    measure: `${measure} (${part})`,
    value: some.filter(({ isRight }) => isRight).length / some.length,
    target,
    n: some.length,
  }));
}
