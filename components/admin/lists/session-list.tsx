"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { asMoment } from "@/components/ui/figures";
import { type SessionPage, sessionPageSchema } from "@/lib/contracts/admin";
import { type Column, FIGURE, Table } from "../table";
import { Tag } from "../tag";
import { ListPage } from "./list-page";

const COLUMNS: Column<SessionPage["sessions"][number]>[] = [
  {
    title: "Session",
    className: "w-full min-w-56",
    cell: ({ id, title, shared }) => (
      <>
        <Link
          prefetch={false}
          href={`/admin/turns?session=${id}`}
          className="wrap-anywhere inline-block font-medium hover:underline"
        >
          {title}
        </Link>
        {shared && <Tag>Shared</Tag>}
      </>
    ),
  },
  { title: "Turns", cell: ({ turns }) => turns, className: FIGURE },
  { title: "Last active", cell: ({ updatedAt }) => asMoment(updatedAt), className: `${FIGURE} text-muted` },
];

export function SessionList(): ReactNode {
  return (
    <ListPage of="sessions" schema={sessionPageSchema}>
      {({ sessions }) => <Table label="Sessions" rows={sessions} columns={COLUMNS} empty="No session matches." />}
    </ListPage>
  );
}
