import type { Choice } from "@/lib/contracts/action";
import { mean } from "@/lib/music/numbers";
import type { Track } from "@/lib/music/track";
import type { Case } from "../evidence/case";

export function followUpsFor(tracks: Track[], { brief }: Case): Choice[] {
  const [first] = tracks;
  if (!first)
    return [
      { label: "Undo", action: { type: "undo" } },
      { label: "Start over", action: { type: "start-over" } },
    ];
  const isLively = (mean(tracks.map(({ energy }) => energy)) ?? 0.5) > 0.5;
  const isObscure = (mean(tracks.map(({ popularity }) => popularity)) ?? 1) < 0.5;
  const byName = brief.constraints.onlyArtists.length > 0;
  const artist = (role: "want" | "like"): Choice["action"] => ({
    type: "wish",
    flow: "add",
    wishes: [{ type: "artist", value: first.artist, role }],
  });
  return [
    { label: "More like these", action: { type: "more" } },
    {
      label: isLively ? "Calmer" : "Livelier",
      action: { type: "adjust", axis: "energy", direction: isLively ? "less" : "more" },
    },
    byName
      ? { label: "Deeper cuts", action: { type: "recipe", prompt: "deep-cuts", values: { artist: first.artist } } }
      : {
          label: isObscure ? "Better known" : "More obscure",
          action: { type: "adjust", axis: "popularity", direction: isObscure ? "more" : "less" },
        },
    byName
      ? { label: `Artists like ${first.artist}`, action: artist("like") }
      : { label: `More by ${first.artist}`, action: artist("want") },
  ];
}
