import type { ReactNode } from "react";
import { changeListener, createMoveInLink } from "@/components/api/listeners";
import { useTask } from "@/components/api/use-task";
import { Button } from "@/components/ui/button";
import { asCount, asMoment } from "@/components/ui/figures";
import { LinkDialog } from "@/components/ui/link-dialog";
import { onePress } from "@/components/ui/one-press";
import { type ListenerChange, type ListenerRow, LOCAL_LISTENER, RECOVERY_HOURS } from "@/lib/contracts/listeners";
import { Tag } from "../tag";

export function ListenerItem({ listener }: { listener: ListenerRow }): ReactNode {
  const { id, admission, commands, titles, sessions, likes, createdAt, activeAt } = listener;
  const [pending, run] = useTask();
  const isGuest = admission === "guest";
  const changeButton = (label: string, change: ListenerChange): ReactNode => (
    <Button tone="quiet" size="small" disabled={pending} {...onePress(() => run(() => changeListener(id, change)))}>
      {label}
    </Button>
  );
  return (
    <li className="flex flex-wrap items-center gap-x-4 gap-y-2 border-t py-3">
      <div className="min-w-0 flex-1 basis-72">
        <p className="line-clamp-2 break-words font-medium text-sm">{titles.join(" · ") || "No debates yet"}</p>
        <p className="mt-0.5 text-muted text-xs">
          {asCount(sessions, "debate")}, {asCount(likes, "like")} · came {asMoment(createdAt)} · last active{" "}
          {asMoment(activeAt)}
          {admission === "invited" && <Tag>Invited</Tag>}
          {isGuest && <Tag>Guest</Tag>}
          {commands && <Tag>Commands act as them</Tag>}
        </p>
      </div>
      <div className="flex flex-wrap gap-1">
        <LinkDialog
          title="Move this listener in"
          description={`For someone who lost their cookie, or now reaches BeatDebate at another address. The link works once, within ${RECOVERY_HOURS} hours. Whoever uses it becomes this listener and reads all their debates, so be sure who is asking.`}
          create={() => createMoveInLink(id)}
          trigger={
            <Button tone="outline" size="small">
              Move-in link
            </Button>
          }
        />
        {!commands && changeButton("Use for commands", { commands: true })}
        {commands && id !== LOCAL_LISTENER && changeButton("Stop using for commands", { commands: false })}
        {isGuest
          ? changeButton("Invite", { admission: "invited" })
          : changeButton("Make a guest", { admission: "guest" })}
      </div>
    </li>
  );
}
