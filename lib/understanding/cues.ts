import path from "node:path";
import { z } from "zod";
import { adjustmentSchema, likenessSchema } from "@/lib/contracts/understanding";
import { readDataFile } from "@/lib/formats/data-files";
import { TERM_KINDS } from "@/lib/music/vocabulary";

export type Cues = ReturnType<typeof readCues>;

const list = z.array(z.string());

/** The phrases that the rules look for. docs/understanding.md explains how they are written. */
export function readCues(dataFolder: string) {
  const read = <T>(name: string, schema: z.ZodType<T>): T =>
    readDataFile(path.join(dataFolder, "understanding", `${name}.yaml`), schema);
  const shorthands = read("shorthands", z.record(z.string(), z.string()));
  const cue = list.transform((phrases) => compile(phrases, shorthands));
  const cuesFor = <const Key extends string>(...keys: Key[]) => z.record(z.enum(keys), cue);
  const words = z.string().transform((text) => new Set(text.split(/\s+/)));
  const flag = z.stringbool().default(false);
  const number = z.coerce.number();
  const numbers = z.record(z.string(), number).transform((table) => new Map(Object.entries(table)));

  return {
    words: read("words", z.object({ grammar: words, chat: words, beforeName: words, commands: words, numbers })),
    names: read(
      "names",
      cuesFor(
        "naming",
        "common",
        "scene",
        "place",
        "likelyPlace",
        "command",
        "askedTitle",
        "artist",
        "work",
        "askedArtist",
        "askedWork",
        "describing",
        "anyArtist",
        "markedArtist",
        "knownArtist",
        "knownSong",
        "neverInSlot",
      ),
    ),
    terms: read(
      "terms",
      z.object({
        wordings: z.partialRecord(z.enum(TERM_KINDS), z.record(z.string(), list)),
        kindByContext: z.partialRecord(z.enum(TERM_KINDS), cue),
        patterns: z.array(z.object({ kind: z.enum(TERM_KINDS), name: z.string(), say: cue, fallback: flag })),
        subject: cue,
        occasion: cue,
        unread: cue,
        verb: cue,
        idioms: cue,
        doubtful: z.array(
          z.object({ phrases: list, only: cue.optional(), unless: cue.optional(), tingeUnless: cue.optional() }),
        ),
      }),
    ),
    eras: read(
      "eras",
      z.object({
        decades: numbers,
        relative: z.array(z.object({ say: cue, fromAgo: number.optional(), toAgo: number })),
        dated: cue,
        lastYears: cue,
        limits: cuesFor("before", "after", "since"),
        notADate: cue,
      }),
    ),
    roles: read(
      "roles",
      z.object({
        openers: cuesFor("neutral", "avoid", "less", "like", "fond", "blend", "more", "want", "stop"),
        context: cuesFor(
          "avoid",
          "like",
          "blend",
          "want",
          "colouring",
          "wantedAfterAll",
          "listGoesOn",
          "credit",
          "listed",
          "album",
        ),
        message: cuesFor("similar", "theirOwn", "opposite", "sceptic"),
      }),
    ),
    preferences: read(
      "preferences",
      z.object({
        flags: cuesFor("newToMe", "deepCuts", "surprise", "obscure", "familiar", "early", "late"),
        marks: cuesFor(
          "forever",
          "correction",
          "kindred",
          "unplaced",
          "playlist",
          "count",
          "soundtrack",
          "soundtrackWord",
          "screenWord",
        ),
        adjustments: z.array(
          adjustmentSchema.pick({ axis: true, direction: true }).extend({ say: cue, midTopic: flag, likens: flag }),
        ),
        closeness: z.partialRecord(likenessSchema.shape.closeness, cue),
        aspects: z.record(likenessSchema.shape.aspects.element, cue),
      }),
    ),
    references: read(
      "references",
      z.object({
        places: numbers,
        pointers: cuesFor(
          "answersAgo",
          "firstAnswer",
          "previousAnswer",
          "latestAnswer",
          "firstFew",
          "lastFew",
          "positions",
          "oldest",
          "newest",
          "calmest",
          "liveliest",
          "middle",
          "last",
          "others",
          "focus",
          "pronoun",
          "all",
        ),
        described: cuesFor("phrase", "byName"),
        shownTitle: cue,
        artist: cue,
        person: cue,
        discussed: cue,
        stances: cuesFor("dislike", "similar", "byArtist", "praise"),
      }),
    ),
    conversation: read(
      "conversation",
      z.object({
        intents: cuesFor("undo", "startOver", "explain", "identify", "allow", "help", "greeting", "thanks", "offTopic"),
        signs: cuesFor("request", "music", "question", "opinion", "displeased", "wholeRequest"),
        moves: cuesFor("new", "narrow", "alongside", "add"),
        facetBreak: cue,
      }),
    ),
  };
}

function compile(phrases: readonly string[], shorthands: Record<string, string>): RegExp {
  const expand = (phrase: string): string =>
    phrase.replace(/<([a-z]+)>(?<!\(\?<[a-z]+>)/gi, (_, name: string) => {
      const meaning = shorthands[name];
      if (!meaning)
        throw new Error(`The cue "${phrase}" uses <${name}>. Add it to data/understanding/shorthands.yaml.`);
      return `(?:${expand(meaning)})`;
    });
  const source = phrases
    .map(expand)
    .join("|")
    .replace(/(?<!\\)\((?!\?)/g, "(?:");
  return new RegExp(`(?<![^ ])(?:${source})(?![^ ])`, "g");
}
