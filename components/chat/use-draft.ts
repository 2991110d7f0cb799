"use client";

import { createContext, use, useEffect, useState } from "react";
import type { DeviceStore } from "@/lib/client/chat/device-store";

/** Where unsent typing is kept. `scope` ties a form's draft to the one message that showed it. */
export const Drafts = createContext<{ store: DeviceStore; scope: string } | null>(null);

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
