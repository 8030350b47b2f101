import type { Advocate } from "@/lib/contracts/plan";
import type { Argument, Turn } from "@/lib/contracts/turn";
import { capitalise, countOf, numberWord } from "@/lib/music/prose";

/** All that was said about one track. */
export type Exchange = { trackId: string; nomination: Argument; replies: Argument[] };

/** In order of nomination. A track that both advocates put up is one exchange, under whoever spoke first. */
export function exchangesOf(debate: readonly Argument[]): Exchange[] {
  const byTrack = new Map<string, Exchange>();
  for (const argument of debate) {
    const { trackId } = argument;
    if (trackId === null) continue;
    const exchange = byTrack.get(trackId);
    if (exchange) exchange.replies.push(argument);
    else if (argument.kind === "nominate") byTrack.set(trackId, { trackId, nomination: argument, replies: [] });
  }
  return [...byTrack.values()];
}

/** What belongs to no exchange and is not the plan, such as the judge's summing-up. */
export function closingWords(debate: readonly Argument[]): Argument[] {
  const placed = new Set(exchangesOf(debate).flatMap(({ nomination, replies }) => [nomination, ...replies]));
  return debate.filter((argument) => argument.kind !== "plan" && !placed.has(argument));
}

/** Why an advocate has no exchange under its name, or null while it may still be searching. */
export function silenceOf({ status, debate }: Turn, advocate: Advocate): string | null {
  if (debate.some(({ agent, kind }) => agent === advocate && kind === "nominate")) {
    return "Agrees with its rival, and is heard under those tracks.";
  }
  return status === "running" ? null : "Put nothing up.";
}

/** The debate in one line: what is happening now, or what came of it. */
export function summaryOf({ status, debate }: Turn): string {
  const nominated = exchangesOf(debate).length;
  const objections = debate.filter(({ kind }) => kind === "object").length;
  if (status === "running") {
    if (objections > 0 || debate.some(({ kind }) => kind === "rule")) return "The judge is weighing it up";
    return nominated > 0 ? "The advocates are arguing" : "The advocates are searching";
  }
  if (nominated === 0) return "Nothing was nominated";
  const upheld = debate.filter((argument) => argument.upheld).length;
  const rulings = objections > 0 ? `, ${upheld === 0 ? "none" : numberWord(upheld)} upheld` : "";
  return capitalise(`${numberWord(nominated)} nominated, ${countOf(objections, "objection")}${rulings}`);
}

export function keyOf({ agent, kind, trackId, text }: Argument): string {
  return [agent, kind, trackId, text].join(" ");
}
