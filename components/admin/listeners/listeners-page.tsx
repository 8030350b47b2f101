"use client";

import type { ReactNode } from "react";
import { Hint } from "@/components/ui/hint";
import { Section } from "@/components/ui/section";
import { listenerPageSchema } from "@/lib/contracts/listeners";
import { ListPage } from "../lists/list-page";
import { Invitations } from "./invitations";
import { ListenerItem } from "./listener-item";

export function ListenersPage(): ReactNode {
  return (
    <>
      <Section title="Invitations">
        <Invitations />
      </Section>
      <Section title="Listeners">
        <div className="grid grid-cols-1 gap-4">
          <Hint>Listeners have no names. Search for words from the title of one of their debates.</Hint>
          <ListPage of="listeners" schema={listenerPageSchema}>
            {({ listeners }) =>
              listeners.length === 0 ? (
                <Hint>No listener matches.</Hint>
              ) : (
                <ul aria-label="Listeners">
                  {listeners.map((listener) => (
                    <ListenerItem key={listener.id} listener={listener} />
                  ))}
                </ul>
              )
            }
          </ListPage>
        </div>
      </Section>
    </>
  );
}
