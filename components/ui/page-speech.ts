"use client";

import { createContext, useEffect, useMemo, useState } from "react";
import type { PageWords } from "@/lib/core/contracts/chat";
import { langOf, speechOfPage } from "@/lib/core/languages/page-words";
import { findSpeechBy } from "@/lib/core/languages/speech";

/** `served` are the words that the page came with. */
type Speaker = { served: PageWords; speak: (words: PageWords) => void };

/** Whoever uses it is rendered again, with all that it holds, when the page changes language. */
export const PageSpeech = createContext<Speaker | null>(null);

/** Makes every message and format in this browser's page follow its words. */
export function usePageSpeech(served: PageWords): Speaker {
  const [words, speak] = useState(served);
  const { speech, speaker } = useMemo(
    () => ({ speech: speechOfPage(words), speaker: { served, speak } }),
    [served, words],
  );
  // Never on the server, which renders many pages at once and has a speech for each request.
  if (typeof window !== "undefined") findSpeechBy(() => speech);
  useEffect(() => {
    document.documentElement.lang = langOf(words.locale);
  }, [words]);
  return speaker;
}
