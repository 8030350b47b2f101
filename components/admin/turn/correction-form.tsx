import { Plus } from "lucide-react";
import { type FormEvent, type ReactNode, useState } from "react";
import { toast } from "sonner";
import { mutate } from "swr";
import { request } from "@/components/api/client";
import { useTask } from "@/components/api/use-task";
import { Button } from "@/components/ui/button";
import type { Inspection, Label } from "@/lib/contracts/admin";
import { MarkedText } from "../reading/marked-text";
import { locate } from "../reading/spans";
import { type Draft, EntityFields } from "./entity-fields";

const BLANK = { text: "", value: "", type: "artist", role: "want", span: null } as const;

export function CorrectionForm({ turn, correction }: Inspection): ReactNode {
  const path = `/api/admin/turns/${turn.id}`;
  const [drafts, setDrafts] = useState(() => draftsOf(correction ?? turn.understanding.entities));
  const [pending, run] = useTask();
  const labels = drafts.flatMap((draft) => labelOf(draft, turn.text) ?? []);

  function revise(draft: Draft, change: Partial<Draft>): void {
    const taken = drafts.flatMap((other) => (other !== draft && other.span ? [other.span] : []));
    const span = change.text === undefined ? draft.span : locate(change.text, turn.text, taken);
    setDrafts(drafts.map((other) => (other === draft ? { ...draft, ...change, span } : other)));
  }

  function save(event: FormEvent): void {
    event.preventDefault();
    run(async () => {
      await request(`${path}/correction`, { method: "PUT", json: { entities: labels } });
      await mutate(path);
      toast("Correction saved");
    });
  }

  async function withdraw(): Promise<void> {
    await request(`${path}/correction`, { method: "DELETE" });
    await mutate(path);
    setDrafts(draftsOf(turn.understanding.entities));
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
      <div className="flex flex-wrap gap-2">
        <Button tone="outline" size="small" className="mr-auto" onClick={add}>
          <Plus /> Add an entity
        </Button>
        {correction && (
          <Button tone="quiet" size="small" disabled={pending} onClick={() => run(withdraw)}>
            Withdraw the correction
          </Button>
        )}
        <Button type="submit" size="small" disabled={pending || labels.length < drafts.length}>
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
  return labels.map((label, id) => ({ ...label, id }));
}

function labelOf({ type, role, value, span }: Draft, message: string): Label | null {
  if (!span) return null;
  const text = message.slice(...span);
  return { type, role, span, text, value: value.trim() || text };
}
