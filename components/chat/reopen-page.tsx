"use client";

import { useMutation } from "@tanstack/react-query";
import type { FormEvent, ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { callApi } from "@/lib/client/api/call";
import { DeviceStore } from "@/lib/client/chat/device-store";
import { adoptSession, forgetDevice, readSession } from "@/lib/client/chat/session";
import type { ShopFront } from "@/lib/core/contracts/chat";
import { reopenContract, sendReopenCodeContract } from "@/lib/core/contracts/reopen";
import { brandStyles } from "./brand-colours";

function readLink(): string {
  const link = window.location.hash.slice(1);
  if (!link) throw new Error("Part of the link is missing. Please open it from the email again.");
  return link;
}

async function enter(code: string): Promise<void> {
  const { id, token } = await callApi(reopenContract, { body: { link: readLink(), code } });
  const store = new DeviceStore("chat");
  // What someone else left unsent on this device must not be sent into this conversation.
  if (readSession(store)?.conversationId !== id) forgetDevice(store);
  adoptSession(store, { conversationId: id, token });
  window.location.replace("/");
}

/** The code is sent on a tap, since mail scanners open links and would use up the address's allowance. */
export function ReopenPage({ shop }: { shop: ShopFront }): ReactNode {
  const entering = useMutation({ mutationFn: enter, networkMode: "always" });
  const asking = useMutation({
    mutationFn: async () => callApi(sendReopenCodeContract, { body: { link: readLink() } }),
    onMutate: entering.reset,
    networkMode: "always",
  });
  const error = entering.error ?? asking.error;

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    entering.mutate(String(new FormData(event.currentTarget).get("code")));
  }

  return (
    <main className="flex min-h-dvh flex-col items-center bg-canvas px-4 pt-[14dvh] pb-8 text-chat">
      <style>{brandStyles(shop.colour)}</style>
      <div className="flex w-full max-w-sm flex-col gap-4 rounded-2xl border bg-surface p-6 shadow-control">
        <h1 className="font-semibold text-xl tracking-tight">Your chat with {shop.name}</h1>
        {asking.isSuccess ? (
          <form method="post" onSubmit={submit} className="flex flex-col gap-4">
            <p role="status" className="text-muted">
              We've emailed you a six-digit code. It may take a minute to arrive.
            </p>
            <Field label="Code">
              <Input name="code" required autoFocus inputMode="numeric" autoComplete="one-time-code" maxLength={20} />
            </Field>
            <Button type="submit" variant="primary" size="lg" busy={entering.isPending || entering.isSuccess}>
              Open the chat
            </Button>
          </form>
        ) : (
          <p className="text-muted">
            To check that it's you, we'll send a code to the address where you got this link.
          </p>
        )}
        {error && <Notice tone="danger">{error.message}</Notice>}
        <Button
          variant={asking.isSuccess ? "ghost" : "primary"}
          size="lg"
          busy={asking.isPending}
          onClick={() => asking.mutate()}
        >
          {asking.isSuccess ? "Send a new code" : "Email me a code"}
        </Button>
      </div>
      <a href="/" className="link mt-4 text-sm">
        Go to the shop's chat instead
      </a>
    </main>
  );
}
