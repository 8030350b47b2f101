import type { Database } from "@/lib/store/database";
import { keepAlive } from "@/lib/store/running-turns";
import type { Log } from "../log";
import type { LiveTurn } from "./live-turn";

const HEARTBEAT_MS = 1000;

/** Tells other instances, in one write, which turns still run here, and stops those that they have called off. */
export class Heartbeat {
  private readonly turns = new Set<LiveTurn>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  add(live: LiveTurn): void {
    if (this.turns.size === 0) this.timer = setInterval(() => this.beat(), HEARTBEAT_MS);
    this.turns.add(live);
  }

  remove(live: LiveTurn): void {
    this.turns.delete(live);
    if (this.turns.size === 0) clearInterval(this.timer);
  }

  private async beat(): Promise<void> {
    const turns = [...this.turns];
    const turnIds = turns.map((live) => live.turn.id);
    try {
      const wanted = await keepAlive(this.database, turnIds);
      for (const live of turns) if (!wanted.includes(live.turn.id)) live.stop();
    } catch (error) {
      this.log.warn({ err: error, turnIds }, "heartbeat not stored");
    }
  }
}
