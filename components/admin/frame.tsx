"use client";

import { LogOut } from "lucide-react";
import Link from "next/link";
import { useSelectedLayoutSegment } from "next/navigation";
import type { ReactNode } from "react";
import { request } from "@/components/api/client";
import { useTask } from "@/components/api/use-task";
import { Page } from "@/components/shell/page";
import { Button } from "@/components/ui/button";

const TABS = [
  { segment: "", label: "Overview" },
  { segment: "turns", label: "Turns" },
  { segment: "sessions", label: "Sessions" },
  { segment: "listeners", label: "Listeners" },
  { segment: "try", label: "Try a text" },
];

export function AdminFrame({ children }: { children: ReactNode }): ReactNode {
  const current = useSelectedLayoutSegment() ?? "";
  const [pending, run] = useTask();

  async function signOut(): Promise<void> {
    await request("/api/admin/sign-in", { method: "DELETE" });
    // A full load also drops what the page has cached of other people's turns.
    location.assign("/admin");
  }

  return (
    <Page
      title="Admin"
      actions={
        <Button tone="quiet" size="small" disabled={pending} onClick={() => run(signOut)}>
          <LogOut /> Sign out
        </Button>
      }
    >
      <div className="page-column grid grid-cols-1 gap-8 pt-4 pb-16">
        <nav aria-label="Admin" className="flex gap-x-4 sm:gap-x-6 flex-wrap border-b">
          {TABS.map(({ segment, label }) => (
            <Link
              key={segment}
              href={segment ? `/admin/${segment}` : "/admin"}
              aria-current={segment === current ? "page" : undefined}
              className="-mb-px border-transparent border-b-2 py-2.5 font-semibold text-muted text-sm hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
            >
              {label}
            </Link>
          ))}
        </nav>
        {children}
      </div>
    </Page>
  );
}
