import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { Hint } from "@/components/ui/hint";
import { Section } from "@/components/ui/section";
import type { TasteView } from "@/lib/contracts/taste";
import { genreRoute, type Trend, trendOf } from "./trend";

const GENRES_SHOWN = 8;

const MEASURES = [
  {
    key: "energy",
    title: "Energy",
    colour: "text-genre-mood",
    ends: ["calm", "lively"],
    words: { rising: "Getting livelier", falling: "Calming down", steady: "Holding steady" },
  },
  {
    key: "obscurity",
    title: "Appetite for the unknown",
    colour: "text-discovery",
    ends: ["familiar", "obscure"],
    words: { rising: "Digging deeper", falling: "Turning to the familiar", steady: "Holding steady" },
  },
] as const satisfies { words: Record<Trend, string>; [more: string]: unknown }[];

export function Drift({ trail }: Pick<TasteView, "trail">): ReactNode {
  if (trail.length < 2) {
    return (
      <Section title="How it moves">
        <Hint>After two answers you can see here where your listening is heading.</Hint>
      </Section>
    );
  }
  const route = genreRoute(trail.map(({ genre }) => genre)).slice(-GENRES_SHOWN);
  return (
    <Section title={`How it moves, over your last ${trail.length} answers`}>
      <ol aria-label="Genres, oldest first" className="type-title mb-7 flex flex-wrap gap-x-2.5 gap-y-1 text-2xl">
        {route.map(({ genre, at }, index) => (
          <li key={at} className="flex items-center gap-2.5 text-muted last:text-ink">
            {index > 0 && <ArrowRight className="size-4 shrink-0 text-accent" />}
            {genre}
          </li>
        ))}
      </ol>
      <div className="grid @2xl:grid-cols-2 grid-cols-1 gap-x-10 gap-y-6">
        {MEASURES.map((measure) => (
          <Curve key={measure.key} measure={measure} levels={trail.flatMap((point) => point[measure.key] ?? [])} />
        ))}
      </div>
    </Section>
  );
}

function Curve({ measure, levels }: { measure: (typeof MEASURES)[number]; levels: number[] }): ReactNode {
  const { title, colour, ends, words } = measure;
  if (levels.length < 2) return null;
  const points = levels.map((level, index) => `${index / (levels.length - 1)},${1 - level}`).join(" ");
  return (
    <figure>
      <figcaption className="mb-2 flex flex-wrap items-baseline justify-between gap-x-3 font-semibold text-sm">
        {title} <span className={`type-notes font-normal italic ${colour}`}>{words[trendOf(levels)]}</span>
      </figcaption>
      <div aria-hidden className="flex h-24 gap-2">
        <div className="type-label flex w-16 shrink-0 flex-col-reverse justify-between text-muted">
          {ends.map((end) => (
            <span key={end}>{end}</span>
          ))}
        </div>
        <svg
          aria-hidden
          viewBox="0 0 1 1"
          preserveAspectRatio="none"
          className={`h-full min-w-0 flex-1 border-y ${colour}`}
        >
          <polygon points={`0,1 ${points} 1,1`} className="fill-current/12" />
          <polyline points={points} vectorEffect="non-scaling-stroke" className="fill-none stroke-2 stroke-current" />
        </svg>
      </div>
    </figure>
  );
}
