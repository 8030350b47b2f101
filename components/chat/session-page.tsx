"use client";

import { type ReactNode, useEffect } from "react";
import { useSession } from "@/components/api/sessions";
import { PlaylistPanel, PlaylistSheet } from "@/components/playlist/playlist-panel";
import { ContinueBar } from "@/components/share/continue-bar";
import { ShareDialog } from "@/components/share/share-dialog";
import { Page } from "@/components/shell/page";
import type { PagedSession } from "@/lib/contracts/paged-session";
import { Composer } from "./composer";
import { ConversationContext, useConversationOf } from "./conversation";
import { MissingSession } from "./missing-session";
import { Steering } from "./steering";
import { Transcript } from "./transcript";

export function SessionPage({ initial }: { initial: PagedSession }): ReactNode {
  const session = useSession(initial);
  return session ? <Chat session={session} /> : <MissingSession />;
}

function Chat({ session }: { session: PagedSession }): ReactNode {
  const conversation = useConversationOf(session);
  const { busy, send, act, stop } = conversation;
  const title = session.title || "New debate";

  // The title can change after the server has rendered it: with the first request, or by renaming.
  useEffect(() => {
    document.title = `${title} · BeatDebate`;
  }, [title]);

  const actions = (
    <>
      <PlaylistSheet />
      {session.owned ? <ShareDialog /> : <span className="type-label whitespace-nowrap text-muted">Read-only</span>}
    </>
  );

  return (
    <ConversationContext value={conversation}>
      <Page title={title} actions={actions} panel={<PlaylistPanel />}>
        <Transcript />
        <div className="sticky bottom-player z-10 bg-linear-to-t from-75% from-paper pt-5 pb-3 sm:pb-5">
          <div className="page-column">
            {session.owned ? (
              <Composer
                placeholder="Steer it, ask anew, or type / for recipes"
                busy={busy}
                onSend={(text) => send({ text })}
                onRecipe={act}
                onStop={stop}
              >
                <Steering />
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
