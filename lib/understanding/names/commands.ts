import type { Message } from "./message";
import type { Tagged } from "./tagger";

/** A verb that opens the message is no part of the name after it: "unblock Hurt", "ban Jolene". */
export function withoutCommand(name: Tagged, { words, line, candidates, cues }: Message): Tagged {
  const { from, to } = name;
  if (name.artist || name.work || name.misspelt || words[from]?.quoted) return name;
  const verb = { from, to: from + 1 };
  const word = words[from]?.key ?? "";
  if (!cues.words.commands.has(word) || !line.fits(verb, cues.names.command)) return name;
  const rest = candidates.find((candidate) => candidate.from === verb.to && candidate.to === to);
  if (!rest) return name;
  // "Block Rockin' Beats" is a title, so an everyday verb goes only before a known name.
  const isKnown = Boolean(rest.artist ?? rest.work) && words[rest.from]?.termEnd !== to;
  if (!isKnown && !word.startsWith("un")) return name;
  const label = rest.work && !rest.artist ? "work" : rest.artist && !rest.work ? "artist" : name.label;
  return { ...rest, label, probability: name.probability };
}
