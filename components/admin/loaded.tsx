import type { ReactNode } from "react";
import type { z } from "zod";
import { useResource } from "@/components/api/use-resource";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";

type Props<Reply> = { path: string; schema: z.ZodType<Reply>; children(reply: Reply): ReactNode };

/** Shows a GET route's reply once it is there, or why it is not. */
export function Loaded<Reply>({ path, schema, children }: Props<Reply>): ReactNode {
  const { data, error } = useResource(path, schema, { keepPreviousData: true });
  // Reloading also brings the form back to someone whose sign-in has run out.
  const reload = (
    <Button tone="outline" size="small" onClick={() => location.reload()}>
      Reload
    </Button>
  );
  return (
    <>
      {error && (
        <Notice problem action={reload}>
          {error.message}
        </Notice>
      )}
      {data !== undefined && children(data)}
      {data === undefined && !error && (
        <p role="status" className="text-muted text-sm">
          Loading…
        </p>
      )}
    </>
  );
}
