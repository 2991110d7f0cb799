"use client";

import { type UseQueryResult, useQuery, useQueryClient } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { catchUp, type Thread } from "@/lib/client/inbox/thread";
import { readThreadContract } from "@/lib/core/contracts/case-detail";

export type LiveThread = {
  query: UseQueryResult<Thread>;
  /** The event that a link in the panel has led to. A new object for each click. */
  shown: { position: number } | null;
  show(position: number): void;
  loadEarlier(): void;
};

export function useThread(caseId: string): LiveThread {
  const client = useQueryClient();
  const from = useRef<number>(undefined);
  const [shown, setShown] = useState<LiveThread["shown"]>(null);
  const queryKey = [readThreadContract.path, caseId];
  const query = useQuery({
    queryKey,
    queryFn: ({ signal }) => catchUp(caseId, client.getQueryData<Thread>(queryKey), from.current, signal),
    meta: { topics: readThreadContract.topics },
    // Loaded events are not read again, so an erasure shows only once this copy has been dropped.
    gcTime: 0,
    retry: 1,
  });

  function reach(position: number): Promise<unknown> {
    from.current = Math.min(position, from.current ?? position);
    return query.refetch();
  }
  return {
    query,
    shown,
    show: (position) => void reach(position).then(() => setShown({ position })),
    loadEarlier: () => void reach((query.data?.earlier ?? 1) - 1),
  };
}
