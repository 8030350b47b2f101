import type { Turn } from "@/lib/contracts/turn";
import { refusalFor } from "../refusal";

export function stopped(turn: Turn): Turn {
  return { ...turn, status: "stopped", reply: "Stopped before the judge had decided." };
}

export function failed(turn: Turn, error: unknown): Turn {
  return { ...turn, status: "failed", reply: refusalFor(error).message };
}

export function interrupted(turn: Turn): Turn {
  return { ...turn, status: "failed", reply: "The server went down before this was answered. Send it again." };
}
