"use client";

import { createContext, use, useEffect, useState } from "react";
import type { DeviceStore } from "@/lib/client/chat/device-store";
import type { Event } from "@/lib/core/vocabulary/events";

/** Where unsent typing is kept. */
export const Drafts = createContext<{ store: DeviceStore; scope: string } | null>(null);

/** What was typed into a form follows it when it is shown again, and leaves the device once a form has been saved. */
export function useFormScope(store: DeviceStore, events: readonly Event[]): string {
  const lastSaved = events.findLast(({ input }) => input && "form" in input)?.position ?? 0;
  useEffect(() => {
    for (const key of store.keys("draft:form:")) if (Number(key.split(":")[2]) < lastSaved) store.remove(key);
  }, [store, lastSaved]);
  return `form:${lastSaved}`;
}

/** Text that survives a reload until it is sent. */
export function useDraft(name: string, initial = ""): [string, (value: string) => void] {
  const drafts = use(Drafts);
  const [store, key] = [drafts?.store, `draft:${drafts?.scope}:${name}`];
  const [value, setValue] = useState(initial);

  // Read after mounting, since the server cannot render what the device holds.
  useEffect(() => {
    const kept = store?.read(key);
    if (typeof kept === "string") setValue(kept);
  }, [store, key]);

  function change(next: string): void {
    setValue(next);
    if (next === initial) store?.remove(key);
    else store?.write(key, next);
  }
  return [value, change];
}
