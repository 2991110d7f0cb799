"use client";

import { useEffect, useState } from "react";
import { z } from "zod";
import type { ChatClient, ChatState } from "@/lib/client/chat/chat-client";
import { TOUR } from "./steps";

const KEY = "tour";
const passedSchema = z.int().catch(0);

export type TourProgress = { current: number; pass: () => void };

/** The current step is the first that the visitor has neither passed nor shown to be done. */
export function useTour({ store }: ChatClient, { events, session }: ChatState): TourProgress {
  const [passed, setPassed] = useState(0);
  useEffect(() => setPassed(session ? passedSchema.parse(store.read(KEY)) : 0), [store, session]);
  const found = TOUR.findIndex((step, index) => index >= passed && !step.done?.(events));
  const current = found === -1 ? TOUR.length : found;
  function pass(): void {
    store.write(KEY, current + 1);
    setPassed(current + 1);
  }
  return { current, pass };
}
