import { EventEmitter, once } from "node:events";
import type { Turn } from "@/lib/contracts/turn";
import { applyTurnEvent, type TurnEvent } from "@/lib/contracts/turn-events";

/** Begins with the whole turn, and ends with the whole turn once that has finished. */
export type TurnEvents = AsyncIterable<TurnEvent>;

/** A turn that this process runs. Any number of clients can follow it, each from the start. */
export class LiveTurn {
  private readonly events: TurnEvent[] = [];
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;

  constructor(private current: Turn) {
    this.emit({ type: "data-turn", data: current });
  }

  /** As far as it has come. */
  get turn(): Turn {
    return this.current;
  }

  /** An agent that outlives the turn goes unheard. */
  emit(event: TurnEvent): void {
    if (this.current.status !== "running") return;
    this.current = applyTurnEvent(this.current, event);
    this.events.push(event);
    this.changes.emit("event");
  }

  stop(): void {
    this.controller.abort();
  }

  async *follow(): TurnEvents {
    for (let next = 0; next < this.events.length || this.current.status === "running"; ) {
      const event = this.events[next];
      if (event) {
        next += 1;
        yield event;
      } else {
        await once(this.changes, "event");
      }
    }
  }
}

export async function finishedTurn(events: TurnEvents): Promise<Turn> {
  for await (const event of events)
    if (event.type === "data-turn" && event.data.status !== "running") return event.data;
  throw new Error("A turn's events ended before the turn did.");
}
