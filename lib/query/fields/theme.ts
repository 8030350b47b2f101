import { allOf } from "@/lib/music/prose";
import { areOpposite } from "@/lib/music/vocabulary";
import { listed, termField } from "../field";

export const theme = termField("theme", {
  // A season as the setting only colours the music.
  strength: ({ op }) => (op === "near" ? "lean" : "should"),
  facts: ["themes"],
  isReusable: true,
  match:
    ({ name }, { op }) =>
    ({ themes }) =>
      listed(themes.includes(name), op),
  evidence: ({ themes }) => themes.length > 0 && `about ${allOf(themes)}`,
  labels: { is: "about %", near: "a touch of %", not: "nothing about %" },
  phrases: { is: "tracks about %", near: "tracks with % in mind" },
  praise: (_track, { op, value }, { vocabulary }) =>
    op !== "not" && `is a song about ${vocabulary.label("theme", value)}`,
  doubt: "My sources list only a theme or two for a song.",
  // A setting colours a subject that it suits: Christmas songs stay for a winter evening, and not for summer.
  yieldsTo(own, newer, vocabulary) {
    if (own.op !== "is" || newer.field !== "theme" || newer.op !== "near") return undefined;
    const [subject, setting] = [own, newer].map(({ value }) => vocabulary.find("theme", String(value)));
    return subject !== undefined && setting !== undefined && areOpposite(subject, setting);
  },
  inputs: { themes: { op: "is", description: "What the songs are about, such as heartbreak" } },
});
