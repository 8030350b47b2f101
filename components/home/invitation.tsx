"use client";

import type { ReactNode } from "react";
import { acceptInvitation } from "@/components/api/me";
import { useTask } from "@/components/api/use-task";
import { Page } from "@/components/shell/page";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

/** Opening the link does nothing, so a preview that runs scripts cannot spend it. */
export function Invitation(): ReactNode {
  const [pending, run] = useTask();
  const accept = (
    <Button disabled={pending} onClick={() => run(() => acceptInvitation(location.hash.slice(1)))}>
      Accept the invitation
    </Button>
  );
  return (
    <Page>
      <EmptyState title="You are invited" action={accept}>
        There is no account to make: this browser remembers you. The link works once, so accept it in the browser that
        you will listen in. The host can read what you ask.
      </EmptyState>
    </Page>
  );
}
