"use client";

import { useUrlState } from "@/components/ui/use-url-state";
import { type InboxView, inboxViewSchema, listCasesContract } from "@/lib/core/contracts/cases";
import type { QueryOf } from "@/lib/core/contracts/contract";

export const NO_FILTERS = { q: "", priority: "", tag: "", channel: "" };
const DEFAULTS = { ...NO_FILTERS, view: "open", sort: "priority", case: "" };

export type InboxAddress = {
  values: typeof DEFAULTS;
  change: ReturnType<typeof useUrlState<keyof typeof DEFAULTS>>[1];
  view: InboxView;
  query: Partial<QueryOf<typeof listCasesContract>>;
};

/** The view, filters and chosen case. A search looks through every view, and a mangled filter is left out. */
export function useInboxAddress(): InboxAddress {
  const [values, change] = useUrlState(DEFAULTS);
  const { q, priority, tag, channel, sort } = listCasesContract.query.shape;
  const view = inboxViewSchema.catch("open").parse(values.view);
  const words = q.safeParse(values.q).data || undefined;
  const query = {
    q: words,
    view: words ? undefined : view,
    priority: priority.safeParse(values.priority).data,
    tag: tag.safeParse(values.tag).data,
    channel: channel.safeParse(values.channel).data,
    sort: words || view === "resolved" ? "newest" : sort.safeParse(values.sort).data,
  } as const;
  return { values, change, view, query };
}
