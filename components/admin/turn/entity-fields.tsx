import { X } from "lucide-react";
import { type ReactNode, useId } from "react";
import type { z } from "zod";
import { IconButton } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import type { Label } from "@/lib/contracts/admin";
import type { Span } from "@/lib/contracts/understanding";
import { entityTypeSchema, roleSchema } from "@/lib/contracts/wish";

/** A label in the making. It has no span while its words are not in the message. */
export type Draft = Omit<Label, "span"> & { id: number; span: Span | null; isValueTyped: boolean };

type Props = { draft: Draft; name: string; onChange(change: Partial<Draft>): void; onRemove(): void };

export function EntityFields({ draft, name, onChange, onRemove }: Props): ReactNode {
  return (
    <fieldset
      aria-label={name}
      className="grid @2xl:grid-cols-[1fr_1fr_8rem_6rem_auto] min-w-0 grid-cols-[1fr_1fr_auto] items-end gap-2 border-t pt-3"
    >
      <Labelled label="Words">
        {(id) => (
          <Input
            id={id}
            required
            placeholder="As in the message"
            aria-invalid={!draft.span}
            value={draft.text}
            onChange={(event) => onChange({ text: event.target.value })}
          />
        )}
      </Labelled>
      <Labelled label="Value" className="@max-2xl:col-span-2">
        {(id) => (
          <Input
            id={id}
            placeholder="Same as the words"
            maxLength={300}
            value={draft.value}
            onChange={(event) => onChange({ value: event.target.value, isValueTyped: true })}
          />
        )}
      </Labelled>
      <Choice label="Type" of={entityTypeSchema} value={draft.type} onChange={(type) => onChange({ type })} />
      <Choice label="Role" of={roleSchema} value={draft.role} onChange={(role) => onChange({ role })} />
      <IconButton icon={X} label={`Remove ${name}`} onClick={onRemove} />
      {draft.text && !draft.span && (
        <p className="col-span-full text-accent text-sm">The message does not have these words.</p>
      )}
    </fieldset>
  );
}

type LabelledProps = { label: string; className?: string; children(id: string): ReactNode };

function Labelled({ label, className, children }: LabelledProps): ReactNode {
  const id = useId();
  return (
    <div className={className}>
      <label htmlFor={id} className="type-label mb-1 block text-muted">
        {label}
      </label>
      {children(id)}
    </div>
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
    <Labelled label={label}>
      {(id) => (
        <select
          id={id}
          value={value}
          onChange={(event) => onChange(of.parse(event.target.value))}
          className="h-10 w-full rounded-lg border border-ink/25 bg-paper px-2 text-base sm:text-sm"
        >
          {of.options.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      )}
    </Labelled>
  );
}
