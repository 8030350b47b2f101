"use client";

import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { TASTE_PATH } from "@/components/api/me";
import { useResource } from "@/components/api/use-resource";
import { useStart } from "@/components/home/use-start";
import { Page } from "@/components/shell/page";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { type TasteView, tasteViewSchema } from "@/lib/contracts/taste";
import { Drift } from "./drift";
import { ListeningHistory } from "./listening-history";
import { Blocks, Opinions } from "./opinions";
import { Tokens } from "./tokens";
import { YourData } from "./your-data";

export function TastePage(): ReactNode {
  const { data: taste, error, mutate } = useResource(TASTE_PATH, tasteViewSchema);
  const retry = (
    <Button size="small" onClick={() => mutate()}>
      Try again
    </Button>
  );
  return (
    <Page>
      <div className="page-column grid grid-cols-1 gap-12 py-8 sm:py-14">
        <Heading taste={taste} />
        {error && (
          <Notice problem action={retry}>
            {error.message}
          </Notice>
        )}
        {taste && (
          <>
            <div className="grid @2xl:grid-cols-2 grid-cols-1 gap-10">
              <Opinions affinities={taste.affinities} />
              <Blocks blocks={taste.blocks} />
            </div>
            <Drift trail={taste.trail} />
            <ListeningHistory history={taste.history} />
            <div className="grid @2xl:grid-cols-2 grid-cols-1 gap-10">
              <Tokens />
              <YourData />
            </div>
          </>
        )}
      </div>
    </Page>
  );
}

function Heading({ taste }: { taste: TasteView | undefined }): ReactNode {
  const [pending, start] = useStart();
  const isKnown = taste && (taste.history.artists > 0 || taste.affinities.artists.some(({ weight }) => weight > 0));
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-10 gap-y-5">
      <div className="max-w-lg">
        <h1 className="type-title text-5xl sm:text-7xl">Your taste</h1>
        <p className="type-notes mt-4 text-muted">
          What the judge has learnt about you. It stays out of every debate that you share. Like a few tracks or import
          a history, and the advocates will look beyond what you have heard.
        </p>
      </div>
      <Button tone="accent" disabled={pending || !isKnown} onClick={() => start({ action: { type: "new-for-me" } })}>
        <Sparkles /> Something new for me
      </Button>
    </div>
  );
}
