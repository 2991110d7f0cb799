"use client";

import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { languageName } from "@/components/console/language-name";
import { Button } from "@/components/ui/button";
import { ConfirmDialog, FormDialog } from "@/components/ui/form/dialogs";
import { useSchemaForm } from "@/components/ui/form/use-schema-form";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { useApiMutation } from "@/lib/client/api/hooks";
import { resetWordingContract, saveWordingContract, type WordedMessage } from "@/lib/core/contracts/wordings";
import type { Edit } from "@/lib/core/edits";
import { WordingPreview } from "./wording-preview";

type Props = { message: WordedMessage; onClose: () => void };
type Fields = { text: string };

const FIELDS = saveWordingContract.body.pick({ text: true });

function Editor({ message, original, onClose }: Props & { original: string }): ReactNode {
  const { language, folder, id, about, area, ignored } = message;
  const address = { language, folder, id };
  const save = useApiMutation(saveWordingContract);
  const reset = useApiMutation(resetWordingContract);
  const form = useSchemaForm(FIELDS, { text: message.text ?? original });
  const text = useWatch({ control: form.control, name: "text" });

  async function submit({ text }: Fields, { changes, expected }: Edit<Fields>): Promise<void> {
    if (changes.text === undefined) return;
    if (text === original) await reset.mutateAsync({ body: { ...address, expected } });
    else await save.mutateAsync({ body: { ...address, text, expected } });
    toast.success(text === original ? "Back to the original" : "Wording saved");
  }

  return (
    <FormDialog
      form={form}
      onSubmit={submit}
      onClose={onClose}
      size="lg"
      title={about ? "Reword a label" : "Reword a message"}
      description={`${about ?? area} · ${languageName(language)}`}
      submitLabel="Save"
    >
      {ignored && (
        <Notice tone="warning" title="Buyers get the original, since an upgrade changed this message">
          {ignored}
        </Notice>
      )}
      <section aria-label="Original" className="flex flex-col gap-1">
        <div className="flex min-h-7 items-center justify-between gap-2">
          <h3 className="font-medium text-sm">Original</h3>
          {text !== original && (
            <Button
              size="sm"
              icon={RotateCcw}
              onClick={() => form.setValue("text", original, { shouldValidate: true })}
            >
              Use the original
            </Button>
          )}
        </div>
        <p lang={language} className="wrap-anywhere whitespace-pre-wrap rounded-md bg-sunken px-2.5 py-1.5 text-muted">
          {original}
        </p>
      </section>
      <form.Textarea
        name="text"
        label="Your wording"
        lang={language}
        rows={Math.min(8, 3 + Math.floor(original.length / 80))}
        hint={
          about
            ? "Plain text. Orders and your staff keep the original."
            : "Plain text. Keep what is in braces: it is filled in for each buyer."
        }
      />
      <WordingPreview address={address} text={text} />
    </FormDialog>
  );
}

function Removal({ message: { language, folder, id, text }, onClose }: Props): ReactNode {
  const reset = useApiMutation(resetWordingContract);
  return (
    <ConfirmDialog
      onClose={onClose}
      title="Remove this wording?"
      description={`An upgrade removed its message, so no buyer reads “${text}”.`}
      submitLabel="Remove"
      onSubmit={() => reset.mutateAsync({ body: { language, folder, id } })}
    />
  );
}

export function WordingDialog(props: Props): ReactNode {
  const { original } = props.message;
  return original === null ? <Removal {...props} /> : <Editor {...props} original={original} />;
}
