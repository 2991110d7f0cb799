"use client";

import { CircleAlert, SearchX, WifiOff } from "lucide-react";
import type { ReactNode } from "react";
import { chatText as t } from "@/lib/core/messages/words";
import { Button } from "./button";
import { EmptyState, type EmptyStateProps } from "./empty-state";

const SKELETON_WIDTHS = ["w-2/5", "w-3/5", "w-1/3", "w-1/2", "w-1/4"];

export function Loading(): ReactNode {
  return (
    <div role="status" aria-label={t("page.loading")} className="flex w-full animate-pulse flex-col gap-6 p-5">
      {SKELETON_WIDTHS.map((width) => (
        <div key={width} className={`h-3.5 rounded-sm bg-hover ${width}`} />
      ))}
    </div>
  );
}

type Query<Data> = { data: Data | undefined; error: Error | null; isPaused: boolean; refetch: () => unknown };

type QueryStateProps<Data> = {
  query: Query<Data>;
  /** Shown when there is nothing and no filter is set: first use, or nothing left to do. */
  empty?: EmptyStateProps;
  /** By default, an empty array or an empty `items`. */
  isEmpty?: (data: Data) => boolean;
  /** Give this while a filter or search is set: emptiness then reads "no match" and offers to clear it. */
  onClearFilters?: (() => void) | false | "";
  children: (data: Data) => ReactNode;
};

function hasNoItems(data: unknown): boolean {
  const items = data && typeof data === "object" && "items" in data ? data.items : data;
  return Array.isArray(items) && items.length === 0;
}

/** Data that has loaded stays on screen when a later refetch fails; the shell says when the console is offline. */
export function QueryState<Data>({
  query,
  empty,
  isEmpty = hasNoItems,
  onClearFilters,
  children,
}: QueryStateProps<Data>): ReactNode {
  const { data, error } = query;
  if (data === undefined) {
    const retry = <Button onClick={() => query.refetch()}>Try again</Button>;
    if (query.isPaused)
      return (
        <EmptyState
          icon={WifiOff}
          title="You are offline"
          description="This will load as soon as the connection is back."
        />
      );
    if (error)
      return <EmptyState icon={CircleAlert} title="This did not load" description={error.message} action={retry} />;
    return <Loading />;
  }
  if (onClearFilters && isEmpty(data)) {
    const clear = <Button onClick={onClearFilters}>Clear filters</Button>;
    return (
      <EmptyState
        icon={SearchX}
        title="No match"
        description="Nothing fits this search and these filters."
        action={clear}
      />
    );
  }
  return empty && isEmpty(data) ? <EmptyState {...empty} /> : children(data);
}
