import { phraseKey } from "@/lib/music/names";
import type { Term, TermKind, Vocabulary } from "@/lib/music/vocabulary";
import type { Gazetteer } from "@/lib/sources/gazetteer";
import type { Cues } from "../cues";
import type { Line, Stretch } from "../line";
import type { Mention } from "../mention";
import { isWord, POSSESSIVE, spanOf, tokenize } from "../tokens";
import { gerundsOf, Spelling } from "./spelling";

type Entry = { term: Term; tinge: boolean; phrase: string };
export type TermMatch = Stretch & { mention: Mention };

const LONGEST_PHRASE = 7;
const JOINERS = new Set(["-", "&", "'", "/", POSSESSIVE]);
/** "Songs about running" are not songs to run to. */
const CAN_BE_SUBJECT: ReadonlySet<TermKind> = new Set(["theme", "mood", "place"]);
const CONFIDENCE = { plain: 0.95, doubtful: 0.8 };

/** Finds the vocabulary's terms in a line, longest phrase first. */
export class Lexicon {
  private readonly entries = new Map<string, Entry[]>();
  private readonly spelling: Spelling;
  private readonly doubts = new Map<string, Cues["terms"]["doubtful"][number]>();

  constructor(
    vocabulary: Vocabulary,
    private readonly cues: Cues,
    gazetteer: Gazetteer,
  ) {
    for (const term of vocabulary.terms) {
      const wordings = cues.terms.wordings[term.kind]?.[term.name] ?? [];
      for (const phrase of [term.name, ...term.aliases, ...wordings]) this.add(phrase, term, false);
      for (const phrase of term.more) this.add(phrase, term, true);
    }
    this.spelling = new Spelling(new Set(this.entries.keys()), gazetteer);
    for (const doubt of cues.terms.doubtful) {
      for (const phrase of doubt.phrases) this.doubts.set(phraseKey(phrase), doubt);
    }
  }

  match(line: Line): TermMatch[] {
    const matches: TermMatch[] = [];
    const idiomEnds = new Map(line.find(this.cues.terms.idioms).map(({ from, to }) => [from, to]));
    for (let from = 0; from < line.units.length; ) {
      const match = idiomEnds.has(from) ? null : this.longestAt(line, from);
      if (match) matches.push(match);
      from = match?.to ?? idiomEnds.get(from) ?? from + 1;
    }
    return matches;
  }

  private add(phrase: string, term: Term, tinge: boolean): void {
    const key = phraseKey(phrase);
    const entry = { term, tinge, phrase };
    this.entries.set(key, this.entries.get(key)?.concat(entry) ?? [entry]);
  }

  private longestAt(line: Line, from: number): TermMatch | null {
    let longest: TermMatch | null = null;
    let key = "";
    for (const [offset, unit] of line.units.slice(from, from + LONGEST_PHRASE).entries()) {
      if (!isWord(unit) && (offset === 0 || !JOINERS.has(unit.key))) break;
      key += unit.key === "&" ? "and" : isWord(unit) ? unit.key : unit.key === POSSESSIVE ? "s" : "";
      if (isWord(unit) || unit.key === POSSESSIVE)
        longest = this.matchOf(line, { from, to: from + offset + 1 }, key) ?? longest;
    }
    return longest && longest.to > from + 1 ? longest : (this.activityAt(line, from) ?? longest);
  }

  /** A verb stands for the activity that its -ing form names: "music to code to", "while I knit". */
  private activityAt(line: Line, from: number): TermMatch | null {
    const [unit, stretch] = [line.units[from], { from, to: from + 1 }];
    if (!unit) return null;
    const entry = gerundsOf(unit.key)
      .flatMap((key) => this.entries.get(key) ?? [])
      .find(({ term }) => term.kind === "activity");
    if (!entry || !line.fits(stretch, this.cues.terms.verb)) return null;
    const mention: Mention = {
      type: "activity",
      value: entry.term.name,
      span: unit.span,
      confidence: CONFIDENCE.plain,
    };
    return { ...stretch, mention };
  }

  private matchOf(line: Line, stretch: Stretch, key: string): TermMatch | null {
    const typed = line.keys(stretch.from, stretch.to);
    const meant = typed.length === 1 && !this.entries.has(key) ? this.spelling.respell(key) : null;
    const entries = this.entries.get(meant?.key ?? key)?.filter((entry) => this.isSpeltAs(entry, typed));
    if (!entries?.length) return null;
    const doubt = this.doubts.get(meant?.key ?? key);
    if (line.fits(stretch, this.cues.terms.subject) && !entries.some(({ term }) => CAN_BE_SUBJECT.has(term.kind)))
      return null;
    if (doubt?.only && !line.fits(stretch, doubt.only)) return null;
    if (doubt?.unless && line.fits(stretch, doubt.unless)) return null;
    const entry = entries.find(({ term }) => this.isCalledFor(term.kind, line, stretch)) ?? entries[0];
    if (!entry) return null;
    const { kind, name, from, to } = entry.term;
    const mention: Mention = {
      type: kind,
      value: name,
      span: spanOf(line.units.slice(stretch.from, stretch.to)),
      confidence: doubt || meant ? CONFIDENCE.doubtful : CONFIDENCE.plain,
      tinge: entry.tinge || meant?.tinge || (doubt?.tingeUnless && !line.fits(stretch, doubt.tingeUnless)),
      ...(from !== undefined && to !== undefined && { years: { from, to } }),
    };
    return { ...stretch, mention };
  }

  /** Spaces are forgiven ("hiphop"), but "give us a song" does not name the USA. */
  private isSpeltAs({ phrase }: Entry, typed: readonly string[]): boolean {
    if (typed.length === 1) return true;
    const keys = tokenize(phrase).map((token) => token.key);
    return [0, -1].every((end) => typed.at(end) === keys.at(end) || !this.cues.words.grammar.has(typed.at(end) ?? ""));
  }

  private isCalledFor(kind: TermKind, line: Line, stretch: Stretch): boolean {
    const cue = this.cues.terms.kindByContext[kind];
    return cue !== undefined && line.fits(stretch, cue);
  }
}
