import { useCombobox } from "downshift";
import type { ReactNode } from "react";
import { useResource } from "@/components/api/use-resource";
import { Input } from "@/components/ui/input";
import { suggestionsSchema, type VariableType } from "@/lib/contracts/recipes";
import { VARIABLES } from "./variables";

type Props = { label: string; type: VariableType; value: string; isFirst: boolean; onChange(value: string): void };

/** A text field with suggestions. What is typed stands, whether or not it is among them. */
export function VariableField({ label, type, value, isFirst, onChange }: Props): ReactNode {
  const query = new URLSearchParams({ type, q: value });
  const { data, error } = useResource(`/api/suggest?${query}`, suggestionsSchema, { keepPreviousData: true });
  const items = data?.suggestions ?? [];
  const { isOpen, highlightedIndex, getLabelProps, getInputProps, getMenuProps, getItemProps } = useCombobox({
    items,
    inputValue: value,
    selectedItem: null,
    onSelectedItemChange: ({ selectedItem }) => selectedItem && onChange(selectedItem),
  });
  const isListing = isOpen && items.length > 0;

  return (
    <div className="relative">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: getLabelProps gives htmlFor. */}
      <label {...getLabelProps()} className="type-label mb-1.5 block text-muted">
        {label}
      </label>
      <Input
        {...getInputProps({
          onChange: (event) => onChange(event.currentTarget.value),
          // With no suggestion marked, Enter submits the form.
          onKeyDown: (event) => {
            if (event.key === "Enter" && highlightedIndex < 0) Object.assign(event, { preventDownshiftDefault: true });
          },
        })}
        aria-expanded={isListing}
        autoFocus={isFirst}
        required
        pattern=".*\S.*"
        maxLength={300}
        placeholder={`Such as ${VARIABLES[type].example}`}
      />
      <ul {...getMenuProps()} hidden={!isListing} className="floating absolute inset-x-0 top-full mt-1 p-1.5">
        {items.map((item, index) => (
          <li
            key={item}
            {...getItemProps({ item, index })}
            className={`cursor-pointer rounded-lg px-2.5 py-1.5 text-sm ${index === highlightedIndex ? "bg-ink text-paper" : ""}`}
          >
            {item}
          </li>
        ))}
      </ul>
      {error && <p className="mt-1 text-muted text-xs">No suggestions: {error.message}</p>}
    </div>
  );
}
