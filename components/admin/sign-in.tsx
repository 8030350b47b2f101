"use client";

import { useRouter, useSearchParams } from "next/navigation";
import { type ReactNode, useActionState } from "react";
import { messageOf, request } from "@/components/api/client";
import { Page } from "@/components/shell/page";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/input";
import { Notice } from "@/components/ui/notice";

const EXPIRED = "That link has expired. Enter the token, or restart BeatDebate for a new link.";

export function SignIn(): ReactNode {
  const router = useRouter();
  const [problem, submit, pending] = useActionState(signIn, useSearchParams().has("expired") ? EXPIRED : null);

  async function signIn(_earlier: string | null, form: FormData): Promise<string | null> {
    try {
      await request("/api/admin/sign-in", { method: "POST", json: { token: form.get("token") } });
    } catch (error) {
      return messageOf(error);
    }
    router.refresh();
    return null;
  }

  return (
    <Page>
      <form action={submit} className="m-auto grid w-full max-w-md gap-4 px-4 py-16">
        <h1 className="type-title text-4xl">Backstage</h1>
        <p className="type-notes text-muted">
          Follow the link that BeatDebate printed when it started, or enter the admin token: your ADMIN_TOKEN setting,
          or else the file admin-token in the home folder.
        </p>
        {problem && <Notice problem>{problem}</Notice>}
        <label htmlFor="token" className="type-label -mb-2 text-muted">
          Admin token
        </label>
        <div className="flex gap-2">
          <Input id="token" name="token" type="password" autoComplete="current-password" required />
          <Button type="submit" disabled={pending}>
            Sign in
          </Button>
        </div>
      </form>
    </Page>
  );
}
