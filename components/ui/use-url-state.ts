"use client";

import { useSearchParams } from "next/navigation";

type Options = { /** Make Back undo the change, as for opening an item. */ push?: boolean };

/**
 * State kept in the query string. Values equal to their default are left out of the address.
 * Next follows the History API, so a change re-renders with no request to the server.
 */
export function useUrlState<Key extends string>(
  defaults: Record<Key, string>,
): [Record<Key, string>, (changes: Partial<Record<Key, string | null>>, options?: Options) => void] {
  const params = useSearchParams();
  const values = { ...defaults };
  for (const key in defaults) values[key] = params.get(key) ?? defaults[key];

  function change(changes: Partial<Record<Key, string | null>>, options?: Options): void {
    const url = new URL(window.location.href);
    for (const key in changes) {
      const value = changes[key];
      if (typeof value === "string" && value !== defaults[key]) url.searchParams.set(key, value);
      else url.searchParams.delete(key);
    }
    window.history[options?.push ? "pushState" : "replaceState"](null, "", url);
  }

  return [values, change];
}
