"use client";

import { Menu } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "@/components/ui/button";
import { Sheet } from "@/components/ui/dialog";
import { Sidebar } from "./sidebar";
import { Wordmark } from "./wordmark";

type Props = {
  /** The page's `h1`. Leave it out when the content has its own. */
  title?: string;
  actions?: ReactNode;
  /** Stands to the right of the content, which adapts to the room that is left. */
  panel?: ReactNode;
  children?: ReactNode;
};

export function Page({ title, actions, panel, children }: Props): ReactNode {
  const [menuOpen, setMenuOpen] = useState(false);
  return (
    <>
      <div className="flex min-w-0 flex-1 flex-col pb-player">
        <header
          className={`sticky top-0 z-20 flex h-bar shrink-0 items-center gap-2 border-b bg-paper pr-3 pl-2 lg:px-8 ${title ? "" : "lg:hidden"}`}
        >
          <Sheet
            title="Menu"
            side="left"
            open={menuOpen}
            onOpenChange={setMenuOpen}
            trigger={<IconButton icon={Menu} label="Menu" className="lg:hidden" />}
          >
            <Sidebar onNavigate={() => setMenuOpen(false)} />
          </Sheet>
          {title ? <h1 className="truncate font-semibold text-sm">{title}</h1> : <Wordmark />}
          <div className="ml-auto flex items-center gap-2">{actions}</div>
        </header>
        <main id="content" className="@container flex flex-1 flex-col">
          {children}
        </main>
      </div>
      {panel}
    </>
  );
}
