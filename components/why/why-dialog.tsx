import type { ReactNode } from "react";
import { AGENTS } from "@/components/debate/agents";
import { useMedia } from "@/components/player/use-media";
import { Cover } from "@/components/tracks/cover";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Hint } from "@/components/ui/hint";
import { Section } from "@/components/ui/section";
import type { PickedTrack } from "@/lib/contracts/memory";
import type { Contender, Turn } from "@/lib/contracts/turn";
import { allOf } from "@/lib/music/prose";
import { SOURCE_LABELS } from "@/lib/music/track";
import { CandidateMap } from "./candidate-map";
import { CriteriaBars } from "./criteria-bars";

const RUNNERS_UP = 5;

export function WhyDialog({ turn, track }: { turn: Turn; track: PickedTrack }): ReactNode {
  const contender = turn.contenders.find(({ id }) => id === track.id);
  if (!contender) return null;
  const backers = allOf(contender.nominatedBy.map((agent) => AGENTS[agent].name));
  const runnersUp = turn.contenders
    .filter(({ lostBecause }) => lostBecause !== null)
    .toSorted((a, b) => b.score - a.score);

  return (
    <Dialog
      width="wide"
      title={`Why “${track.title}”?`}
      description={[track.artist, track.album, track.year, backers && `put up by ${backers}`]
        .filter(Boolean)
        .join(" · ")}
      picture={<Picture track={track} />}
      trigger={
        <Button tone="outline" size="small">
          Why this?
        </Button>
      }
    >
      <p className="mb-7 font-serif text-xl leading-snug">{track.reason}</p>
      <div className="grid grid-cols-1 gap-x-10 gap-y-7 md:grid-cols-2">
        <Section title="The evidence" heading="h3">
          <Evidence evidence={contender.evidence} />
        </Section>
        <Section title="How the judge weighed it" heading="h3">
          <CriteriaBars criteria={contender.criteria} weights={turn.plan.weights} />
        </Section>
        <Section title="The field" heading="h3">
          <CandidateMap turn={turn} trackId={track.id} />
        </Section>
        <Section title="Runners-up" heading="h3">
          <RunnersUp contenders={runnersUp.slice(0, RUNNERS_UP)} />
        </Section>
      </div>
    </Dialog>
  );
}

function Picture({ track }: { track: PickedTrack }): ReactNode {
  return <Cover seed={track.id} art={useMedia(track).art} className="w-16 shadow-sleeve" />;
}

function Evidence({ evidence }: Pick<Contender, "evidence">): ReactNode {
  if (evidence.length === 0) return <Hint>The sources know little about this track.</Hint>;
  return (
    <ul className="grid gap-2.5">
      {evidence.map(({ text, from }) => (
        <li key={from + text} className="flex items-baseline justify-between gap-4">
          <span className="type-notes min-w-0 first-letter:uppercase">{text}</span>
          <span className={`shrink-0 text-xs ${from === "model" ? "text-accent" : "text-muted"}`}>
            {from === "model" ? "the model’s opinion" : SOURCE_LABELS[from]}
          </span>
        </li>
      ))}
    </ul>
  );
}

function RunnersUp({ contenders }: { contenders: Contender[] }): ReactNode {
  if (contenders.length === 0) return <Hint>Everything that reached the judge was picked.</Hint>;
  return (
    <ul className="grid grid-cols-1 gap-3">
      {contenders.map(({ id, title, artist, lostBecause }) => (
        <li key={id} className="flex items-start gap-3 text-sm">
          <Cover seed={id} className="w-10" />
          <p className="min-w-0">
            <span className="font-semibold">{title}</span> · {artist}
            <span className="block text-muted first-letter:uppercase">{lostBecause}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}
