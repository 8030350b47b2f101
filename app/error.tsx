"use client";

import type { ReactNode } from "react";
import { Page } from "@/components/shell/page";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

export default function ErrorPage(): ReactNode {
  return (
    <Page>
      <EmptyState title="The needle skipped" action={<Button onClick={() => location.reload()}>Reload</Button>}>
        This page could not be shown. Your conversations are safe. Reload it; if that does not help, the server’s log or
        the browser’s console names the cause.
      </EmptyState>
    </Page>
  );
}
