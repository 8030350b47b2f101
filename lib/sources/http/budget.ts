import { LRUCache } from "lru-cache";
import type { SearchContext } from "../source";

/** What a request is for decides its place in the queue and how much of the budget it has to leave. */
export const PURPOSES = {
  /** Finding what the listener named. */
  name: { priority: 3, leaves: (): number => 0, optional: false },
  search: { priority: 2, leaves: (reserve: number): number => reserve, optional: false },
  /** Filling a gap that keeps a track out. */
  detail: { priority: 1, leaves: (): number => 0, optional: true },
  /** The first of two requests that fill gaps, and of no use without the second. */
  preparation: { priority: 1, leaves: (): number => 1, optional: true },
  media: { priority: -1, leaves: (): number => 0, optional: false },
};
export type Purpose = keyof typeof PURPOSES;

/** What a service lets one turn ask of it. */
export type Allowance = {
  /** Services on one account share a rate limit and a turn's budget. */
  account: string;
  /** The requests that one turn may make, and how many of them are kept back for filling gaps. */
  budget: { calls: number; reserve: number };
};

const OPENINGS_KEPT = { max: 200, ttl: 10 * 60_000 };

/** Gives each turn its budget. */
export class Budgets {
  /** `spent` is the one object that all the stages of a turn share. */
  private readonly byTurn = new WeakMap<SearchContext["spent"], Budget>();
  /**
   * A budget goes to whichever requests come first, and a warm cache changes their order. So a repeated opening
   * goes without the same things as before: otherwise it would spend on others, and wait for the network again.
   */
  private readonly forgoneByOpening = new LRUCache<string, Set<string>>({
    ...OPENINGS_KEPT,
    memoMethod: () => new Set(),
  });

  of({ spent, opening }: SearchContext): Budget {
    const budget =
      this.byTurn.get(spent) ?? new Budget(spent, opening ? this.forgoneByOpening.memo(opening) : new Set());
    this.byTurn.set(spent, budget);
    return budget;
  }
}

/** What one turn may still ask of the services. */
class Budget {
  private readonly paid = new Set<string>();
  private readonly rations = new Map<string, Set<string>>();

  constructor(
    private readonly spent: SearchContext["spent"],
    /** The requests and subjects that there was no room for, or that brought nothing. */
    readonly forgone: Set<string>,
  ) {}

  /** Follows up only the first `most` different subjects under a heading, so that each gets enough requests. */
  withinRation(heading: string, subject: string, most: number): boolean {
    const granted = this.rations.get(heading) ?? new Set<string>();
    this.rations.set(heading, granted);
    const claim = `${heading} ${subject}`;
    if (granted.size < most && !this.forgone.has(claim)) granted.add(subject);
    if (!granted.has(subject)) this.forgone.add(claim);
    return granted.has(subject);
  }

  /** Takes one request. False when there is none left for that purpose. */
  spend({ account, budget }: Allowance, purpose: Purpose): boolean {
    const used = this.spent.get(account) ?? 0;
    if (used >= budget.calls - PURPOSES[purpose].leaves(budget.reserve)) return false;
    this.spent.set(account, used + 1);
    return true;
  }

  /** Pays for a request once, however many steps make it. */
  spendOnce(allowance: Allowance, purpose: Purpose, key: string): boolean {
    if (!this.paid.has(key) && this.spend(allowance, purpose)) this.paid.add(key);
    return this.paid.has(key);
  }
}
