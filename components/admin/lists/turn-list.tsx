"use client";

import { Download } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { download } from "@/components/api/client";
import { useTask } from "@/components/api/use-task";
import { asDuration, asMoment, asPercent } from "@/components/ui/figures";
import { Hint } from "@/components/ui/hint";
import { type TurnRow, turnPageSchema } from "@/lib/contracts/admin";
import { type Column, FIGURE, Table } from "../table";
import { Tag } from "../tag";
import { FLAG_LABELS, ListPage } from "./list-page";

const COLUMNS: Column<TurnRow>[] = [
  { title: "Message", cell: (turn) => <Message turn={turn} />, className: "w-full min-w-56" },
  { title: "Confidence", cell: ({ confidence }) => asPercent(confidence), className: FIGURE },
  { title: "Took", cell: ({ ms }) => asDuration(ms), className: FIGURE },
  { title: "When", cell: ({ createdAt }) => asMoment(createdAt), className: `${FIGURE} text-muted` },
];

export function TurnList(): ReactNode {
  return (
    <>
      <ListPage of="turns" schema={turnPageSchema}>
        {({ turns }) => <Table label="Turns" rows={turns} columns={COLUMNS} empty="No turn matches." />}
      </ListPage>
      <Hint>
        Download the corrections <DownloadButton path="/api/admin/corrections">to score</DownloadButton> with{" "}
        <code className="font-mono text-xs">npm run eval -- --corrections FILE</code>, or{" "}
        <DownloadButton path="/api/admin/corrections/training">as training messages</DownloadButton> for the reader.
      </Hint>
    </>
  );
}

function Message({ turn }: { turn: TurnRow }): ReactNode {
  return (
    <div className="flex flex-wrap items-baseline gap-y-1">
      <Link prefetch={false} href={`/admin/turns/${turn.id}`} className="font-medium hover:underline">
        <span className="wrap-anywhere line-clamp-2">{turn.text}</span>
      </Link>
      {turn.status === "running" && <Tag>Running</Tag>}
      {turn.copied && <Tag>Copied by a fork</Tag>}
      {turn.flags.map((flag) => (
        <Tag key={flag} alarming={flag !== "corrected" && flag !== "stopped"}>
          {FLAG_LABELS[flag]}
        </Tag>
      ))}
    </div>
  );
}

function DownloadButton({ path, children }: { path: string; children: string }): ReactNode {
  const [, run] = useTask();
  return (
    <button
      type="button"
      aria-label={`Download the corrections ${children}`}
      onClick={() => run(() => download(path))}
      className="font-semibold text-ink underline underline-offset-2"
    >
      <Download className="mr-1 inline size-4" />
      {children}
    </button>
  );
}
