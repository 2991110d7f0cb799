"use client";

import { useEffect } from "react";
import type { ChatClient, ChatState } from "@/lib/client/chat/chat-client";

/** Marks the conversation as read while it is in view, and otherwise returns how many replies are unread. */
export function useReadPosition(client: ChatClient, { events }: ChatState, inView: boolean): number {
  const last = events.at(-1)?.position;
  useEffect(() => {
    if (inView && last !== undefined) client.store.write("read", last);
  }, [client, inView, last]);
  if (inView || last === undefined) return 0;
  const read = Number(client.store.read("read") ?? last);
  return events.filter(({ author, position, text }) => position > read && author !== "buyer" && text).length;
}
