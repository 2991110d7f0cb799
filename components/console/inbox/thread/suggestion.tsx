"use client";

import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useApi, useApiMutation } from "@/lib/client/api/hooks";
import { suggestReplyContract } from "@/lib/core/contracts/case-detail";
import { caseOptionsContract } from "@/lib/core/contracts/cases";
import { listOf } from "@/lib/core/text";

/** The draft stands above the box until it is taken, so it never replaces what was typed meanwhile. */
export function useSuggestion(caseId: string, onUse: (text: string) => void): { button: ReactNode; card: ReactNode } {
  const canSuggest = useApi(caseOptionsContract, {}).data?.canSuggest;
  const { data, error, isPending, mutate, reset } = useApiMutation(suggestReplyContract);
  const dismiss = (
    <Button size="sm" variant="ghost" onClick={reset}>
      Dismiss
    </Button>
  );
  function use(text: string): void {
    onUse(text);
    reset();
  }
  return {
    button: canSuggest && (
      <IconButton
        icon={Sparkles}
        label="Suggest a reply"
        disabled={isPending}
        onClick={() => mutate({ params: { id: caseId } })}
      />
    ),
    card: (
      <div aria-live="polite" className="m-1.5 mb-0 empty:hidden">
        {isPending && <Notice>Drafting a reply…</Notice>}
        {error && (
          <Notice tone="warning" action={dismiss}>
            {error.message}
          </Notice>
        )}
        {data && (
          <section aria-label="Suggested reply" className="flex flex-col gap-1.5 rounded-md bg-sunken p-2.5">
            <p dir="auto" className="wrap-anywhere whitespace-pre-line">
              {data.text}
            </p>
            {data.unsupported.length > 0 && (
              <p className="font-medium text-warning text-xs">In no order or article: {listOf(data.unsupported)}</p>
            )}
            <div className="flex flex-wrap items-center gap-1.5">
              <p className="min-w-0 flex-1 basis-40 text-faint text-xs">
                Written by the language model{data.sources.length > 0 && `, from ${listOf(data.sources)}`}. Check it
                first.
              </p>
              {dismiss}
              <Button size="sm" onClick={() => use(data.text)}>
                Use as draft
              </Button>
            </div>
          </section>
        )}
      </div>
    ),
  };
}
