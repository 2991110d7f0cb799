"use client";

import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { followConsoleContract } from "@/lib/core/contracts/live";
import { apiUrl } from "./call";

const RECONNECT_MS = 3000;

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
        void client.invalidateQueries();
      };
      source.onmessage = ({ data }: MessageEvent<string>) => {
        const changed: string[] = JSON.parse(data);
        void client.invalidateQueries({
          predicate: ({ meta }) => Array.isArray(meta?.topics) && meta.topics.some((topic) => changed.includes(topic)),
        });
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
