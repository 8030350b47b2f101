import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { editTaste } from "@/components/api/me";
import { useTask } from "@/components/api/use-task";
import { Button } from "@/components/ui/button";
import { Hint } from "@/components/ui/hint";
import { onePress } from "@/components/ui/one-press";
import { Section } from "@/components/ui/section";
import type { Affinity, AffinityKind, TasteEdit, TasteView } from "@/lib/contracts/taste";

const SHOWN_AT_FIRST = 12;

type Tag = { label: string; undo: TasteEdit };

export function Opinions({ affinities }: Pick<TasteView, "affinities">): ReactNode {
  const tags = (kind: AffinityKind, test: (affinity: Affinity) => boolean): Tag[] =>
    affinities[kind].filter(test).map(({ name, label }) => ({ label, undo: { type: "forget", kind, name } }));
  const rated = (kind: AffinityKind): ReactNode => (
    <>
      <Tags name={`Liked ${kind}`} caption="More" verb="Forget" tags={tags(kind, ({ weight }) => weight > 0)} />
      <Tags name={`Disliked ${kind}`} caption="Less" verb="Forget" tags={tags(kind, ({ weight }) => weight < 0)} />
    </>
  );
  return (
    <>
      <Section title="Artists">
        {rated("artists")}
        {affinities.artists.length === 0 && <Hint>Like or dislike a track, and its artist appears here.</Hint>}
      </Section>
      <Section title="Genres">
        {rated("genres")}
        {affinities.genres.length === 0 && <Hint>The genres of the tracks that you rate add up here.</Hint>}
      </Section>
      <Section title="What you listen for">
        <Tags name="Activities" verb="Forget" tags={tags("activities", () => true)} />
        {affinities.activities.length === 0 && <Hint>Ask for music to cook, run or work to, and it is noted.</Hint>}
      </Section>
    </>
  );
}

export function Blocks({ blocks }: Pick<TasteView, "blocks">): ReactNode {
  const tags = blocks.map(({ id, label }): Tag => ({ label, undo: { type: "allow", wishId: id } }));
  return (
    <Section title="Never again">
      <Tags name="Blocks" verb="Allow" tags={tags} />
      {tags.length === 0 && <Hint>Say “never this artist again”, and they stay out of every debate.</Hint>}
    </Section>
  );
}

type TagsProps = { name: string; caption?: string; verb: string; tags: Tag[] };

function Tags({ name, caption, verb, tags }: TagsProps): ReactNode {
  const [, run] = useTask();
  const [showsAll, setShowsAll] = useState(false);
  if (tags.length === 0) return null;
  const shown = showsAll ? tags : tags.slice(0, SHOWN_AT_FIRST);
  return (
    <div className="mb-3 flex gap-3">
      {caption && <p className="type-notes w-10 shrink-0 pt-1 text-muted italic">{caption}</p>}
      <ul aria-label={name} className="flex min-w-0 flex-wrap gap-1.5">
        {shown.map(({ label, undo }) => (
          <li
            key={JSON.stringify(undo)}
            className="flex min-h-8 max-w-full items-center rounded-full border bg-surface pl-3 text-sm"
          >
            <span className="truncate">{label}</span>
            <button
              type="button"
              aria-label={`${verb} ${label}`}
              className="grid size-8 shrink-0 place-items-center rounded-full text-muted hover:text-accent"
              {...onePress(() => run(() => editTaste(undo)))}
            >
              <X className="size-3.5" />
            </button>
          </li>
        ))}
        {tags.length > SHOWN_AT_FIRST && (
          <li>
            <Button tone="quiet" size="small" onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? "Show fewer" : `Show all ${tags.length}`}
            </Button>
          </li>
        )}
      </ul>
    </div>
  );
}
