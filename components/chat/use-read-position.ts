"use client";

import { useEffect, useSyncExternalStore } from "react";
import { callApi } from "@/lib/client/api/call";
import type { ChatClient, ChatState } from "@/lib/client/chat/chat-client";
import { markReadContract } from "@/lib/core/contracts/reopen";

function onVisibilityChange(notify: () => void): () => void {
  document.addEventListener("visibilitychange", notify);
  return () => document.removeEventListener("visibilitychange", notify);
}

/** Marks the conversation as read while it is in view, and otherwise returns how many replies are unread. */
export function useReadPosition({ store }: ChatClient, { events, session }: ChatState, open: boolean): number {
  const inView =
    useSyncExternalStore(
      onVisibilityChange,
      () => !document.hidden,
      () => false,
    ) && open;
  const last = events.at(-1)?.position;
  const lastFromStaff = events.findLast(({ author }) => author === "staff")?.position;

  useEffect(() => {
    if (inView && last !== undefined) store.write("read", last);
  }, [store, inView, last]);
  useEffect(() => {
    if (!inView || !session || lastFromStaff === undefined) return;
    const { conversationId: id, token } = session;
    // If this is lost, the buyer merely gets an email about a reply that they have seen.
    callApi(markReadContract, { params: { id }, token, body: { position: lastFromStaff } }).catch(() => {});
  }, [inView, session, lastFromStaff]);

  if (inView || last === undefined) return 0;
  const read = Number(store.read("read") ?? 0);
  return events.filter(({ author, position, text }) => position > read && author !== "buyer" && text).length;
}
