"use client";

import type { ReactNode } from "react";
import { useAdmitted } from "@/components/api/use-admitted";
import { Composer } from "@/components/chat/composer";
import { AGENTS, AgentName } from "@/components/debate/agents";
import { FeaturedRecipes } from "@/components/recipes/featured-recipes";
import { InvitationNeeded } from "@/components/shell/invitation-needed";
import { Page } from "@/components/shell/page";
import { Cover } from "@/components/tracks/cover";
import { Section } from "@/components/ui/section";
import { agentSchema } from "@/lib/contracts/turn";
import { SplitRecord } from "./split-record";
import { useStart } from "./use-start";

const EXAMPLES = [
  "Something like The Beatles but more underground",
  "I need focus music for coding",
  "Sad 90s shoegaze, nothing heavy",
  "Hip hop, but no Kendrick Lamar",
  "70s soul for a Sunday morning",
  "Like Portishead, but jazzier",
];

export function Welcome(): ReactNode {
  const [pending, start] = useStart();
  const admitted = useAdmitted();
  return (
    <Page>
      <div className="page-column my-auto grid grid-cols-1 gap-9 py-8">
        <div>
          <div className="mb-7 flex items-center justify-between gap-8">
            <div>
              <h1 className="type-title @4xl:text-[4rem] text-[2.75rem] @xl:text-[3.25rem] leading-none">
                Say what you want to hear. <span className="block text-accent">We’ll argue about it.</span>
              </h1>
              <p className="mt-4 max-w-xl font-serif text-muted text-xl leading-snug">
                Two advocates dig through the crates and make their case. A judge picks three real tracks and tells you
                why.
              </p>
            </div>
            <SplitRecord className="@max-4xl:hidden w-48 shrink-0" />
          </div>
          {!admitted && (
            <div className="mb-4">
              <InvitationNeeded />
            </div>
          )}
          <Composer
            keepText
            placeholder="A mood, a moment, an artist…"
            busy={pending}
            onSend={(text) => start({ text })}
            onRecipe={(action) => start({ action })}
          />
        </div>
        <Section title="Drop the needle">
          <ul aria-label="Examples" className="grid @3xl:grid-cols-3 @lg:grid-cols-2 grid-cols-1 gap-x-5 gap-y-1">
            {EXAMPLES.map((text) => (
              <li key={text} className="-mx-2">
                <button
                  type="button"
                  disabled={pending}
                  onClick={() => start({ text })}
                  className="flex w-full items-center gap-3.5 rounded-lg p-2 text-left font-medium leading-tight hover:bg-ink/8"
                >
                  <Cover seed={`disc ${text}`} className="@3xl:w-16 w-12 shadow-sleeve" />
                  {text}
                </button>
              </li>
            ))}
          </ul>
        </Section>
        <FeaturedRecipes busy={pending} onRun={(action) => start({ action })} />
        <Section title="Personnel">
          <ul className="grid @3xl:grid-cols-4 grid-cols-2 gap-5">
            {agentSchema.options.map((agent) => (
              <li key={agent}>
                <AgentName agent={agent} />
                <p className={`mt-2 ${AGENTS[agent].lettering}`}>“{AGENTS[agent].motto}”</p>
              </li>
            ))}
          </ul>
        </Section>
      </div>
    </Page>
  );
}
