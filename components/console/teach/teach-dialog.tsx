"use client";

import type { ReactNode } from "react";
import { RehearsalStep } from "@/components/console/rehearsal/rehearsal-step";
import { FormDialog } from "@/components/ui/form/dialogs";
import { useSchemaForm } from "@/components/ui/form/use-schema-form";
import { toast } from "@/components/ui/toast";
import { useApiMutation } from "@/lib/client/api/hooks";
import { teachPhraseContract } from "@/lib/core/contracts/teaching";
import { inWords } from "@/lib/core/text";
import { INTENTS, intentNameSchema } from "@/lib/core/vocabulary/intents";
import type { Lesson } from "@/lib/core/vocabulary/teaching";

export type LessonDraft = Omit<Lesson, "intent"> & Partial<Pick<Lesson, "intent">>;

export const INTENT_OPTIONS = intentNameSchema.options.toSorted().map((value) => ({ value, label: inWords(value) }));

type TeachDialogProps = { draft: LessonDraft; onSaved?: () => void; onClose: () => void };

export function TeachDialog({ draft, onSaved, onClose }: TeachDialogProps): ReactNode {
  const teach = useApiMutation(teachPhraseContract);
  const form = useSchemaForm(teachPhraseContract.body, draft);
  const intent = form.watch("intent");

  async function save(body: Lesson): Promise<void> {
    await teach.mutateAsync({ body });
    toast.success(`Learnt as “${inWords(body.intent)}”`);
    onSaved?.();
  }

  return (
    <FormDialog form={form} onSubmit={save} onClose={onClose} size="lg" title="Teach a phrase" submitLabel="Teach">
      <form.Textarea
        name="text"
        label="Phrase"
        hint="It is kept as you leave it here, so take out anything personal."
      />
      <form.Select
        name="intent"
        label="What it means"
        hint={intent && `${INTENTS[intent]}.`}
        options={INTENT_OPTIONS}
        placeholder="Choose…"
      />
      <RehearsalStep form={form} draftOf={(phrase) => ({ phrase })} />
    </FormDialog>
  );
}
