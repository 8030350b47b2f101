import type { Choice } from "@/lib/contracts/action";
import { mean } from "@/lib/music/numbers";
import type { Track } from "@/lib/music/track";
import type { Case } from "../evidence/case";

export function followUpsFor(tracks: Track[], { brief }: Case): Choice[] {
  const [first] = tracks;
  const [named] = brief.constraints.onlyArtists;
  if (!first) {
    return [
      ...(named ? [artistsLike(named)] : []),
      { label: "Undo", action: { type: "undo" } },
      { label: "Start over", action: { type: "start-over" } },
    ];
  }
  const more: Choice[] = [{ label: "More like these", action: { type: "more" } }, paceChoice(tracks)];
  if (!named) return [...more, fameChoice(tracks), artistChoice(`More by ${first.artist}`, first.artist, "want")];
  // A short answer has used the artist up, so every other button would find nothing.
  if (tracks.length < brief.count) return [artistsLike(first.artist)];
  const deeper: Choice = {
    label: "Deeper cuts",
    action: { type: "recipe", prompt: "deep-cuts", values: { artist: first.artist } },
  };
  return [...more, ...(brief.dials.deepCuts ? [] : [deeper]), artistsLike(first.artist)];
}

function paceChoice(tracks: Track[]): Choice {
  const isLively = (mean(tracks.map(({ energy }) => energy)) ?? 0.5) > 0.5;
  return {
    label: isLively ? "Calmer" : "Livelier",
    action: { type: "adjust", axis: "energy", direction: isLively ? "less" : "more" },
  };
}

function fameChoice(tracks: Track[]): Choice {
  const isObscure = (mean(tracks.map(({ popularity }) => popularity)) ?? 1) < 0.5;
  return {
    label: isObscure ? "Better known" : "More obscure",
    action: { type: "adjust", axis: "popularity", direction: isObscure ? "more" : "less" },
  };
}

function artistsLike(artist: string): Choice {
  return artistChoice(`Artists like ${artist}`, artist, "like");
}

function artistChoice(label: string, artist: string, role: "want" | "like"): Choice {
  return { label, action: { type: "wish", flow: "add", wishes: [{ type: "artist", value: artist, role }] } };
}
