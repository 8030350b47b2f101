import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import type { z } from "zod";
import { Button } from "@/components/ui/button";
import { asPercent } from "@/components/ui/figures";
import { Input } from "@/components/ui/input";
import { type Flag, flagSchema, LOW_CONFIDENCE } from "@/lib/contracts/admin";
import { Loaded } from "../loaded";

export const FLAG_LABELS: Record<Flag, string> = {
  "low-confidence": `Confidence under ${asPercent(LOW_CONFIDENCE)}`,
  fallback: "Fallback",
  unresolved: "Unresolved reference",
  disliked: "Disliked",
  corrected: "Corrected",
  empty: "Empty",
  stopped: "Stopped",
  failed: "Failed",
};

type Props<Page> = { of: "turns" | "sessions" | "listeners"; schema: z.ZodType<Page>; children(page: Page): ReactNode };

/** Search, filters and paging around a list. They live in the address, so Back and bookmarks work. */
export function ListPage<Page extends { next: string | null }>({ of, schema, children }: Props<Page>): ReactNode {
  const query = useSearchParams();
  const flags = query.get("flags")?.split(",") ?? [];
  const toggle = (flag: Flag): void =>
    go({ flags: (flags.includes(flag) ? flags.filter((other) => other !== flag) : [...flags, flag]).join(",") });

  return (
    <div className="grid grid-cols-1 gap-4">
      <form action={(form) => go({ q: String(form.get("q")) })} className="flex gap-2">
        <Input
          key={query.get("q")}
          type="search"
          name="q"
          maxLength={200}
          defaultValue={query.get("q") ?? ""}
          aria-label={`Search ${of}`}
          placeholder={`Search ${of}`}
        />
        <Button type="submit">Search</Button>
      </form>
      {of !== "listeners" && (
        <fieldset aria-label="Filters" className="mb-2 flex flex-wrap gap-1.5">
          {flagSchema.options.map((flag) => (
            <Filter key={flag} label={FLAG_LABELS[flag]} isOn={flags.includes(flag)} onToggle={() => toggle(flag)} />
          ))}
          {query.has("session") && <Filter label="One session" isOn onToggle={() => go({ session: "" })} />}
        </fieldset>
      )}
      <Loaded path={`/api/admin/${of}?${query}`} schema={schema}>
        {(page) => (
          <>
            {children(page)}
            <div className="flex justify-end gap-2">
              <Button tone="outline" size="small" disabled={!query.has("after")} onClick={() => go({})}>
                Latest
              </Button>
              <Button tone="outline" size="small" disabled={!page.next} onClick={() => go({ after: page.next ?? "" })}>
                Older
              </Button>
            </div>
          </>
        )}
      </Loaded>
    </div>
  );
}

function Filter({ label, isOn, onToggle }: { label: string; isOn: boolean; onToggle(): void }): ReactNode {
  return (
    <Button tone={isOn ? "solid" : "outline"} size="small" aria-pressed={isOn} onClick={onToggle}>
      {label}
    </Button>
  );
}

/** Any change starts again from the first page. An empty value removes its parameter. */
function go(changes: Record<string, string>): void {
  const current = Object.fromEntries(new URLSearchParams(location.search));
  const kept = Object.entries({ ...current, after: "", ...changes }).filter(([, value]) => value);
  history.pushState(null, "", `?${new URLSearchParams(kept)}`);
  scrollTo(0, 0);
}
