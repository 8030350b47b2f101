import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { z } from "zod";
import { IconButton } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import type { Label } from "@/lib/contracts/admin";
import type { Span } from "@/lib/contracts/understanding";
import { entityTypeSchema, roleSchema } from "@/lib/contracts/wish";

/** A label in the making. It has no span while its words are not in the message. */
export type Draft = Omit<Label, "span"> & { id: number; span: Span | null };

type Props = { draft: Draft; name: string; onChange(change: Partial<Draft>): void; onRemove(): void };

export function EntityFields({ draft, name, onChange, onRemove }: Props): ReactNode {
  return (
    <fieldset
      aria-label={name}
      className="grid @2xl:grid-cols-[1fr_1fr_8rem_6rem_auto] grid-cols-[1fr_1fr_auto] items-center gap-2"
    >
      <Input
        required
        aria-label="Words"
        placeholder="Words, as typed"
        aria-invalid={!draft.span}
        value={draft.text}
        onChange={(event) => onChange({ text: event.target.value })}
      />
      <Input
        aria-label="Value"
        placeholder="What they mean, if not the same"
        maxLength={300}
        className="@max-2xl:col-span-2"
        value={draft.value}
        onChange={(event) => onChange({ value: event.target.value })}
      />
      <Choice label="Type" of={entityTypeSchema} value={draft.type} onChange={(type) => onChange({ type })} />
      <Choice label="Role" of={roleSchema} value={draft.role} onChange={(role) => onChange({ role })} />
      <IconButton icon={X} label={`Remove ${name}`} onClick={onRemove} />
      {draft.text && !draft.span && (
        <p className="col-span-full text-accent text-sm">The message does not have these words.</p>
      )}
    </fieldset>
  );
}

type ChoiceProps<Value extends string> = {
  label: string;
  of: z.ZodType<Value> & { options: Value[] };
  value: Value;
  onChange(value: Value): void;
};

function Choice<Value extends string>({ label, of, value, onChange }: ChoiceProps<Value>): ReactNode {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onChange(of.parse(event.target.value))}
      className="h-10 rounded-lg border border-ink/25 bg-paper px-2 text-base sm:text-sm"
    >
      {of.options.map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
}
