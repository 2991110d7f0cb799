"use client";

import { type ReactNode, useState } from "react";
import { Field, Select, Textarea } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { toast } from "@/components/ui/toast";
import { useApiMutation } from "@/lib/client/api/hooks";
import { teachPhraseContract } from "@/lib/core/contracts/teaching";
import { inWords } from "@/lib/core/text";
import { INTENTS, intentNameSchema } from "@/lib/core/vocabulary/intents";
import { type Lesson, PHRASE_CHARACTERS } from "@/lib/core/vocabulary/teaching";

export type LessonDraft = Omit<Lesson, "intent"> & Partial<Pick<Lesson, "intent">>;

const OPTIONS = intentNameSchema.options.toSorted().map((value) => ({ value, label: inWords(value) }));

export function TeachDialog({ draft, onClose }: { draft: LessonDraft; onClose: () => void }): ReactNode {
  const teach = useApiMutation(teachPhraseContract);
  const [intent, setIntent] = useState(draft.intent);

  async function save(values: FormData): Promise<void> {
    if (!intent) throw new Error("Choose what it means.");
    await teach.mutateAsync({ body: { text: String(values.get("text")), intent, from: draft.from } });
    toast.success(`Learnt as “${inWords(intent)}”`);
  }

  return (
    <FormDialog open onOpenChange={onClose} title="Teach a phrase" submitLabel="Teach" onSubmit={save}>
      <Field label="Phrase" hint="It is kept as you leave it here, so take out anything personal.">
        <Textarea name="text" required maxLength={PHRASE_CHARACTERS} defaultValue={draft.text} />
      </Field>
      <Field label="What it means" hint={intent && `${INTENTS[intent]}.`}>
        <Select
          required
          options={OPTIONS}
          value={intent ?? ""}
          onChange={(event) => setIntent(intentNameSchema.safeParse(event.target.value).data)}
        >
          <option value="">Choose…</option>
        </Select>
      </Field>
    </FormDialog>
  );
}
