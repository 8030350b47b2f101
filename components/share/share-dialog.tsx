import { Link2, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { setShared } from "@/components/api/sessions";
import { useTask } from "@/components/api/use-task";
import { useConversation } from "@/components/chat/conversation";
import { Button } from "@/components/ui/button";
import { CopyLink } from "@/components/ui/copy-field";
import { Dialog } from "@/components/ui/dialog";
import { Hint } from "@/components/ui/hint";
import { Notice } from "@/components/ui/notice";
import { onePress } from "@/components/ui/one-press";
import type { PagedSession } from "@/lib/contracts/paged-session";
import { allAnswers, playlistOf, UNARRANGED } from "@/lib/contracts/playlist";
import { countOf } from "@/lib/music/prose";

export function ShareDialog(): ReactNode {
  const { session, turns, busy } = useConversation();
  const [pending, run] = useTask();
  const { id, sharedTurns, sharePath } = session;
  const share = (): void => run(() => setShared(id, true));
  const unshared = session.earlier.length + turns.length - (sharedTurns ?? 0);

  return (
    <Dialog
      title="Share this debate"
      description="Anyone with the link can read it so far, and continue in a copy of their own. Your likes, your taste and your other debates stay private."
      trigger={
        <Button tone="outline" size="small" disabled={turns.length === 0}>
          {sharedTurns === null ? <Lock /> : <Link2 />}
          {sharedTurns === null ? "Share" : "Shared"}
        </Button>
      }
    >
      <div className="mb-4">
        <Hint>{playlistForVisitors(session)}</Hint>
      </div>
      {sharePath === null ? (
        <Button className="w-full" disabled={pending || busy} {...onePress(share)}>
          <Link2 /> Create a link
        </Button>
      ) : (
        <div className="grid grid-cols-1 gap-4">
          <CopyLink path={sharePath} />
          {unshared > 0 && (
            <Notice
              action={
                <Button size="small" disabled={pending || busy} onClick={share}>
                  Update the link
                </Button>
              }
            >
              The link leaves out {countOf(unshared, "later request")}.
            </Notice>
          )}
          <Button tone="outline" disabled={pending} {...onePress(() => run(() => setShared(id, false)))}>
            <Lock /> Stop sharing
          </Button>
          <Hint>Stopping ends this link for good. Sharing again makes a new one.</Hint>
        </div>
      )}
    </Dialog>
  );
}

function playlistForVisitors(session: PagedSession): string {
  const turns = allAnswers(session).slice(0, session.sharedTurns ?? undefined);
  const theirs = playlistOf({ turns, ratings: {}, arrangement: UNARRANGED, banned: session.bannedForVisitors });
  const own = new Set(playlistOf(session).map(({ id }) => id));
  const gone = theirs.filter(({ id }) => !own.has(id));
  const whole = `Visitors see a playlist of ${countOf(theirs.length, "track")}, in the judge’s order, without those that the shared requests swapped out or banned.`;
  return gone.length === 0
    ? whole
    : `${whole} It still has ${countOf(gone.length, "track")} that you disliked, blocked or took off.`;
}
