"use client";

import { useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { LanguageChoice, useServedLanguage } from "@/components/console/language-choice";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { SearchBox } from "@/components/ui/filter-bar";
import { QueryState } from "@/components/ui/query-state";
import { textParam } from "@/components/ui/url-params";
import { useApi } from "@/lib/client/api/hooks";
import { tryStoreQuestionContract } from "@/lib/core/contracts/articles";
import type { ResponseOf } from "@/lib/core/contracts/contract";
import { inWords, listOf } from "@/lib/core/text";

function Answers({ answers, takenFor }: ResponseOf<typeof tryStoreQuestionContract>): ReactNode {
  if (answers.length === 0 && takenFor.length > 0)
    return (
      <p className="text-muted">
        Nothing answers this from your articles or settings: the assistant reads it as{" "}
        {listOf(takenFor.map((type) => `“${inWords(type)}”`))}. For an article to answer, list the question in it.
      </p>
    );
  if (answers.length === 0)
    return <p className="text-muted">Nothing answers this. The assistant would say so and offer a person.</p>;
  return answers.map(({ source, text }) => {
    const name = source.kind === "article" ? `Article: ${source.title}` : `Settings: ${source.topic}`;
    return (
      <div key={name} className="flex flex-col items-start gap-1.5 rounded-md bg-sunken p-3">
        <Badge tone="accent">{name}</Badge>
        <p className="wrap-anywhere whitespace-pre-line">{text}</p>
      </div>
    );
  });
}

export function TryQuestion(): ReactNode {
  const [url, setUrl] = useQueryStates({ ask: textParam, language: textParam });
  const question = url.ask.trim();
  const language = useServedLanguage(url.language);
  const tried = useApi(
    tryStoreQuestionContract,
    { query: { question, language } },
    { enabled: question !== "", keepPrevious: true },
  );
  return (
    <Card
      title="Try a question"
      description="Shipping, returns, payment, tax and opening hours are answered from your settings, with no article."
    >
      <div className="flex flex-col gap-3">
        <div className="flex gap-2">
          <SearchBox
            className="min-w-0 flex-1"
            label="A buyer's question"
            placeholder="Do you ship to Canada?"
            value={url.ask}
            onChange={(ask) => setUrl({ ask })}
          />
          <LanguageChoice value={language ?? ""} onChange={(language) => setUrl({ language })} />
        </div>
        <div aria-live="polite" className="flex flex-col gap-2 empty:hidden">
          {question && <QueryState query={tried}>{(result) => <Answers {...result} />}</QueryState>}
        </div>
      </div>
    </Card>
  );
}
