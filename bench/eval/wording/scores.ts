import type { Dependencies } from "@/lib/agents/dependencies";
import { Conversation, depsFor } from "@/testing/conversation";
import type { World } from "../picks/world";
import { type Dialog, readDialogs } from "../understanding/public-sets";
import type { Row } from "../understanding/scores";
import { type Case, readAllPlain, readCases } from "./cases";
import { type Judgement, judge } from "./judge";
import { beyond, describe, inForce, type Outcome, play } from "./outcome";

type Print = ((line: string) => void) | null;

/** The dialogs' labels for turns that ask for nothing new. */
const IDLE_INTENTS = ["accept_response", "continue", "greeting", "others"];

/** Only a tuning run prints failures, and it never reads the frozen set or the held-out dialogs. */
export async function* scoreWording({ world, tuning }: { world: World | null; tuning: boolean }): AsyncIterable<Row> {
  const deps = depsFor((await import("@/testing/starter-catalog")).starterCatalog);
  const print = tuning ? console.log : null;

  const cases = readCases(tuning ? "development" : "frozen");
  const unseen = await judgeAll(cases, deps, print);
  const bans = cases.flatMap(({ out }) => out).length;
  const served = unseen.reduce((sum, own) => sum + own.served, 0);
  const pointed = unseen.flatMap(({ pointsRight }) => pointsRight ?? []);
  const set = tuning ? "Development" : "Unseen";
  yield share(`${set} wording answered rightly (model-labelled)`, are("right", unseen), "≥ 0.88");
  yield share("  answered wrongly", are("wrong", unseen), "≤ 0.06");
  yield share("  met with a question", are("question", unseen), "");
  yield { measure: "  bans where the thing ruled out is served", value: served / bans, target: "< 0.01", n: bans };
  yield share("  references that point at the right tracks", pointed, "≥ 0.96");

  const plain = await judgeAll(readAllPlain(), deps, print);
  yield share("Plain sentences answered rightly (model-labelled)", are("right", plain), "≥ 0.97");
  yield share("  met with a needless question", are("question", plain), "≤ 0.02");

  if (world) yield await scoreIdleTurns(world, print);
}

async function judgeAll(cases: Case[], deps: Dependencies, print: Print): Promise<Judgement[]> {
  const judgements: Judgement[] = [];
  for (const own of cases) {
    const outcome = await play(own, deps);
    const judgement = judge(own, outcome, deps.catalog.gazetteer);
    if (judgement.verdict !== "right" || judgement.pointsRight === false) print?.(report(own, outcome, judgement));
    judgements.push(judgement);
  }
  return judgements;
}

function report({ before, say }: Case, { turn }: Outcome, { verdict, failed, pointsRight }: Judgement): string {
  const answer = turn.tracks.map(({ artist, title }) => `${artist}: ${title}`).join("; ") || turn.reply;
  return [
    `    ${verdict}: ${[...before, say].join(" > ")}`,
    `failed: ${[...failed, ...(pointsRight === false ? ["references"] : [])].join("; ")}`,
    `chips: ${turn.chips.map(({ label }) => label).join("; ")}`,
    `${turn.understanding.intent}: ${answer}`,
  ].join("\n        ");
}

async function scoreIdleTurns(world: World, print: Print): Promise<Row> {
  const faults: boolean[] = [];
  for (const { id, turns } of readDialogs(world.testData)) {
    if (!world.isScored(id)) continue;
    const conversation = new Conversation(world.deps);
    for (const [index, turn] of turns.slice(0, turns.findLastIndex(isIdle) + 1).entries()) {
      const earlier = inForce(conversation);
      await conversation.say(turn.text);
      if (!isIdle(turn, index)) continue;
      const now = inForce(conversation);
      const changes = [
        ...beyond(now, earlier).map((own) => `+ ${describe(own)}`),
        ...beyond(earlier, now).map((own) => `- ${describe(own)}`),
      ];
      if (changes.length > 0) print?.(`    changed: ${turn.text}\n        ${changes.join("; ")}`);
      faults.push(changes.length > 0);
    }
  }
  return share("Real turns that name nothing, yet gain a wish or lose the topic", faults, "≤ 0.01");
}

function isIdle({ attributes, intents }: Dialog["turns"][number], index: number): boolean {
  return (
    index > 0 && attributes.length === 0 && intents.length > 0 && intents.every((own) => IDLE_INTENTS.includes(own))
  );
}

function are(verdict: Judgement["verdict"], judgements: Judgement[]): boolean[] {
  return judgements.map((own) => own.verdict === verdict);
}

function share(measure: string, outcomes: boolean[], target: string): Row {
  return { measure, value: outcomes.filter(Boolean).length / outcomes.length, target, n: outcomes.length };
}
