import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { ChatClient, ChatState } from "@/lib/client/chat/chat-client";
import type { Trouble } from "@/lib/client/chat/trouble";

const TITLES: Record<Trouble, string> = {
  unreachable: "We can’t reach the shop right now",
  storage: "The shop can’t save messages right now",
  rate: "That’s a lot of messages at once",
};

export function TroubleNotice({ client, chat }: { client: ChatClient; chat: ChatState }): ReactNode {
  if (chat.trouble && chat.unsent.length > 0) {
    const kept = client.store.durable
      ? "Your message is kept on this device"
      : "Keep this page open: your message is waiting here";
    return (
      <Notice
        tone="warning"
        title={TITLES[chat.trouble]}
        className="mx-3 mb-2 sm:mx-5"
        action={<Button onClick={client.drain}>Try now</Button>}
      >
        {kept} and will be sent once, as soon as we can. Everything saved earlier is safe.
      </Notice>
    );
  }
  return (
    <p role="status" className="text-center text-faint text-xs not-empty:pb-1.5">
      {(!chat.connected || (chat.trouble && !chat.loaded)) && "Reconnecting…"}
    </p>
  );
}
