"use client";

import { AudioLines, Disc3, KeyRound, Plus } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { History } from "@/components/history/history";
import { StatusLine } from "./status-line";
import { ThemeSwitch } from "./theme-switch";
import { Wordmark } from "./wordmark";

const DESTINATIONS = [
  { href: "/", label: "New debate", icon: Plus },
  { href: "/crate", label: "Your crate", icon: Disc3 },
  { href: "/taste", label: "Your taste", icon: AudioLines },
];

export function Sidebar({ onNavigate }: { onNavigate?(): void }): ReactNode {
  const pathname = usePathname();
  return (
    <div className="flex h-full flex-col">
      <div className="flex h-bar shrink-0 items-center px-5">
        <Wordmark onNavigate={onNavigate} />
      </div>
      <nav aria-label="Pages" className="grid gap-0.5 px-3 pt-2 pb-4">
        {DESTINATIONS.map(({ href, label, icon: Icon }) => (
          <Link
            key={href}
            href={href}
            onClick={onNavigate}
            aria-current={pathname === href ? "page" : undefined}
            className="flex h-10 items-center gap-2.5 rounded-lg px-3 font-semibold text-sm hover:bg-ink/8 aria-[current]:bg-ink/8"
          >
            <Icon className="size-4 text-accent" />
            {label}
          </Link>
        ))}
      </nav>
      <History onNavigate={onNavigate} />
      <Link
        href="/admin"
        prefetch={false}
        onClick={onNavigate}
        className="mx-3 mb-1 flex h-8 shrink-0 items-center gap-2 self-start rounded-lg px-3 text-muted text-xs hover:text-ink"
      >
        <KeyRound className="size-3.5" /> Admin
      </Link>
      <div className="flex h-18 shrink-0 items-center gap-1 border-t pr-3 pl-2">
        <StatusLine />
        <ThemeSwitch />
      </div>
    </div>
  );
}
