import {
  Ban,
  ChevronDown,
  ChevronsDown,
  ChevronsUp,
  CornerDownRight,
  Disc3,
  Gauge,
  Lock,
  LockOpen,
  type LucideIcon,
  X,
} from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Menu, MenuItem } from "@/components/ui/menu";
import { onePress } from "@/components/ui/one-press";
import type { Direction } from "@/lib/contracts/query";
import type { Chip, Turn } from "@/lib/contracts/turn";
import { useConversation } from "./conversation";

const KINDS: Record<Chip["kind"], { icon: LucideIcon | null; colour: string }> = {
  wish: { icon: null, colour: "bg-genre-mood/10 text-genre-mood" },
  seed: { icon: Disc3, colour: "bg-discovery/10 text-discovery" },
  dial: { icon: Gauge, colour: "bg-planner/10 text-planner" },
  avoid: { icon: Ban, colour: "bg-ink/8 text-ink" },
};

const SHIFTS: Record<Direction, LucideIcon> = { less: ChevronsDown, more: ChevronsUp, looser: LockOpen, firmer: Lock };

/** What the planner made of the request: its parts as chips, and what its pointing phrases meant. */
export function Understood({ turn }: { turn: Turn }): ReactNode {
  const { session, inForce } = useConversation();
  // A running turn gets its buttons at once, so that the chips keep their width when it ends.
  const removable = session.owned && (turn.id === inForce?.id || turn.status === "running");
  const alternatives = alternativesOf(turn.chips);
  const common = turn.chips.filter((chip) => !alternatives.flat().includes(chip));
  return (
    <>
      {turn.chips.length > 0 && (
        <ul aria-label="Understood as" className="flex flex-wrap items-center gap-1.5">
          {alternatives.length > 0 && <Alternatives alternatives={alternatives} removable={removable} />}
          {common.map((chip) => (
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

/** The chips of each side of an "or". A side that is left alone is no alternative. */
function alternativesOf(chips: Chip[]): Chip[][] {
  const groups = [...new Set(chips.flatMap(({ group }) => group ?? []))];
  return groups.length > 1 ? groups.map((group) => chips.filter((chip) => chip.group === group)) : [];
}

/** The frame shows how far the "or" reaches. */
function Alternatives({ alternatives, removable }: { alternatives: Chip[][]; removable: boolean }): ReactNode {
  return (
    <li className="flex max-w-full flex-wrap items-center gap-x-2 gap-y-1 rounded-lg border border-ink/25 p-1">
      {alternatives.map((chips, index) => (
        <Fragment key={chips[0]?.group}>
          {index > 0 && <span className="font-medium text-sm">or</span>}
          <ul className="flex max-w-full flex-wrap gap-1">
            {chips.map((chip) => (
              <ChipItem key={chip.id} chip={chip} removable={removable} />
            ))}
          </ul>
        </Fragment>
      ))}
    </li>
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
      {removable && chip.shifts.length > 0 ? (
        <Menu
          align="start"
          trigger={
            <button
              type="button"
              aria-label={`Change ${chip.label}`}
              disabled={busy}
              className="flex items-center gap-1 self-stretch text-left underline-offset-3 enabled:hover:underline"
            >
              <span className="min-w-0 py-1">{chip.label}</span>
              <ChevronDown className="size-3.5 shrink-0" />
            </button>
          }
        >
          {chip.shifts.map(({ direction, label }) => (
            <MenuItem
              key={direction}
              icon={SHIFTS[direction]}
              onSelect={() => act({ type: "edit", edits: [{ type: "shift", target: chip.id, direction }] })}
            >
              {label}
            </MenuItem>
          ))}
        </Menu>
      ) : (
        <span className="min-w-0 py-1">{chip.label}</span>
      )}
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
