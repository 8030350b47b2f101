import type { ReactNode } from "react";
import { removeImport } from "@/components/api/me";
import { asCount } from "@/components/ui/figures";
import { Section } from "@/components/ui/section";
import type { TasteView } from "@/lib/contracts/taste";
import { FileDrop } from "./file-drop";
import { RemovableRow } from "./removable-row";
import { UserImport } from "./user-import";

type Props = Pick<TasteView, "history">;

export function ListeningHistory({ history }: Props): ReactNode {
  return (
    <Section title="Listening history">
      <div className="grid @2xl:grid-cols-2 grid-cols-1 items-start gap-x-10 gap-y-8">
        <div className="grid grid-cols-1 gap-2">
          <FileDrop />
          <UserImport services={history.services} />
        </div>
        {history.imports.length > 0 ? (
          <Heard history={history} />
        ) : (
          <p className="type-notes text-muted">
            With a history, “something new for me” starts from the artists that you play most, and never offers a song
            that you have heard. Several files add up, and the same file twice counts once.
          </p>
        )}
      </div>
    </Section>
  );
}

function Heard({ history: { artists, songs, mostPlayed, imports } }: Props): ReactNode {
  const most = mostPlayed[0]?.plays ?? 1;
  return (
    <div className="grid grid-cols-1 gap-4">
      <p className="type-title text-2xl">
        {asCount(songs, "song")} by {asCount(artists, "artist")}
      </p>
      <ol
        aria-label="Most played"
        className="grid grid-cols-[minmax(0,2fr)_minmax(0,2fr)_auto] gap-x-3 gap-y-1.5 text-sm"
      >
        {mostPlayed.map(({ name, plays }) => (
          <li key={name} className="col-span-full grid grid-cols-subgrid items-center">
            <span className="truncate">{name}</span>
            <span className="h-2 bg-accent" style={{ width: `${(plays / most) * 100}%` }} />
            <span className="text-right font-mono text-muted text-xs">{asCount(plays, "play")}</span>
          </li>
        ))}
      </ol>
      <ul aria-label="Imports">
        {imports.map(({ id, label, plays }) => (
          <RemovableRow
            key={id}
            name={label}
            detail={asCount(plays, "play")}
            verb="Remove"
            onRemove={() => removeImport(id)}
          />
        ))}
      </ul>
    </div>
  );
}
