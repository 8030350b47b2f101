import type { SearchContext } from "../source";

/** What a request shares with everyone who is waiting for it. */
export type Flight = {
  /** Aborts when the last of them has left. */
  deserted: AbortSignal;
  /** The latest of their deadlines. */
  deadline(): number;
};

type Entry<T> = { result: Promise<T>; callers: SearchContext[]; desertion: AbortController };

/** Joins identical requests, so that one goes out and no caller's leaving spoils it for the others. */
export class Flights<T> {
  private readonly entries = new Map<string, Entry<T>>();

  async join(key: string, caller: SearchContext, start: (flight: Flight) => Promise<T>): Promise<T> {
    caller.signal.throwIfAborted();
    const entry = this.entries.get(key) ?? this.launch(key, start);
    const wasDeserted = entry.desertion.signal.aborted;
    entry.callers.push(caller);
    try {
      return await untilAborted(entry.result, caller.signal);
    } catch (error) {
      // Called off before this caller came, so it has yet to be tried for them.
      if (wasDeserted && error === entry.desertion.signal.reason) return this.join(key, caller, start);
      throw error;
    } finally {
      entry.callers.splice(entry.callers.indexOf(caller), 1);
      if (entry.callers.length === 0) entry.desertion.abort();
    }
  }

  private launch(key: string, start: (flight: Flight) => Promise<T>): Entry<T> {
    const callers: SearchContext[] = [];
    const desertion = new AbortController();
    const deadline = (): number => Math.max(...callers.map((caller) => caller.deadline));
    const result = start({ deserted: desertion.signal, deadline }).finally(() => this.entries.delete(key));
    const entry = { result, callers, desertion };
    this.entries.set(key, entry);
    return entry;
  }
}

function untilAborted<T>(result: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const leave = (): void => reject(signal.reason);
    signal.addEventListener("abort", leave);
    result.then(resolve, reject).finally(() => signal.removeEventListener("abort", leave));
  });
}
