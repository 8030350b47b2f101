import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { z } from "zod";
import { isTermKind, TERM_KINDS, type Vocabulary } from "@/lib/music/vocabulary";
import { ACTS, KINDS, NAME_KINDS, OTHER, ROLES, VALUES } from "@/lib/understanding/encoder/labels";

export const MESSAGES_FOLDER = path.join(import.meta.dirname, "messages");
export const FILLER = /\$(artist|track|genre|mood|instrument|nationality|decade|year|n|bpm)(?![a-z]{2})/g;

const PHRASE = /\{(?:(?<words>[^{}|]+)\|)?(?<kind>[\w-]+)(?::(?<role>[\w-]+))?(?:=(?<value>[^{}|]+))?\}/g;
const SLOTS: readonly string[] = [...NAME_KINDS, ...TERM_KINDS, "count"];

const actSchema = z.enum([...ACTS, "open"], { error: ({ input }) => `“${input}” is no act` });
const markSchema = z.object({
  words: z.string().optional(),
  kind: z.enum(KINDS, { error: ({ input }) => `“${input}” is no kind` }),
  role: z.enum(ROLES, { error: ({ input }) => `“${input}” is no role` }).default("want"),
  value: z.string().optional(),
});

/** A phrase in braces. One with no words is a slot. */
export type Mark = z.infer<typeof markSchema>;
export type Line = { act: z.infer<typeof actSchema>; parts: (string | Mark)[] };

export function messageFiles(): string[] {
  return readdirSync(MESSAGES_FOLDER).map((name) => path.join(MESSAGES_FOLDER, name));
}

/** The lines that can be read, and a message for each of the others. */
export function readMessages(files: string[], vocabulary: Vocabulary): { lines: Line[]; faults: string[] } {
  const lines: Line[] = [];
  const faults: string[] = [];
  for (const file of files) {
    for (const [index, row] of readFileSync(file, "utf8").split("\n").entries()) {
      const text = row.trim();
      if (text === "" || text.startsWith("#")) continue;
      const line = parseLine(text, vocabulary);
      if (typeof line === "string") faults.push(`${path.basename(file)}:${index + 1}: ${line}: ${text}`);
      else lines.push(line);
    }
  }
  return { lines, faults };
}

/** The line, or what is wrong with it. */
export function parseLine(text: string, vocabulary: Vocabulary): Line | string {
  const [, label = text, message = ""] = /^([^:]*): *(.*)$/.exec(text) ?? [];
  const act = actSchema.safeParse(label.toLowerCase());
  if (!act.success) return z.prettifyError(act.error);
  if (message === "") return "There is no message";
  if (/[{}]/.test(message.replace(PHRASE, ""))) return "A phrase is malformed";

  const parts: Line["parts"] = [];
  let end = 0;
  for (const { 0: whole, index, groups } of message.matchAll(PHRASE)) {
    const mark = markSchema.safeParse(groups);
    if (!mark.success) return mark.error.issues[0]?.message ?? whole;
    const fault = faultOf(mark.data, vocabulary);
    if (fault) return fault;
    parts.push(message.slice(end, index), { ...mark.data, value: termName(mark.data, vocabulary) ?? mark.data.value });
    end = index + whole.length;
  }
  return { act: act.data, parts: [...parts, message.slice(end)] };
}

function termName({ kind, value, words }: Mark, vocabulary: Vocabulary): string | undefined {
  if (!isTermKind(kind) || closedValues(kind).includes(value ?? "")) return undefined;
  return vocabulary.find(kind, value ?? words ?? "")?.name;
}

function closedValues(kind: string): readonly string[] {
  return Object.entries(VALUES).find(([other]) => other === kind)?.[1] ?? [];
}

function faultOf(mark: Mark, vocabulary: Vocabulary): string | null {
  const { kind, role, words, value } = mark;
  if (words === undefined) return SLOTS.includes(kind) && !value ? null : `This “${kind}” needs its words`;
  const isTerm = isTermKind(kind);
  const values = closedValues(kind);
  if (!isTerm && values.length === 0) return value ? `A “${kind}” has no value` : null;
  if (values.includes(value ?? "") || termName(mark, vocabulary) || (isTerm && value === OTHER)) return null;
  if (value) return `“${value}” is no value of “${kind}”`;
  return role === "mention" || (isTerm && words.includes("$")) ? null : `“${words}” needs a value`;
}
