"use client";

import { X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { z } from "zod";
import { IconButton } from "@/components/ui/button";
import { ChatClient } from "@/lib/client/chat/chat-client";
import { DeviceStore } from "@/lib/client/chat/device-store";
import { HostStorage } from "@/lib/client/chat/host-storage";
import { shareWithOrderPages } from "@/lib/client/chat/tab-session";
import type { ShopFront } from "@/lib/core/contracts/chat";
import { chatText as t } from "@/lib/core/messages/words";
import { pageProductSchema } from "@/lib/core/vocabulary/host-page";
import { type LauncherLabels, launcherLabels } from "@/lib/core/vocabulary/launcher";
import { Chat } from "./chat";
import { useChat } from "./use-chat";
import { useReadPosition } from "./use-read-position";
import { useShopIn } from "./use-shop-in";

const hostStateSchema = z.object({
  type: z.literal("throughline:host"),
  open: z.boolean(),
  /** Left open on the last page, and not opened just now. */
  restored: z.boolean().optional(),
  customerToken: z.string().nullable(),
  /** A site's mistake here must not stop the chat. */
  product: pageProductSchema.nullable().catch(null),
});

/** Nothing private goes out, and `frame-ancestors` has already limited who the parent can be. */
function tellHost(type: "ready" | "close" | "unread", launcher?: LauncherLabels & { count: number }): void {
  window.parent.postMessage({ type: `throughline:${type}`, ...launcher }, "*");
}

type Panel = { open: boolean; restored?: boolean };

type FramedChatProps = Panel & { client: ChatClient; shop: ShopFront };

function FramedChat({ client, shop: servedShop, open, restored }: FramedChatProps): ReactNode {
  const chat = useChat(client);
  const shop = useShopIn(chat.locale, servedShop);
  const count = useReadPosition(client, chat, open);
  const { label, unreadLabel, lang } = launcherLabels(shop.name);
  useEffect(() => tellHost("unread", { count, label, unreadLabel, lang }), [count, label, unreadLabel, lang]);
  const title = t("widget.title");
  useEffect(() => {
    document.title = title;
  }, [title]);
  useEffect(() => {
    // Not on a phone, where the keyboard would cover the greeting.
    if (open && !restored && matchMedia("(pointer: fine)").matches)
      document.querySelector<HTMLElement>("[data-composer]")?.focus({ preventScroll: true });
  }, [open, restored]);
  useEffect(() => shareWithOrderPages(client.store), [client]);
  return (
    <main
      className="relative flex h-dvh flex-col overflow-hidden"
      // A dialog or a menu has taken its own Escape by now.
      onKeyDown={(event) =>
        event.key === "Escape" && !event.defaultPrevented && !event.nativeEvent.isComposing && tellHost("close")
      }
    >
      <Chat
        client={client}
        chat={chat}
        shop={shop}
        headerActions={<IconButton size="lg" icon={X} label={t("widget.close")} onClick={() => tellHost("close")} />}
      />
    </main>
  );
}

/** Shows nothing until the host has said who is signed in, so that a previous customer's chat never flashes by. */
export function EmbeddedChat({ shop }: { shop: ShopFront }): ReactNode {
  const [storage] = useState(() => new HostStorage());
  const [client] = useState(() => new ChatClient(new DeviceStore("widget", storage.unlessOwn)));
  const [panel, setPanel] = useState<Panel | null>(null);

  useEffect(() => {
    if (window.parent === window) return window.location.replace("/");
    let customerToken: string | null | undefined;
    function onMessage(message: MessageEvent): void {
      if (message.source !== window.parent) return;
      if (storage.receive(message) && customerToken !== undefined) client.sync();
      const host = hostStateSchema.safeParse(message.data).data;
      if (!host) return;
      // Only a change counts: a tab left open must not sign back in a customer who signed out in another.
      if (host.customerToken !== customerToken) client.setCustomer(host.customerToken);
      customerToken = host.customerToken;
      client.setProduct(host.product);
      setPanel({ open: host.open, restored: host.restored });
    }
    window.addEventListener("message", onMessage);
    tellHost("ready");
    return () => window.removeEventListener("message", onMessage);
  }, [client, storage]);

  return panel && <FramedChat client={client} shop={shop} {...panel} />;
}
