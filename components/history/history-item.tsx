"use client";

import { Ellipsis, Link2, Pencil, Trash2 } from "lucide-react";
import Link from "next/link";
import { usePathname, useRouter } from "next/navigation";
import { type ReactNode, useRef, useState } from "react";
import { deleteSession, renameSession } from "@/components/api/sessions";
import { useTask } from "@/components/api/use-task";
import { Button, IconButton } from "@/components/ui/button";
import { Confirmation } from "@/components/ui/confirmation";
import { Dialog } from "@/components/ui/dialog";
import { Input } from "@/components/ui/input";
import { Menu, MenuItem } from "@/components/ui/menu";
import { renameRequestSchema, type SessionList } from "@/lib/contracts/api";

type Entry = SessionList["sessions"][number];

export function HistoryItem({ session, onNavigate }: { session: Entry; onNavigate?(): void }): ReactNode {
  const router = useRouter();
  const href = `/s/${session.id}`;
  const current = usePathname() === href;
  const [dialog, setDialog] = useState<"rename" | "delete" | null>(null);
  const menuButton = useRef<HTMLButtonElement>(null);
  const close = (): void => setDialog(null);
  const dialogProps = { onOpenChange: close, onClosed: () => menuButton.current?.focus() };

  async function remove(): Promise<void> {
    await deleteSession(session.id);
    if (current) router.replace("/");
  }

  return (
    <li className={`group flex items-center rounded-lg hover:bg-ink/8 ${current ? "bg-ink/8 font-semibold" : ""}`}>
      <Link
        href={href}
        prefetch={false}
        scroll={false}
        onClick={onNavigate}
        aria-current={current ? "page" : undefined}
        className="flex h-9 min-w-0 flex-1 items-center gap-2 rounded-lg pl-3 text-sm"
      >
        <span className="truncate">{session.title}</span>
        {session.shared && <Link2 role="img" aria-label="shared" className="size-3.5 shrink-0 text-muted" />}
      </Link>
      <Menu
        trigger={
          <IconButton
            ref={menuButton}
            icon={Ellipsis}
            label={`Options for ${session.title}`}
            className="pointer-fine:opacity-0 group-focus-within:opacity-100 group-hover:opacity-100"
          />
        }
      >
        <MenuItem icon={Pencil} onSelect={() => setDialog("rename")}>
          Rename
        </MenuItem>
        <MenuItem icon={Trash2} onSelect={() => setDialog("delete")}>
          Delete
        </MenuItem>
      </Menu>
      <Dialog
        open={dialog === "rename"}
        title="Rename this debate"
        description="A shared link shows the title too."
        {...dialogProps}
      >
        <RenameForm session={session} onDone={close} />
      </Dialog>
      <Dialog
        open={dialog === "delete"}
        title="Delete this debate?"
        description={`“${session.title}” and any link to it will be gone for good.`}
        {...dialogProps}
      >
        <Confirmation verb="Delete" onConfirm={remove} />
      </Dialog>
    </li>
  );
}

function RenameForm({ session, onDone }: { session: Entry; onDone(): void }): ReactNode {
  const [title, setTitle] = useState(session.title);
  const [pending, run] = useTask();

  return (
    <form action={() => run(() => renameSession(session.id, title).then(onDone))} className="flex gap-2">
      <Input
        autoFocus
        aria-label="Title"
        maxLength={renameRequestSchema.shape.title.maxLength ?? undefined}
        value={title}
        onChange={(event) => setTitle(event.target.value)}
      />
      <Button type="submit" disabled={pending || !title.trim()}>
        Save
      </Button>
    </form>
  );
}
