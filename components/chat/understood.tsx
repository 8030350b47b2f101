import { Ban, CornerDownRight, Disc3, Gauge, type LucideIcon, X } from "lucide-react";
import type { ReactNode } from "react";
import { onePress } from "@/components/ui/one-press";
import type { Chip, Turn } from "@/lib/contracts/turn";
import { useConversation } from "./conversation";

const KINDS: Record<Chip["kind"], { icon: LucideIcon | null; colour: string }> = {
  wish: { icon: null, colour: "bg-genre-mood/10 text-genre-mood" },
  seed: { icon: Disc3, colour: "bg-discovery/10 text-discovery" },
  dial: { icon: Gauge, colour: "bg-planner/10 text-planner" },
  avoid: { icon: Ban, colour: "bg-ink/8 text-ink" },
};

/** What the planner made of the request: its parts as chips, and what its pointing phrases meant. */
export function Understood({ turn }: { turn: Turn }): ReactNode {
  const { session, inForce } = useConversation();
  // A running turn gets its buttons at once, so that the chips keep their width when it ends.
  const removable = session.owned && (turn.id === inForce?.id || turn.status === "running");
  return (
    <>
      {turn.chips.length > 0 && (
        <ul aria-label="Understood as" className="flex flex-wrap gap-1.5">
          {turn.chips.map((chip) => (
            <ChipItem key={chip.id} chip={chip} removable={removable} />
          ))}
        </ul>
      )}
      {turn.meanings.map(({ phrase, meaning }) => (
        <p key={phrase + meaning} className="-mt-1 flex gap-2 text-muted text-sm">
          <CornerDownRight className="mt-0.5 size-4 shrink-0" />
          <span>
            Took “{phrase}” to mean <span className="font-medium text-ink">{meaning}</span>
          </span>
        </p>
      ))}
    </>
  );
}

function ChipItem({ chip, removable }: { chip: Chip; removable: boolean }): ReactNode {
  const { busy, act } = useConversation();
  const { icon: Icon, colour } = KINDS[chip.kind];
  return (
    <li
      className={`flex min-h-7 max-w-full items-center gap-1.5 rounded-md px-2.5 font-medium text-[0.8125rem] ${colour}`}
    >
      {Icon && <Icon className="size-3.5 shrink-0" />}
      <span className="truncate">{chip.label}</span>
      {removable && (
        <button
          type="button"
          aria-label={`Remove ${chip.label}`}
          disabled={busy}
          {...onePress(() => act({ type: "remove-chip", chipId: chip.id }))}
          className="-mr-2.5 -ml-1 grid size-7 shrink-0 place-items-center rounded-md enabled:hover:bg-current/15 disabled:opacity-45"
        >
          <X className="size-3.5" />
        </button>
      )}
    </li>
  );
}
