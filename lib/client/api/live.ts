"use client";

import { type Query, type QueryClient, useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import { followConsoleContract } from "@/lib/core/contracts/live";
import { apiUrl } from "./call";

const RECONNECT_MS = 3000;

const noteListeners = new Set<(note: string) => void>();

/** Hears each `topic=note` on the feed that the console's frame follows. */
export function useLiveNotes(listener: (note: string) => void): void {
  const hear = useEffectEvent(listener);
  useEffect(() => {
    const each = (note: string): void => hear(note);
    noteListeners.add(each);
    return () => void noteListeners.delete(each);
  }, []);
}

/**
 * A read under way may have missed the change, so it is repeated once it ends. Cancelling it instead would starve
 * a slow read on a busy shop, where the next change always comes first.
 */
async function refetch(client: QueryClient, predicate: (query: Query) => boolean): Promise<void> {
  const underWay = client.getQueryCache().findAll({ predicate, fetchStatus: "fetching" });
  await client.invalidateQueries({ predicate }, { cancelRefetch: false });
  await client.invalidateQueries({ predicate: (query) => underWay.includes(query) }, { cancelRefetch: false });
}

/** Follows the console's feed and refetches the queries whose topics changed. Returns whether it is connected. */
export function useConsoleLive(): boolean {
  const client = useQueryClient();
  const [connected, setConnected] = useState(true);

  useEffect(() => {
    let source: EventSource;
    let timer: ReturnType<typeof setTimeout>;

    function open(): void {
      source = new EventSource(apiUrl(followConsoleContract));
      source.onopen = () => {
        setConnected(true);
        // Changes made while the feed was down were not announced to us.
        void refetch(client, () => true);
      };
      source.onmessage = ({ data }: MessageEvent<string>) => {
        const changed: string[] = JSON.parse(data);
        for (const note of changed.filter((each) => each.includes("="))) for (const hear of noteListeners) hear(note);
        void refetch(
          client,
          ({ meta }) => Array.isArray(meta?.topics) && meta.topics.some((topic) => changed.includes(topic)),
        );
      };
      source.onerror = () => {
        // A browser gives up for good after an error status, so we reconnect ourselves.
        source.close();
        setConnected(false);
        timer = setTimeout(open, RECONNECT_MS);
      };
    }

    open();
    return () => {
      source.close();
      clearTimeout(timer);
    };
  }, [client]);

  return connected;
}
