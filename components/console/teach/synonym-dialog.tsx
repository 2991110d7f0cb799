"use client";

import { type ReactNode, useId } from "react";
import { RehearsalStep } from "@/components/console/rehearsal/rehearsal-step";
import { FormDialog } from "@/components/ui/form/dialogs";
import { useSchemaForm } from "@/components/ui/form/use-schema-form";
import { toast } from "@/components/ui/toast";
import { useApi, useApiMutation } from "@/lib/client/api/hooks";
import { listProductsContract } from "@/lib/core/contracts/catalog";
import { addSynonymContract } from "@/lib/core/contracts/teaching";
import { truncate } from "@/lib/core/text";
import type { SynonymDraft } from "@/lib/core/vocabulary/teaching";

/** `message` is what the words are taken from. */
export type LinkDraft = Partial<SynonymDraft> & { message?: string };

const SUGGESTED = 10;

export function SynonymDialog({
  draft: { message, ...draft },
  onSaved,
  onClose,
}: {
  draft: LinkDraft;
  onSaved?: () => void;
  onClose: () => void;
}): ReactNode {
  const add = useApiMutation(addSynonymContract);
  const form = useSchemaForm(addSynonymContract.body, { phrase: "", meaning: "", ...draft });
  const listId = useId();
  const search = form.watch("meaning").slice(0, 200);
  const products = useApi(
    listProductsContract,
    { query: { search, status: "published", limit: SUGGESTED } },
    { keepPrevious: true },
  );

  async function save(body: SynonymDraft): Promise<void> {
    await add.mutateAsync({ body });
    toast.success(`“${body.phrase}” now means “${body.meaning}”`);
    onSaved?.();
  }

  return (
    <FormDialog
      form={form}
      onSubmit={save}
      onClose={onClose}
      size="lg"
      title={message ? "Link words to a product" : "Add a synonym"}
      description={message && `From “${truncate(message, 300)}”`}
      submitLabel="Save"
    >
      <form.Text name="phrase" label="Buyers say" hint="Only the words for the thing, and nothing personal." />
      <form.Text
        name="meaning"
        label="They mean"
        list={listId}
        hint="A product’s title or part of one, a category, a brand or an option."
      />
      <datalist id={listId}>
        {products.data?.items.map(({ productId, title }) => (
          <option key={productId} value={title} />
        ))}
      </datalist>
      <RehearsalStep form={form} draftOf={(synonym) => ({ synonym })} />
    </FormDialog>
  );
}
