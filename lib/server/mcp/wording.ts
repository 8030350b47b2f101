import type { ListedTrack, Recommendation, SearchResult } from "@/lib/contracts/mcp";
import { oneLine } from "@/lib/music/prose";

const GENRES_NAMED = 3;

export function describeSearch({ tracks, notes }: SearchResult): string {
  const lines = tracks.map((track, index) => line(track, index, track.genres.slice(-GENRES_NAMED).join(", ")));
  return [...(lines.length > 0 ? lines : ["No track fits."]), ...notes.map(note)].join("\n");
}

export function describeRecommendation({ sessionId, reply, tracks, notes }: Recommendation): string {
  const lines = tracks.map((track, index) => line(track, index, track.reason));
  return [reply, ...lines, ...notes.map(note), `To follow up, send sessionId ${sessionId}`].join("\n");
}

function line({ title, artist, year }: ListedTrack, index: number, remark: string): string {
  return oneLine(`${index + 1}. ${title} — ${artist}${year ? ` (${year})` : ""}${remark && `: ${remark}`}`);
}

function note(text: string): string {
  return `Note: ${text}`;
}
