import type { ReactNode } from "react";
import { Page } from "@/components/shell/page";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

export function MissingSession(): ReactNode {
  return (
    <Page>
      <EmptyState title="This debate is not here" action={<ButtonLink href="/">Start your own</ButtonLink>}>
        It is private, was deleted, or is no longer shared. Ask whoever sent the link to share it again.
      </EmptyState>
    </Page>
  );
}
