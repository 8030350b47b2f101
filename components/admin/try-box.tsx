"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { requestJson } from "@/components/api/client";
import { useTask } from "@/components/api/use-task";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import { type Trial, trialSchema } from "@/lib/contracts/admin";
import { MAX_MESSAGE_LENGTH } from "@/lib/contracts/api";
import { Reading } from "./reading/reading";
import { Timeline } from "./reading/timeline";

export function TryBox(): ReactNode {
  const session = useSearchParams().get("session") ?? undefined;
  const [text, setText] = useState("");
  const [trial, setTrial] = useState<Trial | null>(null);
  const [pending, run] = useTask();
  const read = async (): Promise<void> =>
    setTrial(await requestJson("/api/admin/try", trialSchema, { method: "POST", json: { text, session } }));

  return (
    <>
      <form action={() => run(read)} className="grid grid-cols-[1fr_auto] gap-2">
        <Input
          required
          maxLength={MAX_MESSAGE_LENGTH}
          value={text}
          onChange={(event) => setText(event.target.value)}
          aria-label="Text to try"
          placeholder="Like Glory Box by portishead, but jazzier and nothing too heavy"
        />
        <Button type="submit" disabled={pending}>
          Read it
        </Button>
        <p className="col-span-2 text-muted text-sm">
          It is read as {session ? "the next message of that session" : "a first message"}, and nothing is stored. With
          a model, it spends one call.
        </p>
      </form>
      {trial && <Reading {...trial} />}
      {trial && <Timeline timeline={trial.timeline} />}
    </>
  );
}
