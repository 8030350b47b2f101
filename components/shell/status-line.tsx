"use client";

import type { ReactNode } from "react";
import { useAdmitted } from "@/components/api/use-admitted";
import { useHealth } from "@/components/api/use-health";
import { Dialog } from "@/components/ui/dialog";
import { ExternalLink } from "@/components/ui/external-link";
import { Facts } from "@/components/ui/facts";
import { asCount } from "@/components/ui/figures";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import type { Health } from "@/lib/contracts/api";
import { allOf, capitalise } from "@/lib/music/prose";
import { SOURCE_LABELS } from "@/lib/music/track";
import { InvitationNeeded } from "./invitation-needed";

function sourcesOf(health: Health): string {
  return capitalise(allOf(health.sources.map((source) => SOURCE_LABELS[source])));
}

export function StatusLine(): ReactNode {
  const { data: health, error } = useHealth();
  const admitted = useAdmitted();
  if (error) return <p className="flex-1 px-2 text-accent text-xs">Offline. Check that BeatDebate is running.</p>;
  if (!health) return <div className="flex-1" />;

  const trigger = (
    <button type="button" className="min-w-0 flex-1 rounded-lg px-2 py-1.5 text-left text-xs hover:bg-ink/8">
      <span className="flex items-center gap-1.5 font-semibold">
        <span className={`size-2 shrink-0 rounded-full ${health.notices.length > 0 ? "bg-planner" : "bg-discovery"}`} />
        <span className="truncate">{admitted ? (health.model ?? "Rules · add a key") : "Rules · not invited"}</span>
      </span>
      <span className="line-clamp-2 pl-3.5 text-muted">{sourcesOf(health)}</span>
    </button>
  );
  return (
    <Dialog
      title="What this runs on"
      description="Every track comes from a source, with or without a model."
      trigger={trigger}
    >
      <div className="grid grid-cols-1 gap-5">
        <Facts facts={factsOf(admitted ? health : { ...health, model: null })} />
        {health.notices.map(({ part, message }) => (
          <Notice key={part + message}>{message}</Notice>
        ))}
        {!admitted && <InvitationNeeded />}
        {admitted && !health.model && <KeySteps />}
      </div>
    </Dialog>
  );
}

function factsOf(health: Health): Record<string, string> {
  const { artists, tracks } = health.catalog;
  return {
    Agents: health.model ?? "Built-in rules",
    Sources: sourcesOf(health),
    Catalogue: `${asCount(tracks, "track")} by ${asCount(artists, "artist")}`,
    Embeddings: health.embeddings ?? "None",
  };
}

function KeySteps(): ReactNode {
  return (
    <Section title="Add a model" heading="h3">
      <div className="grid grid-cols-1 gap-3 text-sm [&_code]:font-mono [&_code]:text-xs">
        <p>
          A model reads looser requests and argues in its own words. Get a free Gemini key from{" "}
          <ExternalLink href="https://aistudio.google.com/apikey">Google AI Studio</ExternalLink>, set it in the
          environment or in <code>.env</code>, and restart BeatDebate:
        </p>
        <code className="rounded-lg bg-sunken p-3">GOOGLE_GENERATIVE_AI_API_KEY=your-key</code>
        <p className="text-muted">
          For Ollama or another OpenAI-compatible server, set <code>LLM_BASE_URL</code> and <code>LLM_MODEL</code>.
        </p>
      </div>
    </Section>
  );
}
