"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import { Tooltip } from "radix-ui";
import { type ReactNode, useState } from "react";
import type { PageWords } from "@/lib/core/contracts/chat";
import { adoptDigits, type CurrencyDigits } from "@/lib/core/currencies";
import { PageSpeech, usePageSpeech } from "./page-speech";
import { Toaster } from "./toast";

type ProvidersProps = { digits: CurrencyDigits; words: PageWords; children: ReactNode };

export function Providers({ digits, words, children }: ProvidersProps): ReactNode {
  // While rendering, since the children format amounts before any effect runs.
  adoptDigits(digits);
  const speech = usePageSpeech(words);
  const [client] = useState(() => new QueryClient());
  return (
    <QueryClientProvider client={client}>
      <PageSpeech value={speech}>
        <Tooltip.Provider delayDuration={400}>
          <NuqsAdapter>{children}</NuqsAdapter>
        </Tooltip.Provider>
      </PageSpeech>
      <Toaster />
    </QueryClientProvider>
  );
}
