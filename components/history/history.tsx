"use client";

import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useHistory } from "@/components/api/history";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import { HistoryItem } from "./history-item";
import { groupByPeriod } from "./periods";

export function History({ onNavigate }: { onNavigate?(): void }): ReactNode {
  const [typed, setTyped] = useState("");
  const query = typed.trim();
  const { list, error, loading, showMore } = useHistory(query);
  const whenEmpty = query ? "No debate matches. Try another word." : "Your debates will be filed here.";

  return (
    <nav aria-label="History" className="flex min-h-0 flex-1 flex-col">
      <div className="relative mx-3">
        <Search className="pointer-events-none absolute inset-y-0 my-auto left-3 size-4 text-muted" />
        <Input
          type="search"
          aria-label="Search your debates"
          placeholder="Search your debates"
          maxLength={100}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          className="pl-9.5"
        />
      </div>
      <div className="flex-1 overflow-y-auto px-3 pb-3">
        {groupByPeriod(list?.sessions ?? [], new Date()).map(({ period, sessions }) => (
          <div key={period}>
            <p className="type-label px-3 pt-5 pb-1.5 text-muted">{period}</p>
            <ul aria-label={period}>
              {sessions.map((session) => (
                <HistoryItem key={session.id} session={session} onNavigate={onNavigate} />
              ))}
            </ul>
          </div>
        ))}
        {list?.next && (
          <Button tone="quiet" size="small" className="mt-2 w-full" aria-busy={loading} onClick={showMore}>
            Show older debates
          </Button>
        )}
        <p role="status" className="px-3 pt-5 text-muted text-sm">
          {error?.message ?? (list?.sessions.length === 0 && whenEmpty)}
        </p>
      </div>
    </nav>
  );
}
