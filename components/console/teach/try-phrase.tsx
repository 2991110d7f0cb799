"use client";

import { type ReactNode, useState } from "react";
import { requestRows } from "@/components/console/traces/requests";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { DescriptionList } from "@/components/ui/description-list";
import { Form, SubmitButton } from "@/components/ui/form/form";
import { useSchemaForm } from "@/components/ui/form/use-schema-form";
import { QueryState } from "@/components/ui/query-state";
import { useApi } from "@/lib/client/api/hooks";
import type { ResponseOf } from "@/lib/core/contracts/contract";
import { tryPhraseContract } from "@/lib/core/contracts/teaching";
import { formatMoney } from "@/lib/core/money";
import { inWords, listOf } from "@/lib/core/text";
import type { Entity } from "@/lib/core/vocabulary/intents";
import { whyModelFailed } from "@/lib/core/vocabulary/model";
import { type Correcting, Corrections } from "./corrections";

const INTENTS_SHOWN = 3;

function describeEntity({ kind, value }: Entity, currency: string): string {
  const isPrice = kind === "min_price" || kind === "max_price";
  return `${inWords(kind)}: ${isPrice ? formatMoney(Number(value), currency) : value}`;
}

function Reading({
  intents,
  entities,
  currency,
  commands,
  requests,
  products,
  interpreter,
}: ResponseOf<typeof tryPhraseContract>): ReactNode {
  const chances = intents.slice(0, INTENTS_SHOWN).map(({ name, confidence }, rank) => (
    <Badge key={name} tone={rank === 0 ? "accent" : "neutral"}>
      {inWords(name)} <span className="tabular-nums">{Math.round(confidence * 100)}%</span>
    </Badge>
  ));
  const reader = interpreter.name === "model" ? `The model ${interpreter.version}` : "The built-in parser";
  return (
    <DescriptionList
      items={[
        { label: "Understood as", value: <span className="flex flex-wrap gap-1.5">{chances}</span> },
        {
          label: "Leads to",
          value: commands.map((type) => (type === "unclear" ? "Asking what was meant" : inWords(type))).join(", then "),
        },
        products.length > 0 && {
          label: "Products",
          value: products.map(({ words, titles }) => (
            <p key={words}>
              “{words}” fits {listOf(titles) || "no product’s name"}
            </p>
          )),
        },
        ...requestRows(requests),
        entities.length > 0 && {
          label: "Details",
          value: entities.map((entity) => describeEntity(entity, currency)).join(" · "),
        },
        {
          label: "Read by",
          value: interpreter.fallback
            ? `${reader}, as the model failed (${whyModelFailed(interpreter.fallback)})`
            : reader,
        },
      ]}
    />
  );
}

export function TryPhrase(correcting: Correcting): ReactNode {
  const [text, setText] = useState("");
  const tried = useApi(tryPhraseContract, { body: { text } }, { enabled: text !== "", keepPrevious: true });
  const form = useSchemaForm(tryPhraseContract.body, { text: "" });

  function submit({ text: typed }: { text: string }): void {
    if (typed === text) void tried.refetch();
    else setText(typed);
  }

  return (
    <Card
      title="Try a phrase"
      description="See how it would be understood at the start of a conversation. Nothing is saved."
    >
      <Form form={form} onSubmit={submit} className="flex items-start gap-2">
        <form.Text name="text" label="Phrase to try" hideLabel placeholder="wheres my stuff" className="flex-1" />
        <SubmitButton variant="secondary" busy={tried.isFetching}>
          Try
        </SubmitButton>
      </Form>
      <div aria-live="polite">
        {text && (
          <QueryState query={tried}>
            {(reading) => (
              <div className="mt-3 flex flex-wrap items-start justify-between gap-3 rounded-md bg-sunken p-3">
                <div className="min-w-0 flex-1 basis-72">
                  <Reading {...reading} />
                </div>
                <div className="flex flex-wrap gap-1.5">
                  <Corrections
                    text={text}
                    phrase={reading.products[0]?.words}
                    teachLabel="Correct this"
                    {...correcting}
                  />
                </div>
              </div>
            )}
          </QueryState>
        )}
      </div>
    </Card>
  );
}
