"use client";

import type { ReactNode } from "react";
import { ApiError } from "@/components/api/client";
import { sessionPath } from "@/components/api/sessions";
import { useResource } from "@/components/api/use-resource";
import { ContinueBar } from "@/components/share/continue-bar";
import { ShareDialog } from "@/components/share/share-dialog";
import { Page } from "@/components/shell/page";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Mark } from "@/components/ui/mark";
import { type Session, sessionSchema } from "@/lib/contracts/api";
import { Composer } from "./composer";
import { ConversationContext, useConversationOf } from "./conversation";
import { Steering } from "./steering";
import { Transcript } from "./transcript";

export function SessionPage({ id }: { id: string }): ReactNode {
  const { data: session, error, mutate } = useResource(sessionPath(id), sessionSchema);

  if (error instanceof ApiError && error.status === 404) {
    return (
      <Page>
        <EmptyState title="This debate is not here" action={<ButtonLink href="/">Start your own</ButtonLink>}>
          It is private, was deleted, or is no longer shared. Ask whoever sent the link to share it again.
        </EmptyState>
      </Page>
    );
  }
  if (session) return <Chat session={session} />;
  return (
    <Page>
      {error ? (
        <EmptyState title="The debate did not load" action={<Button onClick={() => mutate()}>Try again</Button>}>
          {error.message}
        </EmptyState>
      ) : (
        <div role="status" aria-label="Loading the debate" className="m-auto">
          <Mark size={40} className="motion-safe:animate-record" />
        </div>
      )}
    </Page>
  );
}

function Chat({ session }: { session: Session }): ReactNode {
  const conversation = useConversationOf(session);
  const { turns, busy, send, stop } = conversation;
  const actions = session.owned ? (
    <ShareDialog />
  ) : (
    <span className="type-label whitespace-nowrap text-muted">Read-only</span>
  );

  return (
    <ConversationContext value={conversation}>
      <Page title={session.title || "New debate"} actions={actions}>
        <Transcript />
        <div className="sticky bottom-0 z-10 bg-linear-to-t from-75% from-paper pt-5 pb-3 sm:pb-5">
          <div className="page-column">
            {session.owned ? (
              <Composer
                placeholder="Steer it, or ask for something else"
                busy={busy}
                onSend={(text) => send({ text })}
                onStop={stop}
              >
                {turns.length > 0 && <Steering />}
              </Composer>
            ) : (
              <ContinueBar sessionId={session.id} />
            )}
          </div>
        </div>
      </Page>
    </ConversationContext>
  );
}
