"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { z } from "zod";
import { Button } from "@/components/ui/button";
import { Form, FormError } from "@/components/ui/form/form";
import { useSchemaForm } from "@/components/ui/form/use-schema-form";
import { Notice } from "@/components/ui/notice";
import { ApiError, callApi } from "@/lib/client/api/call";
import { DeviceStore } from "@/lib/client/chat/device-store";
import { adoptSession, forgetDevice, readSession } from "@/lib/client/chat/session";
import { tabStore } from "@/lib/client/chat/tab-session";
import type { ShopFront } from "@/lib/core/contracts/chat";
import { reopenContract, sendReopenCodeContract } from "@/lib/core/contracts/reopen";
import { errorsText, chatText as t } from "@/lib/core/messages/words";
import { brandStyles } from "./brand-colours";

function readLink(): string {
  const link = window.location.hash.slice(1);
  if (!link) throw new Error(t("reopen.brokenLink"));
  return link;
}

/** A browser words its own failure to connect, and in English. */
function inOurWords(error: unknown): never {
  throw error instanceof ApiError ? error : new Error(errorsText("unreachable"), { cause: error });
}

async function enter(code: string): Promise<void> {
  const { id, token } = await callApi(reopenContract, { body: { link: readLink(), code } }).catch(inOurWords);
  const store = new DeviceStore("chat");
  // What someone else left unsent on this device must not be sent into this conversation.
  if (readSession(store)?.conversationId !== id) forgetDevice(store);
  adoptSession(store, { conversationId: id, token });
  tabStore().clear();
  window.location.replace("/");
}

/** The code is sent on a tap, since mail scanners open links and would use up the address's allowance. */
export function ReopenPage({ shop }: { shop: ShopFront }): ReactNode {
  const form = useSchemaForm(z.object({ code: z.string().trim().min(1, t("reopen.codeMissing")) }), { code: "" });
  const entering = useMutation({ mutationFn: enter, networkMode: "always" });
  const asking = useMutation({
    mutationFn: async () => callApi(sendReopenCodeContract, { body: { link: readLink() } }).catch(inOurWords),
    onMutate: () => form.reset(),
    networkMode: "always",
  });

  return (
    <main className="flex min-h-dvh flex-col items-center bg-canvas px-4 pt-[14dvh] pb-8 text-chat">
      <style>{brandStyles(shop.colour)}</style>
      <div className="flex w-full max-w-sm flex-col gap-4 rounded-2xl border bg-surface p-6 shadow-control">
        <h1 className="font-semibold text-xl tracking-tight">{t("reopen.heading", { shop: shop.name })}</h1>
        {asking.isSuccess ? (
          <Form method="post" form={form} onSubmit={({ code }) => entering.mutateAsync(code)}>
            <p role="status" className="text-muted">
              {t("reopen.codeSent")}
            </p>
            <form.Text
              name="code"
              label={t("reopen.code")}
              autoFocus
              inputMode="numeric"
              autoComplete="one-time-code"
              maxLength={20}
            />
            <FormError />
            <Button type="submit" variant="primary" size="lg" busy={entering.isPending || entering.isSuccess}>
              {t("reopen.open")}
            </Button>
          </Form>
        ) : (
          <p className="text-muted">{t("reopen.why")}</p>
        )}
        {asking.error && <Notice tone="danger">{asking.error.message}</Notice>}
        <Button
          variant={asking.isSuccess ? "ghost" : "primary"}
          size="lg"
          busy={asking.isPending}
          onClick={() => asking.mutate()}
        >
          {asking.isSuccess ? t("reopen.sendAgain") : t("reopen.send")}
        </Button>
      </div>
      <a href="/" className="link mt-2 flex items-center text-sm">
        {t("reopen.leave")}
      </a>
    </main>
  );
}
