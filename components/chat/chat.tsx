"use client";

import { type ReactNode, useEffect, useState } from "react";
import { PhotoLoader } from "@/components/chat/surfaces/photo";
import type { ChatClient, ChatState } from "@/lib/client/chat/chat-client";
import { countInCart } from "@/lib/client/chat/surface-state";
import type { ShopFront } from "@/lib/core/contracts/chat";
import { Announcer } from "./announcer";
import { brandStyles } from "./brand-colours";
import { ChatHeader } from "./chat-header";
import { Composer } from "./composer";
import { Thread } from "./thread";
import { TroubleNotice } from "./trouble-notice";
import { Drafts } from "./use-draft";

type ChatProps = {
  client: ChatClient;
  chat: ChatState;
  shop: ShopFront;
  headerActions?: ReactNode;
  banner?: ReactNode;
};

export function Chat({ client, chat, shop, headerActions, banner }: ChatProps): ReactNode {
  // A new composer whenever the device lets go of a conversation, so that nobody finds the last person's typing.
  const [forgotten, setForgotten] = useState(0);
  const token = chat.session?.token;
  useEffect(() => (token ? () => setForgotten((count) => count + 1) : undefined), [token]);

  function forget(): void {
    client.forget();
    setForgotten((count) => count + 1);
  }

  return (
    <PhotoLoader value={client.loadPhoto}>
      <style>{brandStyles(shop.colour)}</style>
      <ChatHeader client={client} shop={shop} cartCount={countInCart(chat.events)} onForget={forget}>
        {headerActions}
      </ChatHeader>
      {banner}
      <Thread client={client} chat={chat} greeting={shop.greeting} />
      {chat.loaded && <Announcer key={token} events={chat.events} />}
      <TroubleNotice client={client} chat={chat} />
      <Drafts key={forgotten} value={{ store: client.store, scope: "composer" }}>
        <Composer client={client} />
      </Drafts>
    </PhotoLoader>
  );
}
