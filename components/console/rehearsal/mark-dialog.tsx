"use client";

import { type ReactNode, useState } from "react";
import { INTENT_OPTIONS } from "@/components/console/teach/teach-dialog";
import { Field, Input, Select } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form/dialogs";
import { type SchemaForm, useSchemaForm } from "@/components/ui/form/use-schema-form";
import { toast } from "@/components/ui/toast";
import { useApi, useApiMutation } from "@/lib/client/api/hooks";
import { findCheckSubjectsContract, markReplyContract } from "@/lib/core/contracts/rehearsal";
import { inWords } from "@/lib/core/text";
import { INTENTS, isIntent } from "@/lib/core/vocabulary/intents";
import { EXPECTATION_LABELS, expectationKindSchema, type Mark } from "@/lib/core/vocabulary/rehearsal";
import type { MessageAddress } from "@/lib/core/vocabulary/teaching";

const KINDS = expectationKindSchema.options.map((value) => ({ value, label: EXPECTATION_LABELS[value] }));

const NONE_FOUND = {
  article: "No article has such a title. If it is yet to be written, give some words that it will say instead.",
  product: "Nothing on sale has such a title.",
};

function SubjectFields({ form, kind }: { form: SchemaForm<Mark>; kind: "article" | "product" }): ReactNode {
  const [search, setSearch] = useState("");
  const found = useApi(findCheckSubjectsContract, { query: { kind, search } }, { keepPrevious: true }).data?.items;
  function narrow(words: string): void {
    setSearch(words);
    form.setValue("value", "");
  }
  return (
    <>
      <Field label="Search by title">
        <Input type="search" maxLength={200} value={search} onChange={({ target }) => narrow(target.value)} />
      </Field>
      <form.Select
        name="value"
        label={inWords(kind)}
        placeholder="Choose…"
        options={found?.map(({ id, title }) => ({ value: id, label: title })) ?? []}
        hint={found?.length === 0 && NONE_FOUND[kind]}
      />
    </>
  );
}

type MarkDialogProps = { message: MessageAddress; isMarked?: boolean; onClose: () => void };

export function MarkDialog({ message, isMarked, onClose }: MarkDialogProps): ReactNode {
  const mark = useApiMutation(markReplyContract);
  const form = useSchemaForm(markReplyContract.body, { ...message, expects: "article", value: "" });
  const [expects, value] = form.watch(["expects", "value"]);

  async function save(body: Mark): Promise<void> {
    await mark.mutateAsync({ body });
    toast.success("Marked wrong. Every rehearsal will check it");
  }

  return (
    <FormDialog
      form={form}
      onSubmit={save}
      onClose={onClose}
      title="What would have been right?"
      description={
        isMarked
          ? "This replaces the check that was made of this reply."
          : "This makes a standing check, which every rehearsal runs. The buyer is told nothing."
      }
      submitLabel="Save check"
    >
      <Field label="The reply should">
        <Select
          options={KINDS}
          value={expects}
          onChange={({ target }) =>
            form.reset({ ...form.getValues(), expects: expectationKindSchema.parse(target.value), value: "" })
          }
        />
      </Field>
      {(expects === "article" || expects === "product") && <SubjectFields key={expects} form={form} kind={expects} />}
      {expects === "intent" && (
        <form.Select
          name="value"
          label="Meaning"
          placeholder="Choose…"
          options={INTENT_OPTIONS}
          hint={isIntent(value) && `${INTENTS[value]}.`}
        />
      )}
      {expects.endsWith("words") && (
        <form.Text
          key={expects}
          name="value"
          label="Words"
          hint="A few words, in this order. Capitals and punctuation do not count."
        />
      )}
      <form.Textarea name="note" label="Note" optional rows={2} hint="For whoever puts it right." />
    </FormDialog>
  );
}
