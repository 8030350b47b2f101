import { Plus } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { toast } from "sonner";
import { mutate } from "swr";
import { request } from "@/components/api/client";
import { useTask } from "@/components/api/use-task";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Inspection, Label } from "@/lib/contracts/admin";
import { MarkedText } from "../reading/marked-text";
import { locate } from "../reading/spans";
import { type Draft, EntityFields } from "./entity-fields";

const BLANK = { text: "", value: "", type: "artist", role: "want", span: null, isValueTyped: false } as const;

/** Changes that are not saved yet, and the version of the correction that they were made to. */
type Unsaved = { drafts: Draft[]; version: string };

export function CorrectionForm({ turn, correction, correctionVersion }: Inspection): ReactNode {
  const path = `/api/admin/turns/${turn.id}`;
  const [unsaved, setUnsaved] = useState<Unsaved | null>(null);
  const [pending, run] = useTask();
  const { drafts, version } = unsaved ?? {
    drafts: draftsOf(correction ?? turn.understanding.entities),
    version: correctionVersion,
  };
  const setDrafts = (changed: Draft[]): void => setUnsaved({ drafts: changed, version });
  const labels = drafts.flatMap((draft) => labelOf(draft, turn.text) ?? []);
  const isStale = version !== correctionVersion && !pending;

  function revise(draft: Draft, change: Partial<Draft>): void {
    const taken = drafts.flatMap((other) => (other !== draft && other.span ? [other.span] : []));
    // A value that came with the old words says nothing of the new ones.
    const reworded = change.text !== undefined && {
      span: locate(change.text, turn.text, taken),
      value: draft.isValueTyped ? draft.value : "",
    };
    setDrafts(drafts.map((other) => (other === draft ? { ...draft, ...change, ...reworded } : other)));
  }

  /** Reloads after a refusal too, which brings in the correction that stood in the way. */
  async function send(method: "PUT" | "DELETE", json?: object): Promise<void> {
    await request(`${path}/correction?replaces=${version}`, { method, json }).finally(() => mutate(path));
    setUnsaved(null);
  }

  function save(event: FormEvent): void {
    event.preventDefault();
    run(() => send("PUT", { entities: labels }).then(() => toast("Correction saved")));
  }

  const add = (): void => setDrafts([...drafts, { ...BLANK, id: (drafts.at(-1)?.id ?? 0) + 1 }]);

  return (
    <form onSubmit={save} className="grid grid-cols-1 gap-3">
      <MarkedText text={turn.text} entities={labels} />
      {drafts.map((draft, index) => (
        <EntityFields
          key={draft.id}
          draft={draft}
          name={`entity ${index + 1}`}
          onChange={(change) => revise(draft, change)}
          onRemove={() => setDrafts(drafts.filter((other) => other !== draft))}
        />
      ))}
      {isStale && (
        <Notice problem>
          <p>The correction was {correction ? "changed" : "withdrawn"} elsewhere while you were editing.</p>
          {correction && <MarkedText text={turn.text} entities={correction} />}
          <div className="mt-2 flex flex-wrap gap-2">
            <Button size="small" onClick={() => setUnsaved(null)}>
              Drop my changes
            </Button>
            <Button tone="outline" size="small" onClick={() => setUnsaved({ drafts, version: correctionVersion })}>
              Keep my changes
            </Button>
          </div>
        </Notice>
      )}
      <div className="flex flex-wrap gap-2">
        <Button tone="outline" size="small" className="mr-auto" onClick={add}>
          <Plus /> Add an entity
        </Button>
        {correction && (
          <Button tone="quiet" size="small" disabled={pending || isStale} onClick={() => run(() => send("DELETE"))}>
            Withdraw the correction
          </Button>
        )}
        <Button type="submit" size="small" disabled={pending || isStale || labels.length < drafts.length}>
          Save the correction
        </Button>
      </div>
      <p className="text-muted text-xs">
        A correction joins the set to score against. The listener’s turn stays as it is.
      </p>
    </form>
  );
}

function draftsOf(labels: Label[]): Draft[] {
  return labels.map((label, id) => ({ ...label, id, isValueTyped: false }));
}

function labelOf({ type, role, value, span }: Draft, message: string): Label | null {
  if (!span) return null;
  const text = message.slice(...span);
  return { type, role, span, text, value: value.trim() || text };
}
