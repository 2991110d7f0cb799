"use client";

import { type ReactNode, useEffect, useState } from "react";
import { Tour, TourBanner } from "@/components/chat/tour/tour";
import { useTour } from "@/components/chat/tour/use-tour";
import { ChatClient } from "@/lib/client/chat/chat-client";
import { storeOfPage, takeFromWidget } from "@/lib/client/chat/tab-session";
import type { ShopFront } from "@/lib/core/contracts/chat";
import { chatText as t } from "@/lib/core/messages/words";
import { Chat } from "./chat";
import { useChat } from "./use-chat";
import { useReadPosition } from "./use-read-position";
import { useShopIn } from "./use-shop-in";

export function ChatPage({ shop: servedShop }: { shop: ShopFront }): ReactNode {
  const [client, setClient] = useState(() => new ChatClient(storeOfPage()));
  useEffect(() => takeFromWidget(() => setClient(new ChatClient(storeOfPage()))), []);
  const chat = useChat(client);
  const shop = useShopIn(chat.locale, servedShop);
  useReadPosition(client, chat, true);
  const tour = { client, chat, progress: useTour(client, chat) };
  return (
    <div className="flex h-dvh justify-center gap-8 bg-canvas sm:p-6">
      {shop.sampleData && (
        <aside aria-label={t("tour.label")} className="w-80 shrink-0 overflow-y-auto px-1 py-3 max-lg:hidden">
          <Tour {...tour} />
        </aside>
      )}
      <main className="relative flex min-w-0 max-w-2xl flex-1 flex-col overflow-hidden bg-surface sm:rounded-2xl sm:border sm:shadow-control">
        <Chat client={client} chat={chat} shop={shop} banner={shop.sampleData && <TourBanner {...tour} />} />
      </main>
    </div>
  );
}
