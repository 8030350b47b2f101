import type { SearchContext } from "../source";
import type { ServiceSpec } from "./spec";

/** What a request is for decides its place in the queue and how much of the budget it has to leave. */
export const PURPOSES = {
  /** Finding what the listener named. */
  name: { priority: 3, leaves: (): number => 0, optional: false },
  search: { priority: 2, leaves: (reserve: number): number => reserve, optional: false },
  /** Filling a gap that keeps a track out. */
  detail: { priority: 1, leaves: (): number => 0, optional: true },
  /** The first of two requests that fill gaps, and of no use without the second. */
  preparation: { priority: 1, leaves: (): number => 1, optional: true },
  /** Good to have, such as a popularity. */
  extra: { priority: 0, leaves: (reserve: number): number => reserve + 2, optional: true },
  media: { priority: -1, leaves: (): number => 0, optional: false },
};
export type Purpose = keyof typeof PURPOSES;

/** What each turn has been granted so far, by heading. `spent` is the one object that all its stages share. */
const granted = new WeakMap<SearchContext["spent"], Map<string, Set<string>>>();

function grantsOf({ spent }: SearchContext, heading: string): Set<string> {
  const headings = granted.get(spent) ?? new Map<string, Set<string>>();
  const grants = headings.get(heading) ?? new Set<string>();
  granted.set(spent, headings.set(heading, grants));
  return grants;
}

/** Lets a turn follow up only the first `most` different subjects under a heading, so that each gets enough requests. */
export function withinRation(context: SearchContext, heading: string, subject: string, most: number): boolean {
  const grants = grantsOf(context, heading);
  if (grants.size < most) grants.add(subject);
  return grants.has(subject);
}

/** Takes one request from the turn's budget. False when there is none left for that purpose. */
export function spend({ spent }: SearchContext, { account, budget }: ServiceSpec, purpose: Purpose): boolean {
  const used = spent.get(account) ?? 0;
  if (used >= budget.calls - PURPOSES[purpose].leaves(budget.reserve)) return false;
  spent.set(account, used + 1);
  return true;
}

/**
 * Pays for a request once a turn, however many steps make it.
 * A cached one counts too: otherwise a repeated turn would go further afield, and be as slow as the first.
 */
export function spendOnce(context: SearchContext, spec: ServiceSpec, purpose: Purpose, key: string): boolean {
  const paid = grantsOf(context, spec.account);
  if (!paid.has(key) && spend(context, spec, purpose)) paid.add(key);
  return paid.has(key);
}
