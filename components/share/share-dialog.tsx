import { Link2, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { setShared } from "@/components/api/sessions";
import { useTask } from "@/components/api/use-task";
import { useConversation } from "@/components/chat/conversation";
import { Button } from "@/components/ui/button";
import { CopyLink } from "@/components/ui/copy-field";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { countOf } from "@/lib/music/prose";

export function ShareDialog(): ReactNode {
  const { session, turns, busy } = useConversation();
  const [pending, run] = useTask();
  const { id, sharedTurns } = session;
  const share = (): void => run(() => setShared(id, true));
  const unshared = turns.length - (sharedTurns ?? 0);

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
      {sharedTurns === null ? (
        <Button className="w-full" disabled={pending || busy} onClick={share}>
          <Link2 /> Create a link
        </Button>
      ) : (
        <div className="grid grid-cols-1 gap-4">
          <CopyLink path={`/s/${id}`} />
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
          <Button tone="outline" disabled={pending} onClick={() => run(() => setShared(id, false))}>
            <Lock /> Stop sharing
          </Button>
        </div>
      )}
    </Dialog>
  );
}
