"use client";

import { useEffect, useSyncExternalStore } from "react";
import { type ChatClient, type ChatState, NOT_STARTED } from "@/lib/client/chat/chat-client";

/** Runs the client while the page is in view, and hands it the browser's news. */
export function useChat(client: ChatClient): ChatState {
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const followVisibility = (): void => (document.hidden ? client.sleep() : client.wake());
    document.addEventListener("visibilitychange", followVisibility, { signal });
    window.addEventListener("online", client.wake, { signal });
    window.addEventListener("storage", client.sync, { signal });
    client.wake();
    return () => {
      listening.abort();
      client.sleep();
    };
  }, [client]);
  return useSyncExternalStore(client.subscribe, client.read, () => NOT_STARTED);
}
