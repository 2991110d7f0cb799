"use client";

import { type UseQueryResult, useQueries } from "@tanstack/react-query";
import { useState } from "react";
import { callApi } from "@/lib/client/api/call";
import {
  readTraceContract,
  type Trace,
  type TraceEvent,
  type TraceQuery,
  type TraceTurn,
} from "@/lib/core/contracts/traces";

/** Names one page. A reveal sends it back, so that the server redacts the same page again. */
export type PageQuery = Omit<TraceQuery, "limit">;

type Entry = { position: number; page: PageQuery } & ({ turn: TraceTurn } | { event: TraceEvent });

export type TracePages = {
  /** The latest page loaded, which also speaks for the session as a whole. */
  latest: UseQueryResult<Trace>;
  entries: Entry[];
  loadEarlier: (() => void) | null;
  loadLater: (() => void) | null;
};

/** Pages of one session, grown in either direction from where it was opened. Only the last can change, so only it is live. */
export function useTracePages(id: string, session: number, turn?: number): TracePages {
  const [pages, setPages] = useState<PageQuery[]>([{ session, turn }]);
  const results = useQueries({
    queries: pages.map((query, index) => ({
      queryKey: [readTraceContract.path, id, query],
      queryFn: ({ signal }: { signal: AbortSignal }) => callApi(readTraceContract, { params: { id }, query, signal }),
      meta: { topics: index === pages.length - 1 ? readTraceContract.topics : [] },
    })),
  });
  const entries = new Map<number, Entry>();
  for (const [index, page] of pages.entries()) {
    const { turns = [], events = [] } = results[index]?.data ?? {};
    for (const each of turns) entries.set(each.position, { position: each.position, page, turn: each });
    for (const event of events) entries.set(event.position, { position: event.position, page, event });
  }
  const previous = results[0]?.data?.previous;
  const next = results.at(-1)?.data?.next;
  return {
    latest: (results.findLast(({ data }) => data) ?? results[0]) as UseQueryResult<Trace>,
    entries: [...entries.values()].sort((a, b) => a.position - b.position),
    loadEarlier: previous ? () => setPages([{ session, cursor: Number(previous) }, ...pages]) : null,
    loadLater: next ? () => setPages([...pages, { session, cursor: Number(next) }]) : null,
  };
}
