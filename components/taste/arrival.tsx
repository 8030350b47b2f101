"use client";

import type { ReactNode } from "react";
import { claimTransfer } from "@/components/api/me";
import { useTask } from "@/components/api/use-task";
import { Page } from "@/components/shell/page";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

/** Opening the link does nothing, so a preview that runs scripts cannot spend it. */
export function Arrival(): ReactNode {
  const [pending, run] = useTask();
  const claim = (
    <Button disabled={pending} onClick={() => run(() => claimTransfer(location.hash.slice(1)))}>
      Move in
    </Button>
  );
  return (
    <Page>
      <EmptyState title="Move to this browser" action={claim}>
        The debates and taste behind this link are joined with any that this browser has, for good. Go on only if you
        made it yourself or asked the host for it: whoever it belongs to will see all that you have and do here.
      </EmptyState>
    </Page>
  );
}
