import { Check, Copy, Link2, Lock } from "lucide-react";
import { type ReactNode, useState } from "react";
import { setShared } from "@/components/api/sessions";
import { useTask } from "@/components/api/use-task";
import { useConversation } from "@/components/chat/conversation";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Input } from "@/components/ui/input";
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

function CopyLink({ path }: { path: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  const [, run] = useTask();
  const link = new URL(path, location.origin);

  async function copy(): Promise<void> {
    if (!isSecureContext)
      throw new Error("Browsers allow copying only over HTTPS. Select the link and copy it by hand.");
    await navigator.clipboard.writeText(link.href);
    setCopied(true);
  }

  return (
    <div>
      <div className="flex gap-2">
        <Input readOnly autoFocus aria-label="Link" value={link.href} onFocus={(event) => event.target.select()} />
        <Button aria-live="polite" className="w-26" onClick={() => run(copy)}>
          {copied ? <Check /> : <Copy />}
          {copied ? "Copied" : "Copy"}
        </Button>
      </div>
      {["localhost", "127.0.0.1", "[::1]"].includes(link.hostname) && (
        <p className="mt-2 text-muted text-xs">
          This address opens only on this computer. To share with others, serve BeatDebate at one that they can reach.
        </p>
      )}
    </div>
  );
}
