import type { PickedTrack } from "@/lib/contracts/memory";
import type { Turn } from "@/lib/contracts/turn";
import { allOf } from "@/lib/music/prose";
import { SOURCE_LABELS } from "@/lib/music/track";
import { harmless } from "./harmless";

export function formatTurn(turn: Turn): string {
  const blocks = [[turn.reply], ...turn.tracks.map(trackLines), turn.notes.map((note) => `Note: ${note}`), ranOn(turn)];
  return blocks
    .map((lines) => lines.map(harmless).join("\n"))
    .filter(Boolean)
    .join("\n\n");
}

function trackLines({ title, artist, year, reason }: PickedTrack, index: number): string[] {
  const number = `${index + 1}. `;
  return [`${number}${title} — ${artist}${year ? ` (${year})` : ""}`, `${" ".repeat(number.length)}${reason}`];
}

function ranOn({ ranOn: { model, sources } }: Turn): string[] {
  if (sources.length === 0) return [];
  return [`Decided by ${model ?? "rules"}, from ${allOf(sources.map((source) => SOURCE_LABELS[source]))}.`];
}
