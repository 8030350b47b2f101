import type { ReactNode } from "react";
import { Page } from "@/components/shell/page";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

export default function NotFound(): ReactNode {
  return (
    <Page>
      <EmptyState title="Nothing on this side" action={<ButtonLink href="/">Start a debate</ButtonLink>}>
        There is no page at this address. Check the link, or ask for some music.
      </EmptyState>
    </Page>
  );
}
